/** Filling one column. This and pack.ts are pure functions of heights, in CSS pixels. */

export interface Block {
  height: number;
  /** The space above it, unless it starts a column. */
  gap: number;
  /** It spans the page. */
  wide?: boolean;
  /** It has a page to itself. */
  plate?: boolean;
  /** A chapter's title: it starts a page, unless that would leave most of the last one empty. */
  opens?: boolean;
  /** A heading: it stays with what follows. */
  keep?: boolean;
  /** The definition that it is part of. Such a block may wait while what follows fills a hole; prose keeps its place. */
  owner?: string;
  /** How many table rows it has, each of which may be opened or closed a little. */
  give: number;
  /** If it can be split: its rows, what stands above them at first and when continued, and what stands below the last. */
  split?: { rows: number[]; head: number; headAgain: number; foot: number };
}

/** Rows `from` up to `to` of a block. A block that can't be split is one row. */
export interface Piece<B extends Block = Block> {
  block: B;
  from: number;
  to: number;
}

export interface Room {
  height: number;
  /** The height of a whole column: what fits in one is not split. */
  full: number;
  /** How much each table row may be closed. */
  squeeze: number;
  /** Nothing but a title is above, so waiting for the next page would gain nothing. */
  isFresh: boolean;
  /** Later blocks may be brought forward into a hole. */
  fillsHoles: boolean;
}

const FEWEST_ROWS = 3;
const HOLE = 0.33;
const LOOK_AHEAD = 6;
const SLIVER = 0.01;

const rowCount = (block: Block): number => block.split?.rows.length ?? 1;

export function whole<B extends Block>(block: B): Piece<B> {
  return { block, from: 0, to: rowCount(block) };
}

export function isWhole({ block, from, to }: Piece): boolean {
  return from === 0 && to === rowCount(block);
}

export function heightOf(piece: Piece): number {
  const { block, from, to } = piece;
  if (isWhole(piece)) return block.height;
  const { rows, head, headAgain, foot } = block.split!;
  let height = (from ? headAgain : head) + (to === rows.length ? foot : 0);
  for (let row = from; row < to; row++) height += rows[row]!;
  return height;
}

export function giveOf(piece: Piece): number {
  return isWhole(piece) || !piece.block.give ? piece.block.give : piece.to - piece.from;
}

/** The height of pieces in a column, with each table row closed by `squeeze`. */
export function stackHeight(pieces: readonly Piece[], squeeze: number = 0): number {
  return pieces.reduce(
    (sum, piece, index) => sum + heightOf(piece) - giveOf(piece) * squeeze + (index ? piece.block.gap : 0),
    0,
  );
}

/** Takes pieces off the front of the queue until the column is full, or one of the other width comes. */
export function fillColumn<B extends Block>(queue: Piece<B>[], wide: boolean, room: Room): Piece<B>[] {
  const column: Piece<B>[] = [];
  const belongs = (piece: Piece | undefined): boolean =>
    piece !== undefined && !piece.block.plate && Boolean(piece.block.wide) === wide;
  const fits = (more: readonly Piece[]): boolean =>
    stackHeight([...column, ...more], room.squeeze) <= room.height + SLIVER;
  while (belongs(queue[0]) && !(column.length && queue[0]!.block.opens)) {
    let size = 1;
    while (queue[size - 1]!.block.keep && belongs(queue[size]) && !queue[size]!.block.opens) size++;
    const group = queue.slice(0, size);
    if (fits(group)) {
      column.push(...queue.splice(0, size));
      continue;
    }
    const isStuck = room.isFresh && column.every(({ block }) => block.keep);
    const isLong = !isWhole(group.at(-1)!) || stackHeight(group, room.squeeze) > room.full + SLIVER;
    const start =
      (isLong || isStuck) && startOf(group.at(-1)!, [...column, ...group.slice(0, -1)], room.height, isStuck);
    if (start) {
      column.push(...queue.splice(0, size - 1), start);
      queue[0] = { ...queue[0]!, from: start.to };
      break;
    }
    if (isStuck && !column.length && room.height >= room.full) {
      // No column could hold it. Headings go one by one, and the last check names whatever still overflows.
      const [first] = queue.splice(0, 1) as [Piece<B>];
      column.push({ ...first, to: first.from + 1 });
      if (first.from + 1 < first.to) queue.unshift({ ...first, from: first.from + 1 });
      while (column.at(-1)!.block.keep && queue[0]?.block.keep && belongs(queue[0]) && fits([queue[0]]))
        column.push(queue.shift()!);
      break;
    }
    const hasHole = room.fillsHoles && room.height - stackHeight(column) > room.full * HOLE;
    const filler = hasHole ? fillerIn(queue, (piece) => belongs(piece) && fits([piece])) : -1;
    if (filler < 0) break;
    column.push(...queue.splice(filler, 1));
  }
  return column;
}

/** As many of a piece's first rows as fit below `above`, leaving a few for the next column. */
function startOf<B extends Block>(
  piece: Piece<B>,
  above: readonly Piece[],
  height: number,
  takesAny: boolean,
): Piece<B> | undefined {
  const { block, from, to } = piece;
  if (!block.split) return undefined;
  let left = height + SLIVER - stackHeight([...above, { block, from, to: from }]);
  let end = from;
  while (end < to - 1 && (left -= block.split.rows[end]!) >= 0) end++;
  const tidy = Math.min(end, to - FEWEST_ROWS + 1);
  if (tidy - from >= FEWEST_ROWS) return { block, from, to: tidy };
  return takesAny && end > from ? { block, from, to: end } : undefined;
}

/** The first of the next few pieces that may pass those before it: it passes no prose, and no part of its own definition. */
function fillerIn(queue: readonly Piece[], fits: (piece: Piece) => boolean): number {
  const passed = new Set<string>();
  for (const [index, piece] of queue.slice(0, LOOK_AHEAD + 1).entries()) {
    const { owner, keep, plate } = piece.block;
    if (keep || plate || piece.from) break;
    if (index && !passed.has(owner ?? "") && fits(piece)) return index;
    if (owner === undefined) break;
    passed.add(owner);
  }
  return -1;
}
