import { dirname, join } from "pathe";
import { amount, listOf, quoted } from "../../problems/phrases.ts";
import { error, type Place, type Problem } from "../../problems/problem.ts";
import { didYouMean } from "../../problems/suggest.ts";
import { type Node, textAt } from "../../schema/node.ts";
import { type Hex, hexAt, MOST_IN_A_LINE } from "./hex.ts";
import type { MapPath } from "./map.ts";

/** One line of a map's `hexes`, and where it starts. */
export interface HexLine {
  text: string;
  place: Place;
}

/** A hex as it was written. */
export interface WrittenHex {
  hex: Hex;
  /** A symbol of the key, or the name of a terrain that the key doesn't list. */
  symbol: string;
  label?: string;
  picture?: string;
  place: Place;
}

export interface WrittenHexes {
  hexes: WrittenHex[];
  paths: (Omit<MapPath, "through"> & { stops: Hex[] })[];
  /** Symbols that have been reported as not in the key. */
  strays?: ReadonlySet<string>;
  /** The least size of the map, which may end in empty hexes. */
  columns: number;
  rows: number;
}

export const NO_HEX = ".";

/** Whether `hexes` names a file. */
export function isPath(written: string): boolean {
  return /^[^\n]*[^\s.]\.[a-z]\w*$/i.test(written);
}

/** Where a definition's file of hexes may be: beside it, from `tables/`, or from the project's top. */
export function filesNamedBy(node: Node): string[] {
  const path = textAt(node, "hexes")?.trim() ?? "";
  return isPath(path) ? [dirname(node.place.file), "tables", "."].map((from) => join(from, path)) : [];
}

export function pastTheLimit(place: Place): Problem {
  return error(place, "limit", "This map is past the limit of 99 × 99 hexes.", "Split it into several maps.");
}

/** The symbols in a row of a grid. Where each is one character, they need no spaces between. */
export function symbolsIn(text: string, symbols: readonly string[]): { symbol: string; offset: number }[] {
  const isKnown = (symbol: string): boolean => symbol === NO_HEX || symbols.includes(symbol);
  return [...text.matchAll(/[^\s,]+|(?<!\S),(?!\S)/g)].flatMap(({ 0: word, index }) =>
    isKnown(word) || !isKnown([...word][0]!) || [...word].filter(isKnown).length * 2 <= [...word].length
      ? word === "," && !isKnown(word)
        ? []
        : { symbol: word, offset: index }
      : [...word.matchAll(/./gu)].map((each) => ({ symbol: each[0], offset: index + each.index })),
  );
}

/** Reads rows of symbols. With no key, each word names a terrain. */
export function readGrid(lines: readonly HexLine[], symbols: readonly string[], problems: Problem[]): WrittenHexes {
  const read: WrittenHexes = { hexes: [], paths: [], columns: 0, rows: 0 };
  const unknown = new Set<string>();
  for (const { text, place } of lines) {
    const row = symbolsIn(text, symbols);
    if (row.length > MOST_IN_A_LINE || read.rows === MOST_IN_A_LINE) {
      problems.push(pastTheLimit(place));
      break;
    }
    if (read.rows++ && row.length !== read.columns) {
      const fact = `Row ${read.rows} has ${amount(row.length, "hex", "hexes")}, but the first row has ${read.columns}.`;
      problems.push(error(place, "uneven-rows", fact, `Make the rows alike. Write "${NO_HEX}" where there is no hex.`));
    }
    read.columns ||= row.length;
    for (const [index, { symbol, offset }] of row.entries()) {
      if (symbol === NO_HEX) continue;
      const [hex, column] = [hexAt(index + 1, read.rows), place.column + offset];
      const at = {
        file: place.file,
        line: place.line,
        column,
        end: { line: place.line, column: column + symbol.length },
      };
      read.hexes.push({ hex, symbol, place: at });
      if (!symbols.length || symbols.includes(symbol) || unknown.has(symbol)) continue;
      unknown.add(symbol);
      const fix = `Add it to "key", or use ${listOf(symbols, "or")}.`;
      const alike = symbols.filter((each) => symbol.length > 1 || each.toLowerCase() === symbol.toLowerCase());
      problems.push(
        error(
          at,
          "unknown-terrain",
          `Hex ${hex} is ${quoted(symbol)}, which is not in the key.`,
          didYouMean(symbol, alike, fix),
        ),
      );
    }
  }
  return { ...read, strays: unknown };
}
