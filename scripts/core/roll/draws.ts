import type { Values } from "../procedures/inputs.ts";
import { rowsInReach, separateTables, table as rule } from "../procedures/table/rule.ts";
import type { PlayedEntry, PlayedTable } from "../tables/table.ts";
import { label } from "../words/say.ts";
import { rollEntry, rollText } from "./encounters.ts";
import { holdToStepLimit } from "./library.ts";
import { isActive, leftIn } from "./particulars.ts";
import type { Call } from "./recursion.ts";
import type { Rolling } from "./rolling.ts";
import { accompany, inside, type Scope } from "./scope.ts";

/** Throws that were refused are shown up to this many. The last card of a deck may take hundreds. */
const MOST_REFUSALS_SHOWN = 3;
const THROWS_IN_A_STEP = 50;

/** One of the tables that a roll is made of. */
interface Drawing {
  table: PlayedTable;
  values: Values;
  /** Which of a `separate` table's columns it is; 0 for the names. */
  part: number;
  /** Rows that must not come again. */
  given?: Set<string>;
  /** It is one of the rolls that an `again` called for. */
  ignoresAgain?: boolean;
}

export function* rollTable(
  table: PlayedTable,
  values: Values,
  scope: Scope,
  rolling: Rolling,
  given?: Set<string>,
): Call<string> {
  const tables = separateTables(table, values.column);
  const results: string[] = [];
  for (const [part, each] of tables.entries()) {
    const words = yield draw({ table: each, values, part, given }, scope, rolling);
    if (words) results.push(tables.length > 1 && each.heading ? `${each.heading}: ${words}` : words);
  }
  return results.join("; ");
}

/** A row's key among those dealt from a deck. */
function cardOf({ table, part }: Drawing, row: number): string {
  return `deck:${table.id}:${row}${part ? `:${part}` : ""}`;
}

/** Why a row can't stand, whatever a deck has dealt. */
function objectionTo(row: number, drawing: Drawing, scope: Scope, { drawn }: Rolling): string | undefined {
  const entry = drawing.table.entries[row]!;
  if (entry.again && drawing.ignoresAgain) return label("ignored");
  if (leftIn(entry.pool, drawn) < 1) return label("none left");
  if (!isActive(entry, scope)) return label("not active");
  return drawing.given?.has(cardOf(drawing, row)) ? label("already rolled") : undefined;
}

/** The rows that could be the result. */
function standing(drawing: Drawing, scope: Scope, rolling: Rolling): number[] {
  const { table, values } = drawing;
  return rowsInReach(table, values).filter(
    (row) => !table.entries[row]!.again && !objectionTo(row, drawing, scope, rolling),
  );
}

/** Rolls until a row stands. Gives words instead, if none can. */
function land(
  drawing: Drawing,
  scope: Scope,
  rolling: Rolling,
): { row: number; entry: PlayedEntry; column?: string } | string {
  const { table, values, given } = drawing;
  const { drawn, library, roll } = rolling;
  const decide = (): ReturnType<typeof rule.decide> => rule.decide(table, values, rolling.roller(scope));
  // Once every entry has been given, there is nothing to roll for.
  if (given?.size && !standing(drawing, scope, rolling).length) return "";
  const cards = table.deck ? standing(drawing, scope, rolling).map((row) => cardOf(drawing, row)) : [];
  if (cards.every((card) => drawn.has(card))) for (const card of cards) drawn.delete(card);
  let ruling = decide();
  for (let tries = 1; ; tries++) {
    const [[landed], row] = [ruling.next, Number(ruling.outcome)];
    if (!landed || !("entry" in landed)) return library.say("Nothing is listed");
    const isDealt = table.deck && drawn.has(cardOf(drawing, row));
    const objection = objectionTo(row, drawing, scope, rolling) ?? (isDealt && label("already drawn"));
    if (!objection) return { row, entry: landed.entry, column: landed.with.column };
    const step = roll.steps.at(-1)!;
    step.says += ` (${library.say(objection)})`;
    step.refused = true;
    if (tries === 1 && !standing(drawing, scope, rolling).length)
      return objection === "not active" ? library.say("Nothing is active") : library.say("Nothing is left");
    holdToStepLimit(tries / THROWS_IN_A_STEP);
    ruling = step.typed || tries <= MOST_REFUSALS_SHOWN ? decide() : rolling.strike(scope, tries, decide);
  }
}

function* draw(drawing: Drawing, scope: Scope, rolling: Rolling): Call<string> {
  const { table, part } = drawing;
  const landed = land(drawing, scope, rolling);
  if (typeof landed === "string") return landed;
  const { row, entry, column } = landed;
  const inner = inside(scope, table.id, 0, { column });
  inner.key += `#${row}/`;
  if (!entry.again) {
    drawing.given?.add(cardOf(drawing, row));
    if (table.deck) rolling.drawn.set(cardOf(drawing, row), 1);
    return yield part ? rollText(entry.text, inner, rolling) : rollEntry(entry, table, inner, rolling);
  }
  accompany(inner, entry.with);
  const again = { ...drawing, given: drawing.given ?? (entry.distinct && new Set<string>()), ignoresAgain: true };
  const results: string[] = [];
  for (let time = 0; time < entry.again; time++) results.push(yield draw(again, inside(inner, table.id, 0), rolling));
  return results.filter(Boolean).join("; ");
}
