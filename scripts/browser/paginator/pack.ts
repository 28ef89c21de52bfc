import { atomsOf, joined } from "./breaks.ts";
import { type BlockBox, notesOn, type Packing, type Slice, Stack } from "./column.ts";
import { cheapestWay, type Progress, type ColumnStart } from "./search.ts";

export interface PackedColumn<B extends BlockBox = BlockBox> {
  slices: Slice<B>[];
  /** The height that its slices should come to. */
  room: number;
  /** What stands at the foot of the page, below it. */
  notes: NonNullable<B["notes"]>;
}

/** A page is a stack of bands. A band is the page's columns, or one wide column. */
export interface PageBand<B extends BlockBox = BlockBox> {
  gap: number;
  height: number;
  columns: PackedColumn<B>[];
  /** The chapter goes on overleaf, so this band reaches the foot of the page. */
  runsOn?: boolean;
}

/**
 * Packs blocks into pages, with the breaks chosen over all of them. A page with no bands comes before a spread. Most
 * edits change no height, so whoever can `remember` is spared the search.
 */
export function pack<B extends BlockBox>(
  blocks: readonly B[],
  packing: Packing,
  firstPage: number = 1,
  remember?: <Result>(key: string, work: () => Result) => Result,
): PageBand<B>[][] {
  const atoms = atomsOf(blocks, packing);
  const way: ColumnStart[] = [];
  const search = (): ColumnStart => cheapestWay(atoms, packing, firstPage);
  const last =
    remember?.(`${firstPage % 2} ${Object.values(packing)} ${blocks.map(shapeOf).join("|")}`, search) ?? search();
  for (let stop = last; stop.before; stop = stop.before) way.push(stop);
  const between = (start: Progress, end: Progress): Slice<B>[] =>
    joined(
      atoms
        .slice(start.next, end.next + end.passed + 1)
        .filter((_, index) => isPlaced(start.next + index, end) && !isPlaced(start.next + index, start)),
    );

  const pages: PageBand<B>[][] = [];
  let bands: Slice<B>[][][] = [];
  for (const { before, ends, pages: count, runsOn } of way.reverse()) {
    const columns = ends.map((end, index) => between(ends[index - 1] ?? before!, end));
    if (before!.column) bands.at(-1)!.push(...columns);
    else bands.push(columns);
    if (count === pages.length) continue;
    while (pages.length < count - 1) pages.push([]);
    pages.push(pageOf(bands, runsOn, packing));
    bands = [];
  }
  return pages;
}

/** All that the search knows of a block. */
function shapeOf(block: BlockBox, index: number, all: readonly BlockBox[]): string {
  const { height, gap, give, wide, full, isLeft, opens, starts, keep, owner, floats, flows, split, hyphens, notes } =
    block;
  const flags = [
    wide,
    full,
    isLeft,
    opens,
    block.closes,
    block.follows,
    keep,
    owner,
    owner === all[index - 1]?.owner,
    floats,
    flows,
  ].reduce((bits: number, flag) => 2 * bits + (flag ? 1 : 0), 0);
  const rows = split ? `${split.head} ${split.headAgain} ${split.foot} ${split.rows} ${hyphens}` : "";
  return `${height} ${gap} ${give} ${flags} ${starts} ${rows} ${notes?.map((note) => [note.row, note.height, note.rule])}`;
}

function isPlaced(index: number, { next, passed }: Progress): boolean {
  return index !== next && index <= next + passed;
}

/** Gives each band its height. The notes of the bands above go to the foot of the last one's first column. */
function pageOf<B extends BlockBox>(bands: Slice<B>[][][], runsOn: boolean, packing: Packing): PageBand<B>[] {
  let top = 0;
  const above = bands.slice(0, -1).flat();
  return bands.map((filled, index) => {
    const { gap: ownGap, wide, full } = filled[0]![0]!.block;
    const [gap, isLast] = [index ? ownGap : 0, index === bands.length - 1];
    const columns = Array.from({ length: wide || full ? 1 : packing.columns }, (_, column) => filled[column] ?? []);
    const left = packing.height - top - gap;
    const deepest = Math.max(...columns.map((slices) => Stack.of(slices).height));
    const height = (isLast && runsOn) || full ? left : Math.min(left, deepest);
    top += gap + height;
    return {
      gap,
      height,
      runsOn: isLast && runsOn,
      columns: columns.map((slices, column) => {
        const marking = isLast ? [...(column ? [] : above.flat()), ...slices] : [];
        const notes = marking.flatMap((slice) => notesOn(slice)) as PackedColumn<B>["notes"];
        return { slices, notes, room: Math.min(height, left - Stack.of(marking).notes) };
      }),
    };
  });
}

export function slicesOn<B extends BlockBox>(bands: readonly PageBand<B>[]): Slice<B>[] {
  return bands.flatMap(({ columns }) => columns.flatMap(({ slices }) => slices));
}
