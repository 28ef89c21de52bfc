import { type Dice, diceOf } from "../dice/dice.ts";
import { LIMITS } from "../problems/limits.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Problem } from "../problems/problem.ts";
import { didYouMean, nearest } from "../problems/suggest.ts";
import { checked } from "../schema/checked.ts";
import { childOf, mapNode, type Node, placeAt, textAt } from "../schema/node.ts";
import { isSameName } from "../text/slug.ts";
import { label } from "../words/say.ts";
import { adviceOn, specialWarnings } from "./advice.ts";
import { columnsOf, type EntryRow } from "./columns.ts";
import { compileHeading, compileLink, type Compiling, compileText } from "./compiling.ts";
import { compileEncounter, keepPoolsApart } from "./encounter.ts";
import { type DieChoice, layOut, layOutApart } from "./layout.ts";
import { withLeadingRolls } from "./leading-rolls.ts";
import { warnOfStrayDice } from "./stray-dice.ts";
import { entrySchema, tableSchema } from "./schema.ts";
import { longForms } from "./short-forms.ts";
import { DEFAULT_COLUMN, type Entry, type Heading, type Table } from "./table.ts";
import type { Fit } from "./tallies.ts";

const ROLL_AGAIN = label("Roll again");

/** What stands in a draft for a definition that can't be compiled. */
export function emptyTable(heading: Heading): Table {
  return { ...heading, kind: "table", die: diceOf(1, 1), columns: [DEFAULT_COLUMN], extras: [], entries: [] };
}

/** A table inside a procedure: a map like any table, or just its entries. */
export function compileInlineTable(node: Node, context: Compiling, defaults: { die: Dice; fit?: Fit }): Table {
  return compileTable(childOf(node, "entries") ? node : mapNode({ entries: node }, node.place), context, defaults);
}

export function compileTable(node: Node, context: Compiling, defaults: { die?: Dice; fit?: Fit } = {}): Table {
  const { problems } = context;
  const written = checked(tableSchema, node, problems, ["entries"]) ?? {};
  const heading = compileHeading(written, node, context);
  const nodes = longForms(childOf(node, "entries"));
  if (!nodes.length || nodes.length > LIMITS.entries) {
    problems.push(wrongSize(node, nodes.length, context.title));
    return emptyTable(heading);
  }
  const read = nodes.flatMap((entry): EntryRow[] => {
    const written = checked(entrySchema, entry, problems);
    return written ? [{ written, node: entry }] : [];
  });
  if (!read.length) return emptyTable(heading);
  const isByColumn = childOf(node, "die")?.kind === "map";
  const oneDie = isByColumn ? undefined : (written.die as Dice | undefined);
  const rows = context.isImported ? read : withLeadingRolls(read, oneDie, problems);

  // Where the die or some odds could not be read, complaints about the ranges would only echo that mistake.
  const isLegible =
    rows.length === nodes.length &&
    rows.every(hasLegibleOdds) &&
    (written.die || !textAt(node, "die")) &&
    (written.fit || !textAt(node, "fit"));
  const columns = columnsOf(rows, problems);
  const choice = { ...defaults, ...written, die: oneDie ?? defaults.die, place: placeAt(node, "die") };
  const { die, dice, ranges } = isByColumn
    ? layOutApart(columns, diceByColumn(written.die as Record<string, Dice>, node), choice, isLegible ? problems : [])
    : layOut(columns, choice, isLegible ? problems : []);
  const rangesAt = (index: number): Entry["ranges"] => ranges.map((column) => column[index] ?? []);
  const extras = [...new Set(rows.flatMap((row) => Object.keys(row.written.extra ?? {})))];

  if (extras.length * rows.length > LIMITS.cells) {
    problems.push(
      error(
        node.place,
        "limit",
        `The extra columns of ${quoted(context.title)} are past the limit of 250,000 cells.`,
        "Use the same few names in every entry.",
      ),
    );
    return emptyTable(heading);
  }

  const entries = rows.map((row, index): Entry => {
    const cells = columns.map((column) => column.cells[index]!);
    if (isLegible && !isKeptUnrolled(row) && cells.every((cell) => !cell.tallies)) {
      problems.push(
        error(
          cells[0]!.place,
          "never-rolled",
          `${quoted(row.written.name)} can never be rolled.`,
          "Give it a tally or a range, or remove it. To print it and never roll it, write a dash.",
        ),
      );
    }
    const tallies = cells.some((cell) => cell.tallies) ? cells.map((cell) => cell.tallies ?? 0) : undefined;
    return Object.assign(compileEntry(row, extras, context), { ranges: rangesAt(index), tallies });
  });
  keepPoolsApart(entries);
  const spare = rangesAt(rows.length);
  if (spare.flat().length)
    entries.push({ name: ROLL_AGAIN, text: [ROLL_AGAIN], again: 1, filler: true, ranges: spare, place: node.place });

  const table: Table = {
    ...heading,
    kind: "table",
    die,
    dice,
    columns: columns.map((column) => column.name),
    entries,
    heading: written.heading,
    extras,
    modified: written.modified || undefined,
    deck: written.deck || undefined,
    separate: written.separate || undefined,
    hidesDie: (entries.length === 1 && !written.die && !defaults.die && !rows[0]!.written.roll) || undefined,
    secretExtras: secretExtrasOf(written.secret_columns, extras, node, problems),
    parent: written.subtable_of && compileLink(written.subtable_of, placeAt(node, "subtable_of"), context).link,
    pinnedNumber: written.number,
  };
  problems.push(...specialWarnings(table), ...(context.advice ? adviceOn(table) : []));
  return table;
}

function diceByColumn(dice: Record<string, Dice> = {}, node: Node): Map<string, DieChoice> {
  return new Map(Object.entries(dice).map(([name, die]) => [name, { die, place: placeAt(node, "die", name) }]));
}

/** A range has its own checks, and a dash for every tally says that the row is only printed. */
function isKeptUnrolled({ written, node }: EntryRow): boolean {
  const tallies = childOf(node, "tallies");
  const cells = tallies?.kind === "map" ? tallies.pairs.map(([, value]) => value) : [tallies];
  return (
    written.roll !== undefined || cells.every((cell) => cell?.kind === "text" && /^[-–—]$/.test(cell.value.trim()))
  );
}

/** If the list can't be read, or a name in it is no column's, every column is secret: even a draft must not show one. */
function secretExtrasOf(
  names: readonly string[] | undefined,
  extras: readonly string[],
  node: Node,
  problems: Problem[],
): number[] | undefined {
  const isWritten = node.kind === "map" && node.pairs.some(([key]) => nearest(key.value, ["secret_columns"]));
  if (!isWritten) return undefined;
  const unknown = [...(names ?? []).entries()].filter(([, name]) => !extras.some((extra) => isSameName(extra, name)));
  for (const [index, name] of unknown) {
    const fix = didYouMean(name, extras, 'Only a column under "extra" can be secret.');
    problems.push(
      error(placeAt(node, "secret_columns", index), "unknown-column", `No entry has a column ${quoted(name)}.`, fix),
    );
  }
  const isSecret = (extra: string): boolean =>
    !names || unknown.length > 0 || names.some((name) => isSameName(name, extra));
  const secret = [...extras.keys()].filter((index) => isSecret(extras[index]!));
  return secret.length ? secret : undefined;
}

function wrongSize(node: Node, entries: number, title: string): Problem {
  const place = placeAt(node, "entries");
  if (entries)
    return error(
      place,
      "limit",
      `${quoted(title)} is past the limit of 10,000 entries in a table.`,
      "Split it into tables, and link to them.",
    );
  return error(
    place,
    "no-entries",
    `${quoted(title)} has no entries.`,
    'Write "entries:", and under it a line that starts with "- " for each.',
  );
}

/** An unknown key on an entry with no odds may be its odds, mistyped. */
function hasLegibleOdds({ written, node }: EntryRow): boolean {
  if (node.kind !== "map") return false;
  return node.pairs.every(([{ value: key }, odds]) => {
    if (key !== "tallies" && key !== "roll")
      return key in entrySchema.shape || (written.tallies ?? written.roll) !== undefined;
    if (odds.kind === "text" && !odds.value.trim()) return true;
    const read = written[key];
    return (
      read !== undefined &&
      (odds.kind !== "map" || odds.pairs.every(([name]) => !textAt(odds, name.value) || name.value in Object(read)))
    );
  });
}

function compileEntry(
  { written, node }: EntryRow,
  extras: readonly string[],
  context: Compiling,
): Omit<Entry, "ranges"> {
  const { special, again, icon, roams, active, lair } = written;
  const extra = extras.map((name) => compileText(written.extra?.[name] ?? "", placeAt(node, "extra", name), context));
  extra.forEach((text, index) => warnOfStrayDice(text, placeAt(node, "extra", extras[index]!), context));
  const encounter = compileEncounter(written, node, context);
  return Object.assign(encounter, {
    special: special || undefined,
    again,
    icon,
    roams,
    active,
    lair,
    extra: extra.length ? extra : undefined,
  });
}
