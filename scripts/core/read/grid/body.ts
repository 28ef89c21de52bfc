import { quoted } from "../../problems/phrases.ts";
import { type Problem, warning } from "../../problems/problem.ts";
import { joined } from "./block.ts";
import { type Block, cellOf, filled, isNil, type Row } from "./grid.ts";
import { dieIn, looksLikeHeader } from "./headers.ts";

const TOTAL = /^(?:(?:grand )?totals?|sum|summe|gesamt|totale|somme|suma|итого):?$/i;

/** Leaves only entries in the body: no repeated header or total, wrapped rows joined, and footnotes made notes. */
export function settleBody(block: Block, problems: Problem[]): Block {
  const { header, rolls } = block;
  const notes = [...block.notes];
  const body: Row[] = [];
  const hasRoll = (row: Row): boolean => rolls.some((column) => row[column]!.span || /^\d/.test(row[column]!.bare));
  const lastEntry = rolls.length ? block.body.findLastIndex(hasRoll) : block.body.length - 1;
  const repeats = (row: Row): boolean => row.every((cell, column) => cell.bare === header?.[column]!.bare);
  for (const [index, row] of block.body.entries()) {
    const cells = filled(row);
    const isTotal = index >= lastEntry && !hasRoll(row) && cells.some((cell) => TOTAL.test(cell.bare));
    if (repeats(row) || row.every(isNil) || (isTotal && row.length > 1)) continue;
    const isUnrolled = rolls.length > 0 && rolls.every((column) => !row[column]!.text);
    const isLone = rolls.length > 0 && cells.length === 1 && !hasRoll(row);
    if (rolls.length && looksLikeHeader(row) && dieIn(row[rolls[0]!]!.bare)) continue;
    if (isUnrolled && body.length) {
      const fact = `${quoted(cells[0]!.bare)} has no range, so it was read as more of the entry above.`;
      problems.push(warning(cells[0]!.place, "ambiguous", fact, "If it is an entry of its own, give it a range."));
      body.push(
        body
          .pop()!
          .map((cell, column) =>
            row[column]!.text ? { ...cell, text: `${cell.text}${cell.text && " "}${row[column]!.text}` } : cell,
          ),
      );
    } else if (isLone) {
      notes.push(joined(row));
      const fact = `${quoted(cells[0]!.bare)} has no range, so it is printed as a note to the table.`;
      if (index < lastEntry)
        problems.push(warning(cells[0]!.place, "ambiguous", fact, "If it is an entry, give it a range."));
    } else body.push(withDigitsJoined(row, block));
  }
  return { ...block, notes, body };
}

/** On a d66, "3-4" and "3,4" may be the two dice of the roll 34. */
function withDigitsJoined(row: Row, { header, rolls, body }: Block): Row {
  const column = rolls[0];
  if (column === undefined || !/^1 ?[-–,.] ?1$/.test(body[0]![column]!.bare) || !header) return row;
  const cell = row[column]!;
  return /^\d ?[-–,.] ?\d$/.test(cell.bare) ? row.with(column, cellOf(cell.bare.replace(/\D/g, ""), cell.place)) : row;
}
