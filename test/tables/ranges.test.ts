import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { distributionOf } from "../../scripts/core/dice/distribution.ts";
import { parseDice } from "../../scripts/core/dice/notation.ts";
import { tablesAsJson } from "../../scripts/core/export/json.ts";
import { layOut } from "../../scripts/core/tables/layout.ts";
import { parseRanges } from "../../scripts/core/tables/ranges.ts";
import { load } from "../support/project.ts";
import { play } from "../support/rolling.ts";

/** A table's die, then each entry's ranges in each column: `d6 1-2/- 3-6/1-6`. */
async function laidOut(yaml) {
  const [{ die, entries }] = tablesAsJson((await play({ t: yaml })).project);
  const show = (ranges) => ranges.map(([low, high]) => (low === high ? low : `${low}-${high}`)).join(",") || "-";
  return [die, ...entries.map(({ ranges }) => Object.values(ranges).map(show).join("/"))].join(" ");
}

const tallied = (head, ...tallies) =>
  `${head}\nentries:\n${tallies.map((each, index) => `  - e${index}: ${each}`).join("\n")}`;
const ranged = (head, ...ranges) =>
  `${head}\nentries:\n${ranges.map((each, index) => `  - { name: e${index}, roll: "${each}" }`).join("\n")}`;

describe("tallies", () => {
  it.each([
    [tallied("die: d20", 6, 5, 4, 4, 1), "d20 1-6 7-11 12-15 16-19 20"],
    [tallied("die: d20", 5, 3, 2), "d20 1-10 11-16 17-20"],
    [tallied("die: d%", 5, 1, 14), "d100 1-25 26-30 31-100"],
    [tallied("die: d20\nfit: reroll", 3, 2, 1), "d20 1-9 10-15 16-18 19-20"],
    [tallied("die: d20\nfit: scale", 1, 1, 1), "d20 1-7 8-14 15-20"],
    [tallied("die: d6\nfit: scale", 100, 1, 1), "d6 1-4 5 6"],
    [tallied("", 2, 1), "d6 1-4 5-6"],
    [tallied("", 4, 3), "d8 1-4 5-7 8"],
    [tallied("", 100, 50), "d1000 1-600 601-900 901-1000"],
    [tallied("", 400, 200), "d1000 1-667 668-1000"],
    [tallied("die: d66", 1, 2), "d66 11-26 31-66"],
    [tallied("die: d6", "{ day: 2, night: 1 }", "{ day: 0, night: 2 }"), "d6 1-6/1-2 -/3-6"],
    [tallied("", "{ Day: 1, night: 1 }", "{ day: 3, Night: 2 }"), "d12 1-3/1-4 4-12/5-12"],
    ["die: 2d2\nentries: [a, b, c]", "2d2 2 3 4"],
  ])("%j", async (yaml, expected) => expect(await laidOut(yaml)).toBe(expected));

  it("land every result of any die on exactly one entry, in the author's order", () => {
    const place = { file: "t", line: 1, column: 1 };
    const dice = fc.constantFrom(undefined, "d4", "d6", "d7", "d12", "d20", "d%", "d66", "d6-3", "d1000");
    const columns = fc.array(fc.tuple(fc.nat(60), fc.nat(3)), { minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(columns, dice, fc.constantFrom(undefined, "reroll", "scale"), (rows, written, fit) => {
        const problems = [];
        const cells = (index) => rows.map((row) => ({ name: "e", tallies: row[index], isBare: false, place }));
        const choice = { die: written && parseDice(written), fit, place };
        const { die, ranges } = layOut(
          [0, 1].map((index) => ({ name: String(index), cells: cells(index) })),
          choice,
          problems,
        );
        if (problems.length)
          return void expect(["tallies", "too-many-entries", "empty-column"]).toContain(problems[0].code);
        const { results } = distributionOf(die);
        ranges.forEach((column, index) => {
          expect(
            column.flat().flatMap(({ low, high }) => results.filter((total) => total >= low && total <= high)),
          ).toEqual(results);
          expect(rows.map((_, row) => column[row].length > 0)).toEqual(rows.map((row) => row[index] > 0));
        });
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

describe("written ranges", () => {
  it.each([
    [ranged("die: d%", "01-90", "91-00"), "d100 1-90 91-100"],
    [ranged("", "01–99", "00"), "d100 1-99 100"],
    [ranged("", "00-49", "50-99"), "d100 0-49 50-99"],
    [ranged("die: d10", "1-8", "9-0"), "d10 1-8 9-10"],
    [ranged("die: d6-3", "-2 - -1", "0-3"), "d6-3 -2--1 0-3"],
    [ranged("die: d6-3", "-2 to 0", "1+"), "d6-3 -2-0 1-3"],
    [ranged("die: d20\nmodified: true", "18 or less", "19+"), "d20 1-18 19-20"],
    [ranged("die: d6\nmodified: true", "0 or less", "1-6", "7-8"), "d6 0 1-6 7-8"],
    [ranged("die: d6", "1,6", "2–5"), "d6 1,6 2-5"],
    [ranged("", "2-5", "6-8", "9-12"), "2d6 2-5 6-8 9-12"],
    [ranged("", "11-26", "31-66"), "d66 11-26 31-66"],
    [ranged("", "4-6", "1-3"), "d6 4-6 1-3"],
  ])("%j", async (yaml, expected) => expect(await laidOut(yaml)).toBe(expected));

  it("give the odds of the die, not of the faces listed", async () => {
    const { odds, roll } = await play({
      bell: ranged("die: 2d6", "2-5", "6-8", "9-12"),
      digits: ranged("die: d66", "11-26", "31-66"),
      bonus: ranged("die: d20\nmodified: true", "18 or less", "19+"),
      zero: ranged("die: d%", "00-09", "10-99"),
    });
    expect(odds("bell")).toEqual({ e0: "5/18", e1: "4/9", e2: "5/18" });
    expect(odds("digits")).toEqual({ e0: "1/3", e1: "2/3" });
    expect(odds("bonus", { bonus: 3 })).toEqual({ e0: "3/4", e1: "1/4" });
    expect(roll("bonus", [20], { bonus: 3 })).toMatchObject({ text: "e1", steps: [{ faces: [20], total: 23 }] });
    expect(roll("zero", ["00"]).text).toBe("e0");
  });

  it("are numbers or nothing, whatever is typed", () => {
    const soup = fc.array(fc.constantFrom("0", "1", "20", "-", "–", "+", ",", " ", "or less", "to", "≤", ".", "x"), {
      maxLength: 8,
    });
    fc.assert(
      fc.property(soup, (parts) => {
        for (const { low = "0", high = "0" } of parseRanges(parts.join("")) ?? [])
          expect([low, high].map(Number).every(Number.isInteger)).toBe(true);
      }),
      { seed: 3, numRuns: 5000 },
    );
  });
});

describe("short forms", () => {
  const namesIn = async (yaml) =>
    (await play({ t: yaml, dragons: "entries: [wyrm]" })).project.definitions.get("t").entries.map(({ name }) => name);

  it("take what a person who is not a programmer types", async () => {
    const yaml =
      "entries:\n  - [[dragons]]\n  - [[Dragons|a wyrm, asleep]]: 2\n  - Ghost: wants its ring back\n  - treasure: 2\n  - NO\n  - orcs: 1\n    cr: 1/2\n";
    expect(await namesIn(yaml)).toEqual([
      "[[dragons]]",
      "[[Dragons|a wyrm, asleep]]",
      "Ghost: wants its ring back",
      "treasure",
      "NO",
      "orcs",
    ]);
  });

  it("keep the order of a map, even where its keys are numbers", async () => {
    expect(await namesIn("entries:\n  1-3: goblins\n  4: orcs\n  5-6: Ghost\n")).toEqual(["goblins", "orcs", "Ghost"]);
  });

  it("read the same when pasted from a web page or a chat", async () => {
    expect(await laidOut("```yaml\ndie:\u00a0d4\nentries:\n\u00a0 -\u00a0a: 3\n\u00a0 - b: 1\n```\n")).toBe("d4 1-3 4");
  });

  it("read the same from JSON, from anchors and with Windows line ends", async () => {
    expect(
      await laidOut('{"die":"d4","note":null,"entries":[{"name":"a","tallies":3},{"name":"b","tallies":1}]}'),
    ).toBe("d4 1-3 4");
    expect(await laidOut("\ufeffentries:\r\n  - &a { name: a, tallies: 3 }\r\n  - { <<: *a, name: b }\r\n")).toBe(
      "d6 1-3 4-6",
    );
  });
});

describe("a die for each column", () => {
  const entries = "[{ name: elk, roll: { day: 1-4, night: 2-6 } }, { name: owl, roll: { day: 5-6, night: 7-12 } }]";

  it("is rolled, and gives the odds, in that column", async () => {
    const { roll, odds, deep, project } = await play({ t: `die: { Day: d6, night: 2d6 }\nentries: ${entries}` });
    expect([roll("t", [5]).text, roll("t", [2, 3], { time: "night" }).text]).toEqual(["owl", "elk"]);
    expect([odds("t").elk, odds("t", { time: "night" }).elk]).toEqual(["2/3", "5/12"]);
    expect(deep("t", { time: "night" }).owl).toBe("7/12");
    expect(tablesAsJson(project)[0]).toMatchObject({ die: "d6", dice: { day: "d6", night: "2d6" } });
  });

  it("must name a column that the table has", async () => {
    const { problems } = await load({ "t.yaml": `die: { day: d6, nihgt: 2d6 }\nentries: ${entries}` });
    expect(problems).toMatchObject([{ code: "unknown-column", line: 1, fix: 'Did you mean "night"?' }]);
  });
});
