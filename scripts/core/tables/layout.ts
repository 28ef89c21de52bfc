import { dequal } from "dequal";
import { D20, type Dice, showDie } from "../dice/dice.ts";
import { isFlat, resultsOf } from "../dice/distribution.ts";
import { amount, quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem, warning } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { limitBrokenByDie } from "../schema/fields.ts";
import { isSameName, nameKey } from "../text/slug.ts";
import type { OddsCell, OddsColumn } from "./columns.ts";
import { coveredRanges } from "./coverage.ts";
import type { Range } from "./ranges.ts";
import { DEFAULT_COLUMN } from "./table.ts";
import { dieForTallies, facesFor, type Fit, rangesFor, sum } from "./tallies.ts";
import { dieCovering, numberedAs } from "./written-ranges.ts";

/** What a table says about its die. `place` is that of `die`, or of the table. */
export interface DieChoice {
  die?: Dice;
  fit?: Fit;
  modified?: boolean;
  place: Place;
}

/** Ranges by column, then by entry. Each column has one more at its end: the faces left over for "Roll again". */
export interface DieLayout {
  die: Dice;
  dice?: Dice[];
  ranges: Range[][][];
}

const isWritten = (column: OddsColumn): boolean => column.cells.some((cell) => cell.roll);
const talliesOf = (column: OddsColumn): number[] => column.cells.map((cell) => cell.tallies ?? 0);
const whereIs = (column: OddsColumn): string => (column.name === DEFAULT_COLUMN ? "" : ` in the ${column.name} column`);

/** Lays a table's columns out on one die. */
export function layOut(columns: readonly OddsColumn[], choice: DieChoice, problems: Problem[]): DieLayout {
  const { die, fit } = chooseDie(columns, choice, problems) ?? {};
  if (!die) return { die: D20, ranges: columns.map(() => []) };
  const ranges = columns.map((column) => {
    if (!isWritten(column)) return fromTallies(column, { ...choice, die, fit }, problems) ?? [];
    const mixed = column.cells.filter((cell) => cell.tallies);
    problems.push(...mixed.map((cell) => mixedOdds(cell, column)));
    const rows = column.cells.map(({ name, roll = [], place }) => ({ name, roll, place }));
    // An entry without its range leaves a gap that is not a second mistake.
    return coveredRanges(
      rows,
      { die, modified: choice.modified, where: whereIs(column) },
      mixed.length ? [] : problems,
    );
  });
  return { die, ranges };
}

/** Lays each column out on the die that `dice` has for it, or else on one that suits it. */
export function layOutApart(
  columns: readonly OddsColumn[],
  dice: ReadonlyMap<string, DieChoice>,
  choice: DieChoice,
  problems: Problem[],
): DieLayout {
  const names = columns.map(({ name }) => name);
  for (const [name, { place }] of dice)
    if (!names.some((each) => isSameName(each, name))) {
      const fix = didYouMean(name, names, "Name the columns as the entries' tallies or ranges do.");
      problems.push(error(place, "unknown-column", `No entry has a column ${quoted(name)}.`, fix));
    }
  const own = new Map([...dice].map(([name, each]) => [nameKey(name), each]));
  const layouts = columns.map((column) => layOut([column], { ...choice, ...own.get(nameKey(column.name)) }, problems));
  const all = layouts.map(({ die }) => die);
  const areAlike = all.every((die) => dequal(die, all[0]));
  return { die: all[0]!, dice: areAlike ? undefined : all, ranges: layouts.flatMap(({ ranges }) => ranges) };
}

function chooseDie(
  columns: readonly OddsColumn[],
  choice: DieChoice,
  problems: Problem[],
): { die: Dice; fit?: Fit } | undefined {
  const written = columns.filter(isWritten).map((column) => column.cells.flatMap((cell) => cell.roll ?? []));
  if (!choice.die && !written.length) {
    const { die, fit } = dieForTallies(columns.map(talliesOf));
    return { die, fit: choice.fit ?? fit };
  }
  const die = choice.die ?? dieCovering(written);
  const limit = limitBrokenByDie(die);
  if (limit) {
    problems.push(
      error(
        choice.place,
        "limit",
        `These ranges need a ${die.notation}, which is past ${limit}.`,
        "Look for a mistyped range.",
      ),
    );
    return undefined;
  }
  if (!choice.die && (choice.modified || written.flat().some((range) => range.high === undefined))) {
    problems.push(
      warning(
        choice.place,
        "guessed-die",
        `These ranges don't show where the die ends; it is taken as ${showDie(die)}.`,
        `Name the die, such as "die: ${showDie(die)}".`,
      ),
    );
  }
  return { die: choice.modified ? die : numberedAs(die, written), fit: choice.fit };
}

function mixedOdds(cell: OddsCell, column: OddsColumn): Problem {
  const has = cell.isBare ? "has no range" : cell.roll ? "has both tallies and a range" : "has tallies";
  const fact = `${quoted(cell.name)} ${has}, but others${whereIs(column)} have ranges.`;
  return error(cell.place, "mixed", fact, 'Give every entry a "roll", or every entry "tallies".');
}

function fromTallies(
  column: OddsColumn,
  choice: DieChoice & { die: Dice },
  problems: Problem[],
): Range[][] | undefined {
  const { die, fit, place } = choice;
  const tallies = talliesOf(column);
  const [faces, entries, where] = [resultsOf(die).length, tallies.filter(Boolean).length, whereIs(column)];
  const refuse = (code: string, fact: string, fix: string): undefined =>
    void problems.push(error(place, code, fact, fix));
  if (!entries)
    return refuse("empty-column", `No entry has any tallies${where}.`, "Give one some, or remove the column.");
  if (!isFlat(die) && (entries !== faces || column.cells.some((cell) => !cell.isBare))) {
    const fact = `${showDie(die)} is a bell curve: its results are not equally likely, so it can't take tallies.`;
    return refuse(
      "bell-curve",
      fact,
      `Write a range for each entry, or list exactly ${faces} entries without tallies, one for each result.`,
    );
  }
  if (entries > faces) {
    const fact = `There are ${entries} entries${where}, but ${showDie(die)} has only ${amount(faces, "face")}.`;
    return refuse("too-many-entries", fact, 'Use a larger die, or leave "die" out to have one chosen.');
  }
  const shares = facesFor(tallies, faces, fit);
  if (shares) return rangesFor([...shares, faces - sum(shares)], die);
  const total = sum(tallies);
  const change =
    total < faces
      ? `Add ${amount(faces - total, "tally", "tallies")}`
      : `Remove ${amount(total - faces, "tally", "tallies")}`;
  const fits = `"fit: scale" to stretch them to the die, or "fit: reroll" ${total < faces ? "to roll again on the spare faces" : "with a larger die"}`;
  refuse(
    "tallies",
    `The tallies${where} total ${total}, which does not fill a ${showDie(die)}.`,
    `${change} to make ${faces}. Or write ${fits}.`,
  );
  // A draft still prints something near what was meant.
  return rangesFor(facesFor(tallies, faces, "scale")!, die);
}
