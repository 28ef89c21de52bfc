import fc from "fast-check";
import { expect, it } from "vitest";
import { toNumber } from "../../scripts/core/dice/fraction.ts";
import { seededDice } from "../../scripts/core/dice/sources.ts";
import { difficultyOdds } from "../../scripts/core/roll/difficulty.ts";
import { appearancesOf } from "../../scripts/core/roll/expected.ts";
import { rollDefinition } from "../../scripts/core/roll/interpreter.ts";
import { oddsOf } from "../../scripts/core/roll/odds.ts";
import { play } from "../support/rolling.ts";

const PROJECTS = 40;
const ROLLS = 800;
const TABLES = 4;

const rarely = (arbitrary, freq = 4) => fc.oneof({ arbitrary: fc.constant(undefined), weight: freq - 1 }, arbitrary);

// In a name, @ becomes a word of its own, and > a link to a later table.
const NAMES = [
  ...["@", "2 @", "1d4 @", "1d4-2 @", "2-5 @", "2d4kh1 @", "2d6 gp @", "1d3-1 @ and 1d2 imps", "1d3 @ led by >"],
  ...[">", "> and >", "1d3 >", "1d3x >", "2x >", "1d4-2x >", "a chest of 1d2x >", "1d2 @ and 1d2x >"],
];

const encounter = {
  name: fc.constantFrom(...NAMES),
  cr: fc.constantFrom("1/4", "1/2", "1", "1/8", "1/4", "2", undefined),
  pool: rarely(fc.constantFrom("1", "3", "5 bandits")),
  distinct: rarely(fc.constant(true), 2),
  treasure: rarely(fc.constantFrom("60% >", "50%"), 6),
  target: fc.nat(5),
};

const table = fc.record({
  entries: fc.array(
    fc.record({
      ...encounter,
      tallies: fc.constantFrom(1, 1, 2, 3),
      active: rarely(fc.constantFrom("day", "night")),
      extra: rarely(fc.record({ Mood: fc.constantFrom("calm", ">") }), 6),
    }),
    { minLength: 1, maxLength: 4 },
  ),
  again: rarely(fc.record({ again: fc.integer({ min: 1, max: 3 }), distinct: fc.boolean() }), 3),
  deck: rarely(fc.constant(true), 3),
  separate: rarely(fc.constant(true)),
  loops: rarely(fc.constant(true), 8),
});

const rows = { flat: "t0", any: "t1" };
const master = [
  { roll: "1-3", shift: 0, times: 2 },
  { roll: "4-6", shift: 1, times: "1/2" },
];
const STARTS = [
  [{ entries: ["[[t0]]"] }, {}],
  [{ entries: ["[[t0]] and [[t0]]", "1d2x [[band]]", "[[band]], then [[t1]]"] }, {}],
  [{ kind: "dungeon", die: "d6", levels: ["t0", "band"], master, treasure: ["t3"] }, { level: 1 }],
  [{ kind: "dungeon", die: "d6", levels: ["t0", "t1"], master, treasure: ["t3"] }, { level: 1 }],
  [{ kind: "hexcrawl", die: "d6", on: "3-6", areas: [{ name: "Fen", density: "x1", table: "t0" }] }, { density: 2 }],
  [{ kind: "frequency", every: "1 hour", normal: "t0", hard: "t1" }, { for: "3 hours" }],
  [
    { kind: "chart", fit: "scale", pages: [..."abcdef"].map((title) => ({ title, rows })) },
    { area: "1-2", terrain: "Flat", time: "night" },
  ],
];

const project = fc.record({
  tables: fc.array(table, { minLength: TABLES, maxLength: TABLES }),
  members: fc.array(fc.record({ ...encounter, chance: rarely(fc.constantFrom("25%", "70%"), 2) }), {
    minLength: 1,
    maxLength: 3,
  }),
  start: fc.constantFrom(...STARTS),
});

function filesOf({ tables, members, start }) {
  let words = 0;
  const filled = ({ target, ...written }, after) => {
    const link = after < TABLES - 1 ? `[[t${after + 1 + (target % (TABLES - 1 - after))}]]` : undefined;
    const own =
      link || !JSON.stringify(written).includes(">")
        ? written
        : { ...written, name: "1d2 @", treasure: undefined, extra: undefined };
    return JSON.parse(JSON.stringify(own).replaceAll(">", link).replace("@", `q${words++}q`));
  };
  const written = tables.map(({ entries, again, loops, ...keys }, index) => ({
    ...keys,
    entries: [
      ...entries.map((entry) => filled(entry, index)),
      ...(again ? [{ name: "Roll again", ...again }] : []),
      ...(loops && index === 0 ? [{ name: "[[t0]]" }, { name: `q${words++}q`, tallies: 6 }] : []),
    ],
  }));
  const files = { ...Object.fromEntries(written.map((each, index) => [`t${index}`, each])), start: start[0] };
  files.band = { members: members.map((member) => filled(member, 1)) };
  return Object.fromEntries(Object.entries(files).map(([id, each]) => [id, JSON.stringify(each)]));
}

/** The mean of what was seen is within five standard errors of the exact figure. */
function expectNear(seen, exact, what) {
  const mean = seen.reduce((sum, each) => sum + each, 0) / seen.length;
  const spread = seen.reduce((sum, each) => sum + (each - exact) ** 2, 0) / seen.length;
  const variance = Math.max(spread, exact < 1 ? exact * (1 - exact) : 0);
  if (exact === 0) expect(mean, what).toBe(0);
  else
    expect(Math.abs(mean - exact), what).toBeLessThanOrEqual(5 * Math.sqrt(variance / seen.length) + 3 / seen.length);
}

it("rolls as the exact odds say: outcomes, appearances and difficulty, with every feature mixed", async () => {
  const checked = { difficulty: 0, appearances: 0 };
  const agrees = async (drawn) => {
    const files = filesOf(drawn);
    const request = (await play(files)).ask("start", { ...drawn.start[1], characters: "4x2" });
    const dice = seededDice("agreement");
    const rolls = Array.from({ length: ROLLS }, () => rollDefinition(...request, dice, new Map()));
    const share = (test) => rolls.map((roll) => Number(test(roll)));

    for (const { name, chance } of drawn.start[0].kind ? oddsOf(...request) : [])
      expectNear(
        share(({ outcome }) => outcome === name),
        toNumber(chance),
        name,
      );

    const { outcomes, isEstimate } = difficultyOdds(...request);
    for (const { name, chance } of isEstimate ? [] : outcomes)
      expectNear(
        share(({ difficulty }) => difficulty === name),
        toNumber(chance),
        `${name} in ${JSON.stringify(files)}`,
      );
    checked.difficulty += Number(!isEstimate);

    // A group is one appearance, but a roll's text names its members too.
    const appearances = files.start.includes("band")
      ? []
      : appearancesOf(...request).filter((each) => !each.ignoresPools);
    for (const { name, expected } of appearances) {
      const word = /q\d+q/.exec(name)?.[0];
      if (!word || name.includes("imps")) continue;
      const pattern = new RegExp(`${word}(?!: none)`, "g");
      expectNear(
        share(({ text }) => text.match(pattern)?.length ?? 0),
        toNumber(expected),
        `${name} in ${JSON.stringify(files)}`,
      );
    }
    checked.appearances += Number(appearances.length > 0);
  };
  await fc.assert(fc.asyncProperty(project, agrees), { seed: 15, numRuns: PROJECTS, endOnFailure: true });
  expect(checked.difficulty).toBeGreaterThan(PROJECTS * 0.7);
  expect(checked.appearances).toBeGreaterThan(PROJECTS * 0.4);
});
