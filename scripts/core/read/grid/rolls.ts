import { quoted } from "../../problems/phrases.ts";
import { error, type Problem } from "../../problems/problem.ts";
import { numberAmongWords, spansOf } from "./columns.ts";
import { rangesInDate } from "./dates.ts";
import { type Cell, isNil } from "./grid.ts";
import { closedSpan, coverOf, follows, type Span } from "./spans.ts";

/** The ranges of a roll column, with every guess checked against its neighbours. What can't be read is left as typed. */
export function readRolls(cells: readonly Cell[], problems: Problem[]): Cell[] {
  const rolled = cells.filter((cell) => !isNil(cell));
  const [low, high] = coverOf(spansOf(rolled));
  const lows = new Set(spansOf(rolled).map((span) => span.low));
  const settled = new Map<Cell, Span | undefined>();
  rolled.forEach((cell, index) => {
    const [before, after] = [settled.get(rolled[index - 1]!), rolled[index + 1]];
    let { span } = cell;
    if (span?.guess === "date") span = undate(cell, before, after, problems);
    else if (span?.guess === "word" && lows.has(span.low + 1)) {
      // Another row has the rolls between the two numbers, so the word is "or", not "to".
      span = { ...span, written: span.written.replace("-", ", ") };
    } else if (!span) span = openEnd(cell, low, high);
    settled.set(cell, span);
  });
  return cells.map((cell) => ({ ...cell, span: settled.get(cell) }));
}

/** "12 ou mais" above every other roll is 12 or more, whatever its words; below them all it is 12 or less. */
function openEnd(cell: Cell, low: number, high: number): Span | undefined {
  const number = numberAmongWords(cell);
  if (number === undefined || (number !== high + 1 && number !== low - 1)) return undefined;
  return { low: number, high: number, written: number > high ? `${number}+` : `${number} or less`, open: true };
}

function undate(cell: Cell, before: Span | undefined, after: Cell | undefined, problems: Problem[]): Span {
  const readingsOf = (date: Cell): Span[] => rangesInDate(date.bare).map((ends) => closedSpan(...ends));
  const next = after?.span?.guess === "date" ? readingsOf(after) : spansOf(after ? [after] : []);
  const fits = readingsOf(cell).find(
    (span) => (!before || follows(before, span)) && (!next.length || next.some((other) => follows(span, other))),
  );
  if (fits) return { ...fits, guess: "date" };
  const fact = `A spreadsheet has turned this range into the date ${quoted(cell.bare)}, and the rows around it don't show what it was.`;
  const fix = `Format the column as Text, and type the range again. It may have been ${cell.span!.written}.`;
  problems.push(error(cell.place, "date", fact, fix));
  return cell.span!;
}
