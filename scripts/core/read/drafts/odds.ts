/** How likely each row is, as values for the compiler, which need not parse them again. */

import { type Dice, endsOf, showDie } from "../../dice/dice.ts";
import { commonDivisor } from "../../dice/fraction.ts";
import { parseDice } from "../../dice/notation.ts";
import { amount, listOf, quoted } from "../../problems/phrases.ts";
import { error, type Problem, warning } from "../../problems/problem.ts";
import { type Node, type TextNode, textNode } from "../../schema/node.ts";
import { dieCovering } from "../../tables/written-ranges.ts";
import { ambiguity } from "../ambiguity.ts";
import { numberAmongWords } from "../layouts/columns.ts";
import { dieOfRows } from "../layouts/grids.ts";
import type { Scene } from "../layouts/pick.ts";
import { amountOf, holds, rarityOf, totalOf } from "../shape/amounts.ts";
import type { Framed } from "../shape/block.ts";
import { type Cell, columnOf, isNil, spansOf } from "../shape/cells.ts";
import { rangesInDate } from "../shape/dates.ts";
import { dieOfRanges, dieToRoll } from "../shape/die.ts";
import { dieIn, tallyColumnName, withoutDie } from "../shape/headers.ts";
import { isYes } from "../shape/key-lines.ts";
import { closedSpan, coverOf, follows, isChain, showSpan, type Span, writtenSpan } from "../shape/spans.ts";
import { distinct, mapOf } from "./entries.ts";

interface TableOdds {
  columns: number[];
  die?: TextNode;
  modified?: boolean;
  remarks: string[];
  /** One cause of what would otherwise be an error on every row. */
  fault?: Problem;
  ofRow(index: number): Record<string, Node | undefined>;
}

const dieNode = (die: Dice | undefined, { place }: Cell): TextNode | undefined =>
  die && { ...textNode(die.notation, place), given: die };

/** A die in a header that is more than we understand, as "dice: 1d6!" and "4dF" are. */
function unknownDie(cell: Cell): boolean {
  const [, code = ""] =
    /^(?:dice: *(.+)|(\d*d(?:f|\[.*|[\d%]+(?:[!*^]|[a-z]+\d*\b)\S*))$)/i.exec(cell.bare)?.filter(Boolean) ?? [];
  return code !== "" && !parseDice(code.replace(/\|.*|s$/g, "")) && !/^\d*d[\d%]+ ?[-+] ?\p{L}{2}/iu.test(code);
}

export function oddsOf(table: Framed, scene: Scene, problems: Problem[]): TableOdds {
  const { header, rolls = [], tallies = [] } = table;
  const columns = rolls.length ? rolls : tallies;
  const odds = (rolls.length ? fromRanges : fromTallies)(table, scene, problems);
  const titles = columns.map((column) => header?.[column]!.bare || column + 1);
  const from = `from ${header ? "the " : ""}column${columns[1] ? "s" : ""} ${listOf(titles)}`;
  const remarks = [columns.length ? `${rolls.length ? "ranges" : "odds"} ${from}` : "every entry equally likely"];
  const unknown = [scene.keys.die, header?.[rolls[0] ?? 0]].find((cell) => cell);
  const fix = "Write a die such as d20, 2d6+1 or 2d6kh1. Exploding, rerolled and Fate dice can't be printed as ranges.";
  if (unknown && (unknownDie(unknown) || (scene.keys.die && !dieIn(unknown.bare))))
    odds.fault = error(
      unknown.place,
      "bad-value",
      `The die ${quoted(unknown.bare.replace(/^dice: */i, ""))} is not one that Tallybook can roll.`,
      fix,
    );
  const names = distinct(
    columns.map((column) =>
      header ? (rolls.length ? withoutDie(header[column]!.bare) : tallyColumnName(header[column]!)) : "",
    ),
    "Roll",
  );
  const ofRow = (index: number): Record<string, Node | undefined> => {
    const values = odds.values.map((column) => column[index]!);
    // A row with a dash in every column is printed, and never rolled.
    if (
      !rolls.length &&
      columns.length &&
      columns.every((column) => table.body[index]![column]!.text && isNil(table.body[index]![column]!))
    )
      return { roll: textNode("–", values[0]!.place) };
    const given = values.every((value) => "given" in value) && {
      given: Object.fromEntries(values.map((value, at) => [names[at], value.given])),
    };
    const value = values[1] ? Object.assign(mapOf(values.map((node, at) => [names[at]!, node]))!, given) : values[0];
    return rolls.length ? { roll: value } : { tallies: value };
  };
  return { ...odds, columns, ofRow, remarks: [...remarks, ...odds.remarks] };
}

type Values = Omit<TableOdds, "columns" | "ofRow"> & { values: TextNode[][] };

function fromRanges(
  { header, body, rolls = [], notes = [], title }: Framed,
  scene: Scene,
  problems: Problem[],
): Values {
  const cells = rolls.map((column) => columnOf(body, column));
  const columns = cells.map((column) => checkedSpans(column, problems));
  const spans = columns
    .map((column) => column.filter((span) => span !== undefined))
    .reduce((a, b) => (b.length > a.length ? b : a));
  const headers = scene.keys.die ? [scene.keys.die] : rolls.flatMap((column) => header?.[column] ?? []);
  const words = [scene.intro, ...[...notes, ...(header ?? [])].map((cell) => cell.bare)].join("\n");
  const found = dieOfRanges(spans, headers, `${scene.heading}\n${title?.bare ?? ""}`, words, scene.earlierRoll);
  const { die, other, modified = false } = found;
  const top = headers[0] ?? cells[0]![0]!;
  if (other && !problems.at(-1)?.code.startsWith("ambig")) {
    const covered = showDie(dieCovering([spans.flatMap((span) => span.ranges)]));
    const [taken, rival] = [covered, showDie(other.die)].map((name) => ({
      label: `rolls of a ${name}`,
      keyLine: `die: ${name}`,
    }));
    const more = other.modified
      ? { label: " with a bonus", keyLine: ", modified: true" }
      : { label: " with rows missing", keyLine: "" };
    problems.push(
      ambiguity(scene.place, taken!, { label: rival!.label + more.label, keyLine: rival!.keyLine + more.keyLine }),
    );
  }
  const values = cells.map((column, at) =>
    column.map((cell, index): TextNode => {
      const span = columns[at]![index];
      if (!span && !isNil(cell)) return textNode(cell.bare, cell.place);
      return { kind: "text", value: span ? showSpan(span) : "–", place: cell.place, given: span?.ranges ?? [] };
    }),
  );
  const remarks = [
    spans.some(({ guess }) => guess === "date") && "some recovered from dates",
    modified && "rolled with a bonus",
  ];
  const isModified = modified || isYes(scene.keys.modified);
  const fault = faultOf(
    values.flat().filter((value) => !value.given),
    spans,
    isModified ? undefined : die,
    top,
  );
  return { die: dieNode(die, top), modified, values, fault, remarks: remarks.filter((remark) => remark !== false) };
}

function faultOf(
  illegible: readonly TextNode[],
  spans: readonly Span[],
  die: Dice | undefined,
  header: Cell,
): Problem | undefined {
  if (illegible[1]) {
    const fact = `${amount(illegible.length, "cell")} among the ranges can't be read as rolls: ${listOf(illegible.slice(0, 3).map(({ value }) => quoted(value)))}${illegible[3] ? ", and more" : ""}.`;
    return error(
      illegible[0]!.place,
      "bad-value",
      fact,
      `Write a range in each, such as 7, 7-11 or 19+. If the column is not rolled, change its header.`,
    );
  }
  const [[low, high], [least, most]] = [coverOf(spans), die ? endsOf(die) : [-Infinity, Infinity]];
  if (spans.filter((span) => span.high > most || (span.low < least && span.low !== 0)).length > 1) {
    const fact = `The ranges run from ${low} to ${high}, but ${showDie(die!)} gives ${least} to ${most}.`;
    return error(
      header.place,
      "off-die",
      fact,
      `Correct the die, or write "${showDie(die!)} + bonus" if the roll takes one.`,
    );
  }
  if (spans.length < 4 || isChain(spans)) return undefined;
  const fix = 'Give each entry all of its rolls, as in 1-5 and 6-8. If the numbers are tallies, head them "Tallies".';
  return error(
    header.place,
    "gap",
    "These numbers were read as rolls, but they leave gaps or overlap throughout.",
    fix,
  );
}

/** The ranges of a column, with every guess checked against its neighbours. */
function checkedSpans(cells: readonly Cell[], problems: Problem[]): (Span | undefined)[] {
  const all = spansOf(cells);
  const [[low, high], lows] = [coverOf(all), new Set(all.map((span) => span.low))];
  const readingsOf = (cell: Cell | undefined): Span[] =>
    cell?.span?.guess === "date"
      ? rangesInDate(cell.bare).map((ends) => closedSpan(...ends))
      : spansOf(cell ? [cell] : []);
  let before: Span | undefined;
  return cells.map((cell, index) => {
    let { span } = cell;
    if (span?.guess === "date") {
      const next = readingsOf(cells.slice(index + 1, index + 9).find((other) => !isNil(other)));
      const fits = readingsOf(cell).find(
        (own) => (!before || follows(before, own)) && (!next[0] || next.some((other) => follows(own, other))),
      );
      const fact = `A spreadsheet has turned this range into the date ${quoted(cell.bare)}, and the rows around it don't show what it was.`;
      if (!fits)
        problems.push(
          error(
            cell.place,
            "date",
            fact,
            `Format the column as Text, and type the range again. It may have been ${showSpan(span)}.`,
          ),
        );
      span = { ...(fits ?? span), guess: "date" };
    } else if (span?.guess === "word" && lows.has(span.low + 1)) {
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

function fromTallies(table: Framed, scene: Scene, problems: Problem[]): Values {
  const { header, body, tallies = [], title } = table;
  const [first = body[0]![0]!] = header ?? [];
  const keyed =
    scene.keys.die ??
    (header && !tallies.length && /^(?:dice:|\d?d[\d%]+(?: |$))/i.test(first.bare) ? first : undefined);
  const die = keyed ? dieIn(keyed.bare) : tallies.length ? undefined : dieOfRows(table, scene);
  const named = !die && !tallies.length && dieToRoll("", `${title?.bare ?? scene.heading} `);
  if (named && endsOf(named)[1] % body.length) {
    const fact = `The title names a ${showDie(named)}, but there are ${amount(body.length, "entry", "entries")}, so another die was chosen.`;
    problems.push(
      warning(first.place, "ambiguous", fact, "Look for entries that are missing, or that wrap onto a second line."),
    );
  }
  if (scene.keys.tallies && scene.keys.tallies.bare !== "none" && !tallies.length)
    problems.push(
      error(
        scene.keys.tallies.place,
        "unknown-column",
        `There is no column ${quoted(scene.keys.tallies.bare)}.`,
        'Write its header, its number, or "none".',
      ),
    );
  const remarks: string[] = [];
  const values = tallies.map((column) => {
    const cells = columnOf(body, column);
    const isRarity = holds(cells, rarityOf, 0.5);
    if (isRarity) remarks.push("common, uncommon, rare and very rare as tallies of 8, 4, 2 and 1");
    return wholeTallies(header?.[column], cells, isRarity ? rarityOf : amountOf, scene, problems).map(
      (tally, row): TextNode => {
        const node = textNode(String(tally ?? cells[row]!.bare), cells[row]!.place);
        return tally === undefined || tally > 999_999_999 ? node : Object.assign(node, { given: tally });
      },
    );
  });
  const [bad, second] = values.flat().filter((value) => value.given === undefined);
  const fault =
    second &&
    error(
      bad!.place,
      "bad-value",
      `${quoted(bad!.value)}, ${quoted(second.value)} and their like can't be read as tallies.`,
      'Write a number in each cell of the column, or put "tallies: none" on a line above the table.',
    );
  return { die: dieNode(die, keyed ?? first), values, remarks, fault };
}

/** Whole numbers in the same proportions. */
function wholeTallies(
  header: Cell | undefined,
  cells: readonly Cell[],
  valueOf: typeof amountOf,
  scene: Scene,
  problems: Problem[],
): (number | undefined)[] {
  const amounts = cells.map((cell) => (valueOf === rarityOf && !isNil(cell) ? rarityOf(cell) : amountOf(cell)));
  let scale = 1;
  for (const [top, bottom] of amounts.filter((amount) => amount !== undefined)) {
    const needed = bottom / commonDivisor(top, bottom);
    scale = Math.min(1e6, (scale * needed) / commonDivisor(scale, needed));
  }
  const tallies = amounts.map((amount) => amount && Math.round((amount[0] * scale) / amount[1]));
  const rise = tallies.every((tally, row) => tally! > (tallies[row - 1] ?? 0));
  let isRunning = rise && isYes(scene.keys.totals);
  if (isRunning === undefined && tallies[2] && [1, 100].includes(totalOf(cells.slice(-1)))) {
    // A weight can be anything, but a chance of 100% leaves nothing for the other entries.
    isRunning = /chance|prob|percent|%/i.test(`${header?.bare} ${cells[0]!.bare}`);
    const [running, own] = [
      { label: "running totals", keyLine: "totals: true" },
      { label: "each entry's own share", keyLine: "totals: false" },
    ];
    problems.push(ambiguity(scene.place, isRunning ? running : own, isRunning ? own : running));
  }
  if (isRunning) return tallies.map((tally, row) => tally! - (tallies[row - 1] ?? 0));
  const total = cells.some((cell) => cell.bare.endsWith("%")) ? totalOf(cells) : 100;
  const fact = `The percentages${header ? ` under ${quoted(header.bare)}` : ""} total ${Number(total.toFixed(2))}%, so they were read as shares of that.`;
  if (Math.abs(total - 100) > 1)
    problems.push(
      warning(
        (header ?? cells[0]!).place,
        "percentages",
        fact,
        "Make them total 100%, with an entry for nothing if need be.",
      ),
    );
  return tallies;
}
