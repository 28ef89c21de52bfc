import { type BlockBox, type Packing, rowCount, type Slice, SLIVER, Stack, whole } from "./column.ts";

/** The least that a column can take: a whole block, or one row of a block that may be split. */
export interface Atom<B extends BlockBox = BlockBox> extends Slice<B> {
  /** What it costs to end a column just before it. A column that is left half empty costs about 2. */
  cost: number;
  /** It spans a page that has columns. */
  wide: boolean;
  /** What it must be the first thing in. */
  starts?: "page" | "band" | "column";
  /** It may go ahead of a table, or a picture in a column, that floats. */
  passes: boolean;
}

/** A break that costs this much is taken only when there is no other way. */
export const UGLY = 50;
const COSTS = { inText: 0.002, inWord: 0.4, inTable: 0.01, parted: 0.12, stranded: 4 * UGLY };
/** The fewest rows before a break, and after it. */
const FEWEST = { text: [2, 2], table: [3, 2] } as const;

/** The blocks as atoms. A table that fits a column, under the headings that it must stay with, is one. */
export function atomsOf<B extends BlockBox>(blocks: readonly B[], { height, squeeze, columns }: Packing): Atom<B>[] {
  const atoms: Atom<B>[] = [];
  let headed = new Stack();
  blocks.forEach((block, index) => {
    const [before, after] = [blocks[index - 1], blocks[index + 1]];
    const starts = before && startOf(block, before, columns);
    const isKept = Boolean(before?.keep) && !block.starts && !block.opens && !before!.full;
    headed = (isKept ? headed : new Stack()).add(whole(block));
    const first: Atom<B> = {
      ...whole(block),
      cost: isKept ? (block.full ? 1 : COSTS.stranded) : block.follows ? COSTS.parted : 0,
      wide: columns > 1 && Boolean(block.wide),
      starts,
      // A paragraph just before a definition introduces that one.
      passes: Boolean(block.flows) && !block.starts && !block.keep && !block.wide && !after?.owner,
    };
    if (!block.split || (!block.flows && headed.least(squeeze) <= height + SLIVER)) return void atoms.push(first);
    const [count, [above, below]] = [rowCount(block), FEWEST[block.flows ? "text" : "table"]];
    atoms.push({ ...first, to: 1 });
    for (let from = 1; from < count; from++) {
      const usual = block.hyphens?.includes(from - 1) ? COSTS.inWord : block.flows ? COSTS.inText : COSTS.inTable;
      const cost = from < above || count - from < below ? UGLY : usual + (after?.follows ? COSTS.parted : 0);
      atoms.push({ block, from, to: from + 1, cost, wide: first.wide, starts: undefined, passes: first.passes });
    }
  });
  return atoms;
}

function startOf(block: BlockBox, before: BlockBox, columns: number): Atom["starts"] {
  if (block.full || before.full || block.starts === "page" || (block.starts && columns === 1)) return "page";
  if (block.starts && block.wide) return "page";
  if (block.opens || (columns > 1 && Boolean(block.wide) !== Boolean(before.wide))) return "band";
  return block.starts;
}

/** Atoms that follow one another in a block, as one slice of it. */
export function joined<B extends BlockBox>(atoms: readonly Slice<B>[]): Slice<B>[] {
  const slices: Slice<B>[] = [];
  for (const { block, from, to } of atoms) {
    const last = slices.at(-1);
    if (last?.block === block && from) last.to = to;
    else slices.push({ block, from, to });
  }
  return slices;
}

/**
 * Shares atoms, in order, among the shortest columns that hold them, and gives how many each takes. Rows are closed
 * only if they must be. `notes` are already at the foot of the first column.
 */
export function balance(
  atoms: readonly Atom[],
  { columns, height, squeeze }: Packing,
  notes: number = 0,
): number[] | undefined {
  const within = (room: number, closed: number): number[] | undefined => {
    const counts: number[] = [];
    let start = 0;
    while (counts.length < columns) {
      const stack = new Stack(counts.length ? 0 : notes);
      let end = start;
      for (let at = start; at < atoms.length && stack.add(atoms[at]!).least(closed) <= room + SLIVER;) {
        const next = atoms[++at];
        if (!next || next.cost < UGLY) end = at;
        if (next?.starts === "column") break;
      }
      counts.push(end - start);
      start = end;
    }
    return start === atoms.length ? counts : undefined;
  };
  let best = within(height, 0);
  if (!best) return within(height, squeeze);
  for (let [low, high] = [0, height]; columns > 1 && high - low > 1;) {
    const tried = within((low + high) / 2, 0);
    if (tried) [best, high] = [tried, (low + high) / 2];
    else low = (low + high) / 2;
  }
  return best;
}
