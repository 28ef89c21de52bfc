import { showDie } from "../../dice/dice.ts";
import { LIMITS } from "../../problems/limits.ts";
import { amount, listOf, quoted } from "../../problems/phrases.ts";
import { error, type Problem, warning } from "../../problems/problem.ts";
import { listNode, mapNode, type Node, textNode } from "../../schema/node.ts";
import type { Draft } from "../reading.ts";
import { isWide, spansOf } from "./columns.ts";
import { dieOfList, dieOfRanges, type TableDie, writtenDie } from "./die.ts";
import { distinct, entryOf, type Layout, layoutOf, mapOf } from "./entries.ts";
import { type Block, type Cell, columnOf, type Grid, isNil } from "./grid.ts";
import { dieIn, meaningOf, withoutDie } from "./headers.ts";
import { readRolls } from "./rolls.ts";
import { findTallyColumns, readTallies, tallyColumnName } from "./tallies.ts";

/** How likely each row is: for each column of odds, its name and a value for each row. */
interface Odds extends TableDie {
  key: "roll" | "tallies";
  columns: number[];
  names: string[];
  values: (string | undefined)[][];
  remarks: string[];
}

function fromColumns(what: string, { header }: Block, columns: readonly number[]): string {
  const names = columns.map((column) => header?.[column]!.bare || column + 1);
  return `${what} from ${header ? "the " : ""}column${columns.length > 1 ? "s" : ""} ${listOf(names)}`;
}

function oddsFromRanges(block: Block, grid: Grid, problems: Problem[]): Odds {
  const { header, body, rolls } = block;
  const columns = rolls.map((column) => readRolls(columnOf(body, column), problems));
  const headers = header ? rolls.map((column) => header[column]!) : [];
  const words = [grid.intro, ...block.notes.map((note) => note.bare), ...(header ?? []).map((cell) => cell.bare)];
  const fullest = columns.map(spansOf).reduce((a, b) => (b.length > a.length ? b : a));
  const wereDates = columns.some((cells) => cells.some((cell) => cell.span?.guess === "date"));
  return {
    ...dieOfRanges(
      fullest,
      headers,
      [grid.title, block.title].filter(Boolean).join("\n"),
      words.join("\n"),
      grid.earlierRoll,
    ),
    key: "roll",
    columns: rolls,
    names: rolls.map((column) => withoutDie(header?.[column]!.bare ?? "")),
    values: columns.map((cells) => cells.map((cell) => cell.span?.written ?? (isNil(cell) ? undefined : cell.bare))),
    remarks: [fromColumns("ranges", block, rolls), ...(wereDates ? ["some recovered from dates"] : [])],
  };
}

function oddsFromTallies(block: Block, grid: Grid, problems: Problem[]): Odds {
  const { header, body } = block;
  const columns = findTallyColumns(block);
  const [first] = header ?? [];
  if (columns.length && !header) {
    const fact = "This column of numbers has no header, so it was read as tallies.";
    problems.push(
      warning(
        body[0]![columns[0]!]!.place,
        "ambiguous",
        fact,
        'Add a first row that heads it "Tallies", "Roll" or "Number".',
      ),
    );
  }
  const headerDie = first && /^(?:dice:|1?d[\d%]+(?: |$))/i.test(first.bare) ? dieIn(first.bare) : undefined;
  const words = `${grid.intro ?? ""}\n${block.title ?? grid.title ?? ""}`;
  return {
    die: columns.length ? undefined : (headerDie ?? dieOfList(body.length, words)),
    key: "tallies",
    columns,
    names: columns.map((column) => (header ? tallyColumnName(header[column]!) : "")),
    values: columns.map((column) => readTallies(header?.[column], columnOf(body, column), problems)),
    remarks: [columns.length ? fromColumns("odds", block, columns) : "every entry equally likely"],
  };
}

/** What a reader of the file might take another way. */
function doubtsAbout({ header, body }: Block, odds: Odds, layout: Layout, grid: Grid): Problem[] {
  const doubts: Problem[] = [];
  const doubt = (cell: Cell, fact: string, fix: string): void =>
    void doubts.push(warning(cell.place, "ambiguous", fact, fix));
  const columns = layout.extras.map(([, column]) => column);
  if (!odds.columns.length) {
    const isNumber = (cell: Cell): boolean => isNil(cell) || cell.span !== undefined || cell.bare.endsWith("%");
    const unused = columns.find(
      (column) => meaningOf(header?.[column]) === "tallies" || columnOf(body, column).every(isNumber),
    );
    if (unused !== undefined) {
      const cell = header?.[unused] ?? body[0]![unused]!;
      const fact = `Every entry is equally likely: the column ${header ? "" : "that starts "}${quoted(cell.bare)} was not read as odds.`;
      doubt(cell, fact, 'If it gives the odds, head it "Tallies" over numbers, or "Roll" over ranges.');
    } else if (header && !grid.headed && !header.some((cell) => meaningOf(cell) ?? dieIn(cell.bare))) {
      const fact = `The row that starts ${quoted(header[0]!.bare)} was read as the header, not as an entry.`;
      doubt(header[0]!, fact, 'To be sure, head the column of entries "Name".');
    }
  } else if (header && columns.length && [layout.name, ...columns].every((column) => header[column]!.span)) {
    const fact = "These columns are headed by numbers. If a second die picks one of them, it is not rolled.";
    doubt(
      header[layout.name]!,
      fact,
      'Put a word in each header, such as "Level 1", or make each column a table and link to them.',
    );
  }
  if (odds.isGuess) {
    const fact = "No die is named, and the open-ended range doesn't show which one it is.";
    doubt((header ?? body[0]!)[odds.columns[0]!]!, fact, 'Head this column with the die, such as "d20" or "2d6".');
  }
  if (odds.isOdd) {
    const fact = "No die is named, and these ranges fill no usual one, so the die was taken from the ranges.";
    doubt((header ?? body[0]!)[odds.columns[0]!]!, fact, "Look for missing rows, or head this column with its die.");
  }
  if (odds.passedOver) {
    const die = showDie(odds.passedOver);
    const fact = `The words above name ${die}, but these ranges run past it, so the die was taken from the ranges.`;
    const fix = `Name the die just above the ranges, as "${die} + bonus" if the roll takes one.`;
    doubt((header ?? body[0]!)[odds.columns[0]!]!, fact, fix);
  }
  const nameless = body.find((row) => [layout.name, ...columns].every((column) => !row[column]!.text));
  if (nameless)
    doubt(
      nameless[layout.name]!,
      "This row has no text, so it is printed as a dash.",
      "Type its entry, or a dash if it has none.",
    );
  return doubts;
}

/** A block in the keys of a table file. */
export function draftOf(block: Block, grid: Grid, problems: Problem[]): Draft | undefined {
  const { header, body, notes } = block;
  const { place } = (header ?? body[0]!)[0]!;
  if (body.length > LIMITS.entries) {
    const fact = `This table has ${amount(body.length, "row")}, past the limit of 10,000 entries.`;
    problems.push(
      error(body[LIMITS.entries]![0]!.place, "limit", fact, "Split it into tables that link to each other."),
    );
    return undefined;
  }
  const odds = block.rolls.length ? oddsFromRanges(block, grid, problems) : oddsFromTallies(block, grid, problems);
  // A column of results may be all numbers, and rise as the rolls do.
  const isAllRolls = odds.columns.length > 1 && odds.columns.length === body[0]!.length;
  if (isAllRolls && !spansOf(columnOf(body, odds.columns.at(-1)!)).some(isWide))
    return draftOf({ ...block, rolls: block.rolls.slice(0, 1) }, grid, problems);
  const layout = layoutOf(block, odds.columns);
  if (!layout) {
    problems.push(
      error(
        place,
        "no-entries",
        "This table has numbers, but no text beside them.",
        "Add a column that says what each roll gives.",
      ),
    );
    return undefined;
  }
  problems.push(...doubtsAbout(block, odds, layout, grid));
  const names = distinct(odds.names, "Roll");
  const entries = body.map((row, index) => {
    const values = odds.columns.map((column, at) => textNode(odds.values[at]![index] ?? "—", row[column]!.place));
    const value = values.length > 1 ? mapOf(values.map((node, at) => [names[at]!, node])) : values[0];
    return entryOf(row, layout, { [odds.key]: value });
  });
  const text = (value: string | undefined | false): Node | undefined => (value ? textNode(value, place) : undefined);
  const heading = withoutDie(header?.[layout.name]!.bare ?? "");
  const node = mapNode(
    {
      title: text(block.title ?? grid.title),
      die: text(odds.die && writtenDie(odds.die)),
      modified: text(odds.modified && "true"),
      note: text(notes.map((note) => note.text).join(" ")),
      heading: text(!/^name$/i.test(heading) && heading),
      entries: listNode(entries, place),
    },
    place,
  );
  const remarks = [...odds.remarks, ...block.remarks, ...(odds.modified ? ["rolled with a bonus"] : [])];
  return { node, imported: true, understood: remarks.join(", ") };
}
