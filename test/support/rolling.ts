import { expect } from "vitest";
import { valuesAsked } from "../../scripts/core/compile/request.ts";
import { showFraction } from "../../scripts/core/dice/fraction.ts";
import { seededDice, typedDice } from "../../scripts/core/dice/sources.ts";
import { showProblem } from "../../scripts/core/problems/show.ts";
import { difficultyOdds } from "../../scripts/core/roll/difficulty.ts";
import { appearancesOf } from "../../scripts/core/roll/expected.ts";
import { rollDefinition } from "../../scripts/core/roll/interpreter.ts";
import { oddsOf } from "../../scripts/core/roll/odds.ts";
import { load } from "./project.ts";

/** Loads files from tables/ that must have no errors, and gives ways to play them. */
export async function play(tables) {
  const project = await load(
    Object.fromEntries(Object.entries(tables).map(([name, text]) => [`tables/${name}.yaml`, text])),
  );
  expect(project.problems.filter(({ severity }) => severity === "error").map(showProblem)).toEqual([]);
  const ask = (id, given = {}) => {
    const definition = project.definitions.get(id);
    const typed = Object.entries(given).flatMap(([name, value]) => [value].flat().map((each) => [name, String(each)]));
    return [definition, valuesAsked(definition, typed, project), project];
  };
  const noMoreDice = () => {
    throw new Error("The roll wanted more dice");
  };
  return {
    project,
    ask,
    /** Rolls with exactly these faces. */
    roll(id, faces, given, drawn = new Map()) {
      const queue = faces.map(String);
      const roll = rollDefinition(...ask(id, given), typedDice(queue, noMoreDice), drawn);
      expect(queue).toEqual([]);
      return roll;
    },
    rollMany(id, times, given) {
      const [request, dice, drawn] = [ask(id, given), seededDice(id), new Map()];
      return Array.from({ length: times }, () => rollDefinition(...request, dice, drawn));
    },
    odds: (id, given) =>
      Object.fromEntries(oddsOf(...ask(id, given)).map(({ name, chance }) => [name, showFraction(chance)])),
    /** The difficulties that can come up. */
    difficulty(id, given) {
      const { outcomes, isEstimate } = difficultyOdds(...ask(id, given));
      const possible = outcomes
        .filter(({ chance }) => chance.top)
        .map(({ name, chance }) => [name, showFraction(chance)]);
      return { ...Object.fromEntries(possible), ...(isEstimate && { isEstimate }) };
    },
    deep: (id, given) =>
      Object.fromEntries(appearancesOf(...ask(id, given)).map(({ name, expected }) => [name, showFraction(expected)])),
  };
}

/** A table whose every roll is this one entry. It takes one face of a d4. */
export const only = (name) => `entries:\n  - ${JSON.stringify(name)}\n`;
