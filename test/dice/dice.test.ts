import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diceOf, eachDie, endsOf, totalOf } from "../../scripts/core/dice/dice.ts";
import { chanceOf, distributionOf } from "../../scripts/core/dice/distribution.ts";
import { fraction, showFraction, showPercent } from "../../scripts/core/dice/fraction.ts";
import { parseDice } from "../../scripts/core/dice/notation.ts";
import { randomDice, seededDice, typedDice } from "../../scripts/core/dice/sources.ts";

describe("notation", () => {
  it.each([
    ["1d20", "d20", 1, 20],
    ["D%", "d100", 1, 100],
    ["2W6", "2d6", 2, 12],
    ["d8 + d12", "d8+d12", 2, 20],
    ["1d4−1", "d4-1", 0, 3],
    ["d66", "d66", 11, 66],
    ["d666", "d666", 111, 666],
    ["1d6*10+1d6", "d66", 11, 66],
    ["3d6 × 1,000", "3d6*1000", 3000, 18000],
    ["(1d4+1)x10", "d4*10+10", 20, 50],
    ["d6-d6", "d6-d6", -5, 5],
    ["7", "7", 7, 7],
  ])("reads %s", (written, notation, low, high) => {
    const dice = parseDice(written);
    expect([dice.notation, endsOf(dice)]).toEqual([notation, [low, high]]);
  });

  it.each(["", "d", "d0", "0d6", "2d", "1 2", "d6+", "2d6 wolves", "d6*0"])("refuses %j", (written) => {
    expect(parseDice(written)).toBeUndefined();
  });

  it("reads back whatever it spells, and never throws", () => {
    const soup = fc.string({ unit: fc.constantFrom(..."0123456ddW%+-x*() ,"), maxLength: 12 });
    fc.assert(
      fc.property(soup, (written) => {
        const dice = parseDice(written);
        if (dice && !/d66/.test(dice.notation)) expect(endsOf(parseDice(dice.notation))).toEqual(endsOf(dice));
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});

describe("distributions", () => {
  it.each(["2d6", "d8+d12", "d66", "3d4*2-d6+1"])("of %s match a count of every throw", (written) => {
    const dice = parseDice(written);
    const throws = eachDie(dice).reduce(
      (all, size) => all.flatMap((faces) => Array.from({ length: size }, (_, face) => [...faces, face + 1])),
      [[]],
    );
    const totals = throws.map((faces) => totalOf(dice, faces));
    expect(distributionOf(dice).results).toEqual([...new Set(totals)].sort((a, b) => a - b));
    for (const total of new Set(totals)) {
      expect(chanceOf(dice, [{ low: total, high: total }])).toEqual(
        fraction(totals.filter((each) => each === total).length, totals.length),
      );
    }
  });

  it("stay exact past the precision of a float", () => {
    expect(showFraction(chanceOf(diceOf(30, 6), [{ low: 31, high: 31 }]))).toBe(`5/${6n ** 29n}`);
  });

  it("never show a possible thing as 0%", () => {
    expect([fraction(1, 5000), fraction(4999, 5000), fraction(0, 1)].map((chance) => showPercent(chance))).toEqual([
      "<0.1%",
      ">99.9%",
      "0%",
    ]);
  });
});

describe("sources", () => {
  const faces = (source, times, size) => Array.from({ length: times }, () => source(diceOf(1, size), "").faces[0]);

  it("repeat with a seed, and differ with another", () => {
    expect(faces(seededDice("a"), 20, 100)).toEqual(faces(seededDice("a"), 20, 100));
    expect(faces(seededDice("a"), 20, 100)).not.toEqual(faces(seededDice("b"), 20, 100));
  });

  it.each([
    ["seeded", seededDice("even")],
    ["random", randomDice()],
  ])("%s dice favour no face", (_, source) => {
    const counts = Array(20).fill(0);
    for (const face of faces(source, 100_000, 20)) counts[face - 1]++;
    // With 19 degrees of freedom, fair dice pass 90 less than once in ten billion runs.
    expect(counts.reduce((sum, count) => sum + (count - 5000) ** 2 / 5000, 0)).toBeLessThan(90);
  });

  it("read physical dice as they show, then go on at random", () => {
    const source = typedDice(["00", "0", "35", "2"], seededDice("rest"));
    expect(source(parseDice("d%"), "")).toEqual({ faces: [100], typed: true });
    expect(source(parseDice("d10"), "")).toEqual({ faces: [10], typed: true });
    expect(source(parseDice("d66"), "")).toEqual({ faces: [3, 5], typed: true });
    expect(source(parseDice("2d6"), "")).toMatchObject({ faces: [2, expect.any(Number)], typed: false });
    expect(() => typedDice(["7"], source)(parseDice("d6"), "")).toThrow("A d6 can't show 7.");
  });
});
