import { type Block, fillColumn, giveOf, type Piece, type Room, stackHeight, whole } from "./column.ts";

export interface Layout {
  height: number;
  columns: number;
  /** The most by which a table row may be closed or opened, and a gap widened, to make a column full. */
  squeeze: number;
  stretch: number;
  widen: number;
}

/** A page is a stack of bands. A band is the page's columns, or one wide column. */
export interface Band<B extends Block = Block> {
  gap: number;
  height: number;
  columns: Piece<B>[][];
  /** The chapter goes on overleaf, so this band reaches the foot of the page. */
  runsOn?: boolean;
}

const WORTH_FILLING = 0.25;
const WORTH_OPENING = 0.5;
const TOO_EMPTY = 0.55;

/** A layout, and how far down to fill the page. */
type Filling = Layout & { depth: number };

/** Packs blocks into pages. */
export function pack<B extends Block>(blocks: readonly B[], layout: Layout): Band<B>[][] {
  const filled: Filled<B>[] = [];
  for (let rest = blocks.map(whole); rest.length; rest = filled.at(-1)!.rest) {
    const [page, previous] = [nextPage(rest, layout, layout.height), filled.at(-1)];
    if (previous?.runsOn && page.runsOn && page.share < TOO_EMPTY)
      filled.splice(-1, 1, ...evenedOut(previous, page, layout));
    else filled.push(page);
  }
  return filled.map(({ bands, runsOn }) => {
    const last = bands.at(-1)!;
    return runsOn ? bands.with(-1, { ...last, runsOn, height: last.height + layout.height - depthOf(bands) }) : bands;
  });
}

/** A page, what was waiting before it and after it, and the share of it that is filled. */
interface Filled<B extends Block> {
  bands: Band<B>[];
  queue: readonly Piece<B>[];
  rest: Piece<B>[];
  runsOn: boolean;
  share: number;
}

function nextPage<B extends Block>(queue: readonly Piece<B>[], layout: Layout, depth: number): Filled<B> {
  const rest = [...queue];
  const bands = rest[0]!.block.plate
    ? [{ gap: 0, height: layout.height, columns: [rest.splice(0, 1)] }]
    : fillPage(rest, { ...layout, depth });
  const next = rest[0]?.block;
  const area = bands.reduce((sum, { columns }) => sum + stackHeight(columns.flat()) / columns.length, 0);
  return {
    bands,
    queue,
    rest,
    runsOn: Boolean(next && !next.plate && !next.opens && !queue[0]!.block.plate),
    share: area / layout.height,
  };
}

/** A page that is left half empty by a tall table overleaf takes some of the page before it. */
function evenedOut<B extends Block>(first: Filled<B>, second: Filled<B>, layout: Layout): Filled<B>[] {
  const emptiest = (pages: Filled<B>[]): number => Math.min(...pages.map(({ share }) => share));
  const tries = [0.9, 0.8, 0.7, 0.6].flatMap((part) => {
    const shorter = nextPage(first.queue, layout, layout.height * part);
    const next =
      shorter.runsOn && !shorter.bands.every(isTitle) ? nextPage(shorter.rest, layout, layout.height) : undefined;
    return next && next.rest.length <= second.rest.length && !shorter.rest[0]!.from ? [[shorter, next]] : [];
  });
  return tries.reduce((best, each) => (emptiest(each) > emptiest(best) ? each : best), [first, second]);
}

function isTitle({ columns }: Band): boolean {
  return columns.flat().every(({ block }) => block.keep);
}

function depthOf(bands: readonly Band[]): number {
  return bands.reduce((sum, { gap, height }) => sum + gap + height, 0);
}

function fillPage<B extends Block>(queue: Piece<B>[], layout: Filling): Band<B>[] {
  const bands: Band<B>[] = [];
  let beforeLastBand: Piece<B>[] = [];
  while (queue[0] && !queue[0].block.plate) {
    const before = [...queue];
    const { wide, owner, opens } = queue[0].block;
    if (opens && depthOf(bands) > layout.height * (1 - WORTH_OPENING)) break;
    const band = fillBand(queue, bands, layout);
    if (!band) {
      if (wide && owner !== undefined && bands.length && depthOf(bands) < layout.height * (1 - WORTH_FILLING))
        fillAround(queue, beforeLastBand, bands, layout);
      break;
    }
    bands.push(band);
    beforeLastBand = before;
    // More columns, or more of a split table, can only go overleaf.
    if (queue[0] && (queue[0].from || !(wide || queue[0].block.wide))) break;
  }
  // A title that nothing fits under goes overleaf too.
  while (queue[0] && !queue[0].block.opens && !bands.every(isTitle) && isTitle(bands.at(-1)!))
    queue.unshift(...bands.pop()!.columns.flat());
  return bands;
}

/** A wide table waits for the top of the next page, and the narrow blocks after it fill this one. */
function fillAround<B extends Block>(
  queue: Piece<B>[],
  beforeLastBand: Piece<B>[],
  bands: Band<B>[],
  layout: Filling,
): void {
  const waiting = queue[0]!;
  const end = queue.findIndex(
    ({ block }, index) => index && (block.wide || block.keep || block.plate || block.owner === waiting.block.owner),
  );
  const [followers, rest] = end < 0 ? [queue.slice(1), []] : [queue.slice(1, end), queue.slice(end)];
  if (!followers.length) return;
  const isAfterColumns = !bands.at(-1)!.columns.flat()[0]!.block.wide;
  const above = isAfterColumns ? bands.slice(0, -1) : [...bands];
  const earlier = isAfterColumns ? beforeLastBand.slice(0, beforeLastBand.indexOf(waiting)) : [];
  const narrow = [...earlier, ...followers];
  const band = fillBand(narrow, above, layout);
  // A table that runs on to the next page would have the wide one in its middle.
  if (!band || narrow[0]?.from || narrow.some((piece) => earlier.includes(piece))) return;
  bands.splice(0, bands.length, ...above, band);
  queue.splice(0, queue.length, waiting, ...narrow, ...rest);
}

function fillBand<B extends Block>(queue: Piece<B>[], above: readonly Band<B>[], layout: Filling): Band<B> | undefined {
  const { wide = false, gap: ownGap } = queue[0]!.block;
  const gap = above.length ? ownGap : 0;
  const isFresh = layout.depth === layout.height && above.every(isTitle);
  const room: Room = {
    height: layout.depth - depthOf(above) - gap,
    full: layout.height,
    squeeze: layout.squeeze,
    isFresh,
    fillsHoles: true,
  };
  const count = wide ? 1 : layout.columns;
  const filled = Array.from({ length: count }, (_, index) =>
    fillColumn(queue, wide, index ? { ...room, isFresh: isFresh && !above.length } : room),
  );
  if (!filled.flat().length) return undefined;
  const columns = (count > 1 && balanced(filled, room)) || filled;
  return { gap, columns, height: Math.min(room.height, Math.max(...columns.map((column) => stackHeight(column)))) };
}

/** The same pieces in the same order, in the shortest columns that hold them. */
function balanced<B extends Block>(columns: readonly Piece<B>[][], room: Room): Piece<B>[][] | undefined {
  const pieces: Piece<B>[] = [];
  for (const piece of columns.flat()) {
    if (pieces.at(-1)?.block === piece.block) pieces.push({ ...pieces.pop()!, to: piece.to });
    else pieces.push(piece);
  }
  const splits = columns
    .flat()
    .filter(({ from }) => from)
    .map(({ block }) => block);
  const within = (height: number): Piece<B>[][] | undefined => {
    const queue = [...pieces];
    const tried = columns.map(() =>
      fillColumn(queue, false, { ...room, height, squeeze: 0, isFresh: false, fillsHoles: false }),
    );
    const splitsMore = tried.flat().some(({ block, from }) => from && !splits.includes(block));
    return queue.length || splitsMore ? undefined : tried;
  };
  let best = within(room.height);
  for (let [low, high] = [0, room.height]; best && high - low > 1;) {
    const tried = within((low + high) / 2);
    if (tried) [best, high] = [tried, (low + high) / 2];
    else low = (low + high) / 2;
  }
  return best;
}

/** How much to add to each table row and to each gap, so that a column comes as near to `height` as it may. */
export function justify(column: readonly Piece[], height: number, layout: Layout): { perRow: number; perGap: number } {
  const spare = height - stackHeight(column);
  const rows = column.reduce((sum, piece) => sum + giveOf(piece), 0);
  const gaps = column.slice(1).filter(({ block }, index) => isWidened(block, column[index]!.block)).length;
  const perRow = rows && Math.max(-layout.squeeze, Math.min(layout.stretch, spare / rows));
  return { perRow, perGap: gaps && Math.max(0, Math.min(layout.widen, (spare - perRow * rows) / gaps)) };
}

/** Gaps open before headings and around definitions, not between paragraphs or after a heading. */
export function isWidened(block: Block, before: Block): boolean {
  return !before.keep && Boolean(block.keep || block.owner || before.owner);
}
