// Throws every face of every die, where nothing is rolled again, and compares the fractions.
import fc from "fast-check";
import { expect, it } from "vitest";
import { eachDie } from "../../scripts/core/dice/dice.ts";
import { add, fraction, showFraction, ZERO } from "../../scripts/core/dice/fraction.ts";
import { rollDefinition } from "../../scripts/core/roll/interpreter.ts";
import { play } from "../support/rolling.ts";

/** The chance of each difficulty, by counting through the faces as an odometer does. */
function difficultiesByForce(request) {
  const [chances, thrown] = [new Map(), []];
  do {
    let at = 0;
    const next = (size) => (thrown[at++] ??= { face: 1, size }).face;
    const { difficulty } = rollDefinition(...request, (dice) => ({ faces: eachDie(dice).map(next) }), new Map());
    const ways = thrown.reduce((product, { size }) => product * size, 1);
    chances.set(difficulty, add(chances.get(difficulty) ?? ZERO, fraction(1, ways)));
    while (thrown.length && thrown.at(-1).face++ === thrown.at(-1).size) thrown.pop();
  } while (thrown.length);
  return Object.fromEntries([...chances].map(([name, chance]) => [name, showFraction(chance)]));
}

const PLAIN = ["fog", "imp", "3 imps", "1d3 imps", "1d4-2 imps", "2-4 imps", "2d2kh1 imps", "1d2 gp"];
const LINKING = [
  "[[low]]",
  "1d2 [[low]]",
  "1d2x [[low]]",
  "2 imps led by [[low]]",
  "1d2 imps and 1d2x [[low]]",
  "[[band]]",
];

const entry = (names) =>
  fc.record({ name: fc.constantFrom(...names), cr: fc.constantFrom("1/8", "1/4", "1/2", "1", "1/4", undefined) });
const pair = (names) => fc.tuple(entry(names), entry(names));
const master = [
  { roll: "1", shift: 0, times: 2 },
  { roll: "2", shift: 0, times: "1/2" },
];

const project = fc.record({
  low: pair(PLAIN).map((entries) => ({ die: "d2", entries })),
  top: pair([...LINKING, ...LINKING, "1d3 imps"]).map((entries) => ({ die: "d2", entries })),
  band: fc
    .tuple(entry(PLAIN), entry(["[[low]]", "2 imps"]), fc.constantFrom(undefined, undefined, "30%"))
    .map(([first, second, chance]) => ({ members: [{ ...first, chance }, second] })),
  start: fc.constantFrom(
    { die: "d2", entries: ["[[top]]", "[[low]]"] },
    { kind: "dungeon", die: "d2", levels: ["top"], master },
  ),
});

it("gives each difficulty the very fraction that throwing every face does", async () => {
  const seen = new Set();
  const agrees = async (files, characters) => {
    const game = await play(Object.fromEntries(Object.entries(files).map(([id, each]) => [id, JSON.stringify(each)])));
    const byForce = difficultiesByForce(game.ask("start", { characters }));
    expect(game.difficulty("start", { characters })).toEqual(byForce);
    for (const name in byForce) seen.add(name);
  };
  await fc.assert(fc.asyncProperty(project, fc.constantFrom("2x1", "1,2,3", "4x2"), agrees), { seed: 15, numRuns: 40 });
  expect(seen.size).toBe(6);
});
