/** Column then row, two digits each: "0302". Hexes are flat-topped, and even columns sit half a hex lower. */
export type Hex = string;

/** Two opposite corners. */
export type HexRectangle = [first: Hex, last: Hex];

export const MOST_IN_A_LINE = 99;

export function hexAt(column: number, row: number): Hex {
  return String(column * 100 + row).padStart(4, "0");
}

export function columnOf(hex: Hex): number {
  return Math.floor(Number(hex) / 100);
}

export function rowOf(hex: Hex): number {
  return Number(hex) % 100;
}

/** Reads 0302, 03.02, or 302 as a spreadsheet leaves it. */
export function readHex(typed: string): Hex | undefined {
  const [, column, row] = /^(\d\d?)\.?(\d\d)$/.exec(typed.trim()) ?? [];
  return Number(column) && Number(row) ? hexAt(Number(column), Number(row)) : undefined;
}

/** Reads hexes with commas, spaces, dashes or arrows between. */
export function readHexes(typed: string): Hex[] | undefined {
  const hexes = typed.match(/[^\s,;>→–-]+/g)?.map(readHex);
  return hexes?.every((hex) => hex !== undefined) ? hexes : undefined;
}

export function hexesIn([first, last]: HexRectangle): Hex[] {
  const hexes: Hex[] = [];
  for (let column = columnOf(first); column <= columnOf(last); column++)
    for (let row = rowOf(first); row <= rowOf(last); row++) hexes.push(hexAt(column, row));
  return hexes;
}

/** The column and row across each side, clockwise from the top. They may be off the map. */
export function around(column: number, row: number): [column: number, row: number][] {
  const low = column % 2 ? row : row + 1;
  return [
    [column, row - 1],
    [column + 1, low - 1],
    [column + 1, low],
    [column, row + 1],
    [column - 1, low],
    [column - 1, low - 1],
  ];
}

export function neighboursOf(hex: Hex): Hex[] {
  return around(columnOf(hex), rowOf(hex))
    .filter((place) => place.every((number) => number >= 1 && number <= MOST_IN_A_LINE))
    .map((place) => hexAt(...place));
}

/** Three axes that add up to nothing, along which every step is alike. */
function axesOf(hex: Hex): number[] {
  const slant = rowOf(hex) - Math.ceil(columnOf(hex) / 2);
  return [columnOf(hex), slant, -columnOf(hex) - slant];
}

export function distanceBetween(from: Hex, to: Hex): number {
  const end = axesOf(to);
  return Math.max(...axesOf(from).map((axis, index) => Math.abs(axis - end[index]!)));
}

/**
 * The stops, with each gap filled by a straight line. Where the line runs along an edge it takes the lower number,
 * unless only the other hex is there.
 */
export function joined(stops: readonly Hex[], isThere: (hex: Hex) => unknown): Hex[] {
  const line = stops.slice(0, 1);
  for (const stop of stops) {
    const [start, end, steps] = [axesOf(line.at(-1)!), axesOf(stop), distanceBetween(line.at(-1)!, stop)];
    for (let step = 1; step <= steps; step++) {
      // Multiplied through by the steps, so that a tie is exact.
      const miss = (hex: Hex): number =>
        axesOf(hex).reduce(
          (sum, axis, i) => sum + (axis * steps - start[i]! * (steps - step) - end[i]! * step) ** 2,
          0,
        );
      const nearer = (a: Hex, b: Hex): number =>
        miss(a) - miss(b) || Number(!isThere(a)) - Number(!isThere(b)) || Number(a) - Number(b);
      line.push(neighboursOf(line.at(-1)!).sort(nearer)[0]!);
    }
  }
  return line;
}
