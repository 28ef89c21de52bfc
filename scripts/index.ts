/** The table functions, for use from other programs. The Eleventy plugin is `tallybook/eleventy`. */
import { loadProject } from "./compile/project.ts";
import { showFraction } from "./dice/fraction.ts";
import { randomDice, seededDice, typedDice } from "./dice/sources.ts";
import { tablesAsJson } from "./export/json.ts";
import type { ExportedTable } from "./export/shapes.ts";
import type { Problem } from "./problems/problem.ts";
import { Refusal } from "./problems/refusal.ts";
import { settle } from "./procedures/inputs.ts";
import { definitionNamed, errorsSpoiling } from "./compile/request.ts";
import { appearancesOf } from "./roll/expected.ts";
import { rollDefinition } from "./roll/interpreter.ts";
import { inputsOf } from "./roll/library.ts";
import { oddsOf } from "./roll/odds.ts";
import type { Drawn } from "./roll/particulars.ts";
import type { Roll } from "./roll/recorder.ts";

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
    const given = Object.fromEntries(Object.entries(inputs).map(([name, value]) => [name, String(value)]));
    return [definition, settle(inputsOf(definition, project), given), project];
  };
  return {
    problems: project.problems,
    list: () => tablesAsJson(project),
    roll: (id, inputs, dice = []) => rollDefinition(...ask(id, inputs), typedDice(dice.map(String), chance), drawn),
    odds: (id, inputs) =>
      oddsOf(...ask(id, inputs)).map(({ name, chance }) => ({ name, chance: showFraction(chance) })),
    expected: (id, inputs) =>
      appearancesOf(...ask(id, inputs)).map(({ name, expected }) => ({ name, expected: showFraction(expected) })),
  };
}
