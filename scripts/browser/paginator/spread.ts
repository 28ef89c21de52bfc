import { type BlockBox, type Slice, stackHeight, whole } from "./column.ts";

const MOST_TRIES = 20_000;

/** Shares whole blocks among columns in any order, so that the tallest column is as short as we can find. */
export function spread<B extends BlockBox>(blocks: readonly B[], count: number): Slice<B>[][] {
  const tallestFirst = blocks.toSorted((a, b) => b.height - a.height);
  const columns = Array.from({ length: count }, (): Slice<B>[] => []);
  let [best, least, tries] = [columns, Infinity, 0];
  function place(index: number): void {
    const tallest = Math.max(...columns.map((column) => stackHeight(column)));
    if (tallest >= least || (tries++ > MOST_TRIES && least < Infinity)) return;
    const block = tallestFirst[index];
    if (!block) return void ([best, least] = [columns.map((column) => [...column]), tallest]);
    const shortestFirst = columns.toSorted((a, b) => stackHeight(a) - stackHeight(b));
    // Empty columns are all alike.
    for (const column of shortestFirst.filter((each, position) => each.length || !position)) {
      column.push(whole(block));
      place(index + 1);
      column.pop();
    }
  }
  place(0);
  const position = (piece: Slice<B> | undefined): number => (piece ? blocks.indexOf(piece.block) : blocks.length);
  return best
    .map((column) => column.sort((a, b) => position(a) - position(b)))
    .sort((a, b) => position(a[0]) - position(b[0]));
}
