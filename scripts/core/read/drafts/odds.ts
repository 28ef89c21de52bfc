/** How likely each row is, as values for the compiler, which need not parse them again. */

import { type Dice, endsOf, showDie } from "../../dice/dice.ts";
import { commonDivisor } from "../../dice/fraction.ts";
import { parseDice } from "../../dice/notation.ts";
import { amount, listOf, quoted } from "../../problems/phrases.ts";
import { error, type Problem, warning } from "../../problems/problem.ts";
import { type MapNode, type Node, type TextNode, textNode } from "../../schema/node.ts";
import { dieCovering } from "../../tables/written-ranges.ts";
import { ambiguity } from "../ambiguity.ts";
import { numberAmongWords } from "../layouts/columns.ts";
import { amountOf, holds, rarityOf, totalOf } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import { type Cell, columnOf, isNil, spansOf } from "../shape/cells.ts";
import { rangesInDate } from "../shape/dates.ts";
import { dieOfList, dieOfRanges, dieOfTitle } from "../shape/die.ts";
import { dieIn, meaningOf, tallyColumnName, withoutDie } from "../shape/headers.ts";
import { isYes } from "../shape/key-lines.ts";
import { closedSpan, coverOf, follows, isChain, rollNode, type Span, writtenSpan } from "../shape/spans.ts";
import { distinct, mapOf } from "./entries.ts";

/** A `fault` is the one cause of what would otherwise be an error on every row. */
type ColumnValues = { values: TextNode[][]; die?: Node; modified?: boolean; remarks: unknown[]; fault?: Problem };
type TableOdds = ColumnValues & { columns: number[]; ofRow(index: number): Record<string, Node | undefined> };

const AS_RANGES = "Write a range in each, such as 7, 7-11 or 19+. If the column is not rolled, change its header.";

const dieNode = (die: Dice | undefined, { place }: Cell): TextNode | undefined =>
  die && { ...textNode(die.notation, place), given: die };

/** A die in a header that is more than we understand, as "dice: 1d6!" and "4dF" are. */
function unknownDie({ bare, place }: Cell, isKey: unknown): Problem | undefined {
  const isDie = isKey || /^dice:|^\d*d(?:f$|\[|[\d%]+(?:[!*^]|[a-z]+\d*\b)\S*$|\d+ \(?explod)/i.test(bare);
  const code = bare.replace(/^dice: *|\|.*|s$/gi, "");
  if (!isDie || parseDice(code) || /^\d*d[\d%]+ ?[-+] ?\p{L}{2}/iu.test(code)) return undefined;
  const fix = "Write a die such as d20, 2d6+1 or 2d6kh1. Exploding, rerolled and Fate dice can't be printed as ranges.";
  return error(place, "bad-value", `The die ${quoted(code)} is not one that Tallybook can roll.`, fix);
}

export function oddsOf(table: Framed, scene: Scene, problems: Problem[]): TableOdds {
  const { header, body, rolls = [], tallies = [] } = table;
  const [columns, dieCell] = [rolls.length ? rolls : tallies, scene.keys.die ?? header?.[rolls[0] ?? 0]];
  const [heads, unknown] = [columns.map((at) => header?.[at]), dieCell && unknownDie(dieCell, scene.keys.die)];
  const dice = heads.map((cell) => cell && dieNode(dieIn(cell.bare), cell));
  const hasOwnDice = rolls[1] && !scene.keys.die && new Set(dice.flatMap((die) => die?.value ?? [])).size > 1;
  const odds = (rolls.length ? fromRanges : fromTallies)(table, scene, unknown ? [] : problems, hasOwnDice);
  const nameOf = (cell?: Cell): string =>
    !cell ? "" : rolls.length ? withoutDie(cell.bare) || (hasOwnDice ? cell.bare : "") : tallyColumnName(cell);
  const names = distinct("Roll", ...heads.map(nameOf));
  const byName = (nodes: (TextNode | undefined)[]): MapNode =>
    mapOf(nodes.flatMap((node, at) => (node ? [[names[at]!, node]] : [])))!;
  const ofRow = (index: number): Record<string, Node | undefined> => {
    const values = odds.values.map((column) => column[index]!);
    // A row with a dash in every column is printed, and never rolled.
    if (tallies.length && tallies.every((column) => /^[\p{Pd}−]+$/u.test(body[index]![column]!.bare)))
      return { roll: textNode("–", values[0]!.place) };
    const value = values[1] ? byName(values) : values[0];
    if (values[1] && values.every((node) => "given" in node))
      value!.given = Object.fromEntries(values.map(({ given }, at) => [names[at], given]));
    return rolls.length ? { roll: value } : { tallies: value };
  };
  const from = `${rolls.length ? "ranges" : "odds"} from ${header ? "the " : ""}column${columns[1] ? "s" : ""}`;
  const titles = listOf(columns.map((column, at) => heads[at]?.bare || column + 1));
  const remarks = [columns.length ? `${from} ${titles}` : "every entry equally likely", ...odds.remarks];
  return { ...odds, die: hasOwnDice ? byName(dice) : odds.die, fault: unknown ?? odds.fault, columns, ofRow, remarks };
}

/** The cells that are not what their column holds. One alone is left for the compiler to explain. */
function illegible(values: TextNode[][], column: string, what: string, fix: string): Problem | undefined {
  const cells = values.flat().filter((value) => value.given === undefined);
  const some = listOf(cells.slice(0, 3).map(({ value }) => quoted(value))) + (cells[3] ? ", and more" : "");
  const fact = `${amount(cells.length, "cell")} among the ${column} can't be read as ${what}: ${some}.`;
  return cells[1] && error(cells[0]!.place, "bad-value", fact, fix);
}

function fromRanges(table: Framed, scene: Scene, problems: Problem[], hasOwnDice: unknown): ColumnValues {
  const { header, body, rolls = [], notes = [], title } = table;
  const cells = rolls.map((column) => columnOf(body, column));
  const columns = cells.map((column) => checkedSpans(column, problems));
  const spans = columns.map((all) => all.filter((span) => !!span)).reduce((a, b) => (b.length > a.length ? b : a));
  const headers = scene.keys.die ? [scene.keys.die] : rolls.flatMap((column) => header?.[column] ?? []);
  const words = [scene.intro, ...[...notes, ...(header ?? [])].map((cell) => cell.bare)].join("\n");
  const top = headers.find(({ bare }) => dieIn(bare)) ?? headers[0] ?? cells[0]![0]!;
  const titles = `${scene.heading}\n${title?.bare ?? ""}`;
  const { die, other, modified } = spans[0] ? dieOfRanges(spans, top.bare, titles, words, scene.earlierRoll) : {};
  if (other && problems.at(-1)?.line !== scene.place.line) {
    const [name, rival] = [dieCovering([spans.flatMap((span) => span.ranges)]), other.die!].map(showDie);
    const label = `rolls of a ${rival} with ${other.modified ? "a bonus" : "rows missing"}`;
    const keyLine = `die: ${rival}${other.modified ? ", modified: true" : ""}`;
    problems.push(ambiguity(scene.place, { label: `rolls of a ${name}`, keyLine: `die: ${name}` }, { label, keyLine }));
  }
  const nodeOf = (cell: Cell, span: Span | undefined): TextNode =>
    span || isNil(cell) ? rollNode(span, cell.place) : textNode(cell.bare, cell.place);
  const values = cells.map((column, at) => column.map((cell, index) => nodeOf(cell, columns[at]![index])));
  const isFree = modified || isYes(scene.keys.modified) || hasOwnDice;
  const fault = illegible(values, "ranges", "rolls", AS_RANGES) ?? misfit(spans, isFree ? undefined : die, top);
  const remarks = [spans.some(({ guess }) => guess === "date") && "some recovered from dates"];
  return { die: dieNode(die, top), modified, values, fault, remarks: [...remarks, modified && "rolled with a bonus"] };
}

function misfit(spans: readonly Span[], die: Dice | undefined, { place }: Cell): Problem | undefined {
  const [[low, high], [least, most]] = [coverOf(spans), die ? endsOf(die) : [-Infinity, Infinity]];
  if (spans.filter((span) => span.high > most || (span.low < least && span.low !== 0)).length > 1) {
    const fact = `The ranges run from ${low} to ${high}, but ${showDie(die!)} gives ${least} to ${most}.`;
    return error(place, "off-die", fact, `Correct the die, or write "${showDie(die!)} + bonus" if the roll takes one.`);
  }
  const fact = "These numbers were read as rolls, but they leave gaps or overlap throughout.";
  const fix = 'Give each entry all of its rolls, as in 1-5 and 6-8. If the numbers are tallies, head them "Tallies".';
  const each = spans.flatMap((span) => (span.ranges[1] ? span.ranges.map((range) => writtenSpan([range])) : span));
  return !spans[3] || isChain(each) ? undefined : error(place, "gap", fact, fix);
}

/** The ranges of a column, with every guess checked against its neighbours. */
function checkedSpans(cells: readonly Cell[], problems: Problem[]): (Span | undefined)[] {
  const [low, high] = coverOf(spansOf(cells));
  const readingsOf = (cell: Cell): Span[] =>
    cell.span?.guess === "date" ? rangesInDate(cell.bare).map((ends) => closedSpan(...ends)) : spansOf([cell]);
  let before: Span | undefined;
  return cells.map((cell, index) => {
    let { span } = cell;
    if (span?.guess === "date") {
      const next = cells.slice(index + 1, index + 9).find((other) => !isNil(other));
      const leadsOn = (own: Span): boolean => !next?.span || readingsOf(next).some((other) => follows(own, other));
      const fits = readingsOf(cell).find((own) => (!before || follows(before, own)) && leadsOn(own));
      const fact = `A spreadsheet has turned this range into the date ${quoted(cell.bare)}, and the rows around it don't show what it was.`;
      const fix = `Format the column as Text, and type the range again. It may have been ${rollNode(span, cell.place).value}.`;
      if (!fits) problems.push(error(cell.place, "date", fact, fix));
      span = { ...(fits ?? span), guess: "date" };
    } else if (span?.guess === "word" && cells.some((other) => other.span?.low === span!.low + 1)) {
      // Another row has the rolls between the two numbers, so the word is "or", not "to".
      span = writtenSpan([span.low, span.high].flatMap((roll) => closedSpan(roll, roll).ranges));
    } else if (!span) {
      // "12 ou mais" above every other roll is 12 or more, whatever its words; below them all it is 12 or less.
      const edge = numberAmongWords(cell);
      if (edge === high + 1 || edge === low - 1) span = writtenSpan([{ [edge > high ? "low" : "high"]: String(edge) }]);
    }
    if (!isNil(cell)) before = span;
    return span;
  });
}

function fromTallies(table: Framed, scene: Scene, problems: Problem[]): ColumnValues {
  const [{ header, body, tallies = [], title }, { keys }] = [table, scene];
  const [first, name] = [(header ?? body[0]!)[0]!, title?.bare ?? scene.heading];
  const keyed = keys.die ?? (header && !tallies.length && /^(?:dice:|\d?d[\d%]+(?: |$))/i.test(first.bare) && first);
  const words = tallies.length ? "" : `${scene.intro}\n${name}\n${header?.[0]!.bare}`;
  const die = keyed ? dieIn(keyed.bare) : dieOfList(body.length, words);
  const named = !die && !tallies.length && dieOfTitle(name);
  if (named && endsOf(named)[1] % body.length) {
    const fact = `The title names a ${showDie(named)}, but there are ${amount(body.length, "entry", "entries")}, so another die was chosen.`;
    problems.push(warning(first.place, "ambiguous", fact, "Look for entries that are missing, or that wrap."));
  }
  if (keys.tallies && keys.tallies.bare !== "none" && !tallies.length) {
    const fact = `There is no column ${quoted(keys.tallies.bare)}.`;
    problems.push(error(keys.tallies.place, "unknown-column", fact, 'Write its header, its number, or "none".'));
  }
  const isRarity = tallies.some((column) => holds(columnOf(body, column), rarityOf, 0.3));
  const values = tallies.map((column) => wholeTallies(header?.[column], columnOf(body, column), scene, problems));
  const each = isRarity ? "Common, Uncommon, Rare or Very rare" : "a number";
  const fix = `Write ${each} in each, or put "tallies: none" above the table.`;
  // A column that is headed "Roll" is not passed over for having numbers that are no ranges.
  const rolls = body[0]![1] && meaningOf(header?.[0]) === "roll" && !tallies.length ? columnOf(body, 0) : [];
  const unread = rolls.flatMap(({ bare, place }) => (/^[^d]*\d[^d]*$/i.test(bare) ? textNode(bare, place) : []));
  const fault = illegible([unread], "ranges", "rolls", AS_RANGES) ?? illegible(values, "odds", "tallies", fix);
  const remarks = [isRarity && "common, uncommon, rare and very rare as tallies of 8, 4, 2 and 1"];
  return { die: dieNode(die, keyed || first), values, remarks, fault };
}

/** Whole numbers in the same proportions. */
function wholeTallies(header: Cell | undefined, cells: Cell[], scene: Scene, problems: Problem[]): TextNode[] {
  const isRarity = holds(cells, rarityOf, 0.3);
  const amounts = cells.map((cell) => (isRarity && !isNil(cell) ? rarityOf(cell) : amountOf(cell)));
  let scale = 1;
  for (const [top, bottom] of amounts.filter((amount) => !!amount)) {
    const needed = bottom / commonDivisor(top, bottom);
    scale = Math.min(1e6, (scale * needed) / commonDivisor(scale, needed));
  }
  const tallies = amounts.map((amount) => amount && Math.round((amount[0] * scale) / amount[1]));
  let isRunning = tallies.every((tally, row) => tally! > (tallies[row - 1] ?? 0)) && isYes(scene.keys.totals);
  if (isRunning === undefined && tallies[2] && [1, 100].includes(totalOf(cells.slice(-1)))) {
    // A weight can be anything, but a chance of 100% leaves nothing for the other entries.
    isRunning = /chance|prob|percent|%/i.test(`${header?.bare} ${cells[0]!.bare}`);
    const labelOf = (is: boolean): string => (is ? "running totals" : "each entry's own share");
    const readings = [isRunning, !isRunning].map((is) => ({ label: labelOf(is), keyLine: `totals: ${is}` }));
    problems.push(ambiguity(scene.place, ...readings));
  }
  const total = !isRunning && [header, ...cells].some((cell) => /%\)?$/.test(cell?.bare ?? "")) ? totalOf(cells) : 100;
  const fact = `The percentages${header ? ` under ${quoted(header.bare)}` : ""} total ${Number(total.toFixed(2))}%, so they were read as shares of that.`;
  const fix = "Make them total 100%, with an entry for nothing if need be.";
  if (Math.abs(total - 100) > 1 && Math.abs(total - 1) > 0.01)
    problems.push(warning((header ?? cells[0]!).place, "percentages", fact, fix));
  return cells.map(({ bare, place }, row) => {
    const given = isRunning ? tallies[row]! - (tallies[row - 1] ?? 0) : tallies[row];
    return given! < 1e9 ? { kind: "text", value: String(given), place, given } : textNode(String(given ?? bare), place);
  });
}
