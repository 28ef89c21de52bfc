/** What a column holds, and how tall that is. This, breaks.ts and pack.ts are pure functions of heights, in CSS pixels. */

export interface NoteBox {
  /** The row of its block that marks it. */
  row: number;
  height: number;
  /** What stands above the first note in a column. */
  rule: number;
}

export interface BlockBox {
  height: number;
  /** The space above it, unless it starts a column. */
  gap: number;
  /** It spans the page. */
  wide?: boolean;
  /** It has a page to itself. */
  full?: boolean;
  /** That page is the first of a spread. */
  isLeft?: boolean;
  /** A chapter's title: it starts a page, unless that would leave most of the last one empty. */
  opens?: boolean;
  /** The heading of the credits, which come after everything else. */
  closes?: boolean;
  /** The author has put a break before it. */
  starts?: "page" | "column";
  /** A heading: it stays with what follows. */
  keep?: boolean;
  /** The block before introduces it, or a roll goes on to it from there, so they are best in one column. */
  follows?: boolean;
  /** The definition that it is part of. */
  owner?: string;
  /** It may wait for the next column, while the paragraphs after it fill this one. */
  floats?: boolean;
  /** Running text: it may be split even though a column could hold it. */
  flows?: boolean;
  /** How many table rows it has, each of which may be opened or closed a little. */
  give: number;
  /** If it can be split: its rows, what stands above them at first and when continued, and what stands below the last. */
  split?: { rows: number[]; head: number; headAgain: number; foot: number };
  /** Those of its lines that end in the middle of a word. */
  hyphens?: number[];
  notes?: NoteBox[];
}

/** Rows `from` up to `to` of a block. A block that can't be split is one row. */
export interface Slice<B extends BlockBox = BlockBox> {
  block: B;
  from: number;
  to: number;
}

export interface Packing {
  height: number;
  columns: number;
  /** The most by which a table row may be closed or opened, and a gap widened, to make a column full. */
  squeeze: number;
  stretch: number;
  widen: number;
}

export const SLIVER = 0.01;

export const rowCount = (block: BlockBox): number => block.split?.rows.length ?? 1;

export function whole<B extends BlockBox>(block: B): Slice<B> {
  return { block, from: 0, to: rowCount(block) };
}

export function isWhole({ block, from, to }: Slice): boolean {
  return from === 0 && to === rowCount(block);
}

export function notesOn<B extends BlockBox>({ block, from, to }: Slice<B>): NonNullable<B["notes"]> {
  return block.notes?.filter(({ row }) => row >= from && row < to) ?? [];
}

/** Gaps open before headings and around definitions, not between paragraphs, after a heading or inside a definition. */
export function isWidened(block: BlockBox, before: BlockBox): boolean {
  return !before.keep && (block.keep || block.owner !== before.owner);
}

/** A column, as it is filled. */
export class Stack {
  /** Without its footnotes. */
  height = 0;
  notes: number;
  /** How many of its rows can give, and how many of its gaps. */
  rows = 0;
  gaps = 0;
  last?: Slice;

  /** `notes` is the height of those that come down from higher on the page. */
  constructor(notes: number = 0) {
    this.notes = notes;
  }

  static of(slices: readonly Slice[], notes?: number): Stack {
    return slices.reduce((stack, slice) => stack.add(slice), new Stack(notes));
  }

  add(slice: Slice): this {
    const { block, from, to } = slice;
    const { last } = this;
    const goesOn = last?.block === block && from > 0;
    if (last && !goesOn) {
      this.height += block.gap;
      if (isWidened(block, last.block)) this.gaps++;
    }
    if (isWhole(slice)) {
      this.height += block.height;
      this.rows += block.give;
    } else {
      const { rows, head, headAgain, foot } = block.split!;
      this.height += (goesOn ? 0 : from ? headAgain : head) + (to === rows.length ? foot : 0);
      for (let row = from; row < to; row++) this.height += rows[row]!;
      if (block.give) this.rows += to - from;
    }
    if (block.notes) for (const { height, rule } of notesOn(slice)) this.notes += height + (this.notes ? 0 : rule);
    this.last = slice;
    return this;
  }

  /** Its height, notes and all, with each table row closed by `squeeze`. */
  least(squeeze: number): number {
    return this.height + this.notes - this.rows * squeeze;
  }

  copy(): Stack {
    const copy = new Stack(this.notes);
    copy.height = this.height;
    copy.rows = this.rows;
    copy.gaps = this.gaps;
    copy.last = this.last;
    return copy;
  }
}

export function stackHeight(slices: readonly Slice[], squeeze: number = 0): number {
  return Stack.of(slices).least(squeeze);
}

/** How much to add to each table row and to each gap, so that a column comes as near to `height` as it may. */
export function justify(
  { rows, gaps, height: own }: Stack,
  height: number,
  { squeeze, stretch, widen }: Packing,
): { perRow: number; perGap: number; hole: number } {
  const spare = height - own;
  if (spare < 0) return { perRow: rows && Math.max(-squeeze, spare / rows), perGap: 0, hole: 0 };
  const most = rows * stretch + gaps * widen;
  const share = most && Math.min(1, spare / most);
  return { perRow: rows && share * stretch, perGap: gaps && share * widen, hole: Math.max(0, spare - most) };
}
