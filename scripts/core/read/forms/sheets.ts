import { amount, quoted } from "../../problems/phrases.ts";
import { error, type Problem } from "../../problems/problem.ts";
import { cutAtEmptyColumns, cutAtGaps } from "../layouts/splits.ts";
import { isYesOrNo, mentionsSecret } from "../secrecy.ts";
import type { SourceBlock, SourceFile } from "../shape/block.ts";
import { type Cell, cellOf, FAILED, filled, isBlank, madeOf, type Row, unmerged } from "../shape/cells.ts";
import { looksLikeHeader, meaningOf } from "../shape/headers.ts";
import { isYes, type KeyLines, keysIn } from "../shape/key-lines.ts";

/** One that `isAbout` explains the other sheets, so only what is plainly a table is read. */
export type SourceSheet = { rows: Row[]; title?: Cell; isAbout?: boolean };

/** The name of a file or a sheet that explains the others, and whose lines are no list to roll. */
export const ABOUT = /read.?me|^(?:about|instructions|licen[cs]e|copying|credits|changelog|notes|todo|ogl|sources)$/i;

/** A key may have its value in the next cell. "Secret,1" is an entry, if the row next to it has a number there too. */
function keysOfRow(cells: Cell[], neighbour: Row, isAtTop: boolean, problems: Problem[]): KeyLines | undefined {
  const [key, value, more] = cells as [Cell, Cell?, Cell?];
  const [isSecret, isEntry] = [/secret/i.test(key.bare), value?.span && filled(neighbour)[1]?.span];
  if (!value || more || isEntry || !(isAtTop || isSecret)) return keysIn(cells, isAtTop, problems);
  // "Secret,Holder" heads two columns of words. Anywhere else, whatever is beside "secret" is its value.
  const [next, word] = [filled(neighbour), key.bare.replace(/:$/, "")];
  const isOverWords = next.length === 2 && !next[0]!.span && !looksLikeHeader(next);
  const isHeader = isOverWords && (meaningOf(value) ?? (word !== "secret" && /\p{Ll}/u.test(value.bare)));
  const isOwnRow = /^secret$/i.test(word) && (isAtTop ? !isHeader : next[0]?.span);
  const pair = isOwnRow ? `secret: ${value.bare.replaceAll(" ", "-")}` : `${word}: ${value.bare}`;
  const isPair = isOwnRow || isYesOrNo(value.bare) || /^die$/i.test(word);
  return keysIn(isPair ? [madeOf(pair, cells)] : cells, isAtTop, problems);
}

/** Sheets as grids, cut at their gaps. A row that says `secret: true` makes the whole file secret. */
export function fromSheets(sheets: readonly SourceSheet[], problems: Problem[]): SourceFile {
  const [bad, ...worse] = sheets.flatMap(({ rows }) => rows.flat().filter(({ bare }) => FAILED.test(bare)));
  const fact = `This cell shows the error ${quoted(bad?.bare ?? "")}${worse[0] ? `, as do ${amount(worse.length, "other")}` : ""}.`;
  if (bad) problems.push(error(bad.place, "formula", fact, "Mend its formula in your spreadsheet, and save it again."));
  let secret = false;
  const blocks = sheets.flatMap(({ rows: written, title, isAbout }) => {
    const keysAbove = new Map<Row, KeyLines>();
    let [keys, isAtTop]: [KeyLines, boolean] = [{}, true];
    const isMark = (cell: Cell): unknown => /^secret\W+\S/i.test(cell.bare) && isYes(keysIn([cell], true, [])?.secret);
    let rows = unmerged(written).map((whole, index): Row => {
      const hasMark = whole.some(isMark) && filled(whole)[1];
      const row = hasMark ? whole.map((cell) => (isMark(cell) ? cellOf("", cell.place) : cell)) : whole;
      const cells = filled(row);
      secret ||= row !== whole || (isAtTop && mentionsSecret(cells.map(({ bare }) => bare).join(", ")));
      const own = cells[0] && keysOfRow(cells, written[isAtTop ? index + 1 : index - 1] ?? [], isAtTop, problems);
      if (own) [keys, secret] = [{ ...keys, ...own }, secret || Boolean(isYes(own.secret))];
      if (own || !cells[0]) return [];
      keysAbove.set(row, keys);
      cells[0].afterGap = index > 0 && isBlank(written[index - 1]!);
      [keys, isAtTop] = [{}, isAtTop && !cells[1]];
      return row;
    });
    // A sheet that is one row of words is a list, not one entry with many columns.
    const [only, other] = keysAbove.keys();
    if (only && !other && filled(only)[2] && !only.some((cell) => cell.span ?? meaningOf(cell) === "name"))
      rows = filled(only).map((cell, index) => (index ? [cell] : Object.assign(only, { length: 1, 0: cell })));
    return cutAtGaps(rows).flatMap((part) => {
      const keys: KeyLines = Object.assign({}, ...part.map((row) => keysAbove.get(row)));
      const [markdown, place] = [keys.prose ? asPipeTable(textsOf(part)) : "", { ...part[0]![0]!.place, column: 1 }];
      const block: SourceBlock = { kind: "grid", lines: [], markdown, place, title, keys, isRolled: !isAbout };
      return (keys.prose ? [part] : cutAtEmptyColumns(part)).map((own) => ({ ...block, rows: own }));
    });
  });
  return { blocks, secret };
}

export const textsOf = (rows: readonly Row[]): string[][] => rows.map((row) => row.map((cell) => cell.text));

/** Rows as a pipe table, under the first of them. */
export function asPipeTable(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const line = (cells: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, column) => (cells[column] ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return rows.length ? [rows[0]!, Array<string>(width).fill("---"), ...rows.slice(1)].map(line).join("\n") : "";
}
