/** The pages on each side of each sheet of a folded booklet, left then right, numbered from 1 and padded to fours. */
export function foldingOrder(pageCount: number): [number, number][] {
  const padded = Math.ceil(pageCount / 4) * 4;
  return Array.from({ length: padded / 4 }).flatMap((_, sheet): [number, number][] => [
    [padded - 2 * sheet, 2 * sheet + 1],
    [2 * sheet + 2, padded - 2 * sheet - 1],
  ]);
}
