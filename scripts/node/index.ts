/** The table functions, for use from other programs. The Eleventy plugin is `tallybook/eleventy`. */
import { loadProject } from "./disk/load.ts";
import { showFraction } from "../core/dice/fraction.ts";
import { randomDice, seededDice, typedDice } from "../core/dice/sources.ts";
import { tablesAsJson } from "../core/export/json.ts";
import type { ExportedTable } from "../core/export/shapes.ts";
import type { Problem } from "../core/problems/problem.ts";
import { Refusal } from "../core/problems/refusal.ts";
import { definitionNamed, errorsSpoiling, valuesAsked } from "../core/compile/request.ts";
import { appearancesOf } from "../core/roll/expected.ts";
import { rollDefinition } from "../core/roll/interpreter.ts";
import { oddsOf } from "../core/roll/odds.ts";
import type { Drawn } from "../core/roll/particulars.ts";
import type { Roll } from "../core/roll/recorder.ts";

export { Refusal };
export type { ExportedTable, Problem, Roll };

/** What `--set` gives. */
export type Inputs = Record<string, string | number | boolean>;

/** A project's tables and procedures, secret ones included. A request that can't be met throws a `Refusal`. */
export interface Tables {
  problems: Problem[];
  /** Every table with its ranges and chances, as `export --format json` gives them. */
  list(): ExportedTable[];
  /** Pools are drawn down from one call to the next. `dice` are faces to use before random ones. */
  roll(id: string, inputs?: Inputs, dice?: readonly (number | string)[]): Roll;
  odds(id: string, inputs?: Inputs): { name: string; chance: string }[];
  expected(id: string, inputs?: Inputs): { name: string; expected: string }[];
}

/** Reads a project, a folder of tables or one file. With a `seed`, its rolls repeat. */
export async function openTables(path: string, { seed }: { seed?: string } = {}): Promise<Tables> {
  const project = await loadProject(path);
  const chance = seed === undefined ? randomDice() : seededDice(seed);
  const drawn: Drawn = new Map();
  const ask = (id: string, inputs: Inputs = {}): Parameters<typeof oddsOf> => {
    const definition = definitionNamed(id, project);
    const [error] = errorsSpoiling(definition, project);
    if (error) throw new Refusal(error.fact, error.fix, 1);
    const given = Object.entries(inputs).map(([name, value]): [string, string] => [name, String(value)]);
    return [definition, valuesAsked(definition, given, project), project];
  };
  return {
    problems: project.problems,
    list: () => tablesAsJson(project),
    roll: (id, inputs, dice = []) =>
      rollDefinition(...ask(id, inputs), typedDice(dice.map(String), chance, false), drawn),
    odds: (id, inputs) =>
      oddsOf(...ask(id, inputs)).map(({ name, chance }) => ({ name, chance: showFraction(chance) })),
    expected: (id, inputs) =>
      appearancesOf(...ask(id, inputs)).map(({ name, expected }) => ({ name, expected: showFraction(expected) })),
  };
}
