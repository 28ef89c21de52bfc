import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { readCampaign } from "../../scripts/core/campaign/file.ts";
import { makeProject, tallybook, writeFiles } from "../support/project.ts";

let cwd;
const run = (line) => tallybook(line.split(" "), { cwd });
const json = (line) => JSON.parse(run(`${line} --json`).stdout);

beforeAll(() => {
  cwd = makeProject({
    "content/booklet.yaml": "characters: 4x1",
    "tables/creatures.yaml": "kind: bestiary\ncreatures: [{ name: orc, hp: 1d8, cr: 1/2 }]",
    "tables/hills.yaml": "with: reaction\nentries: [1d4 orcs, '2x [[keep]]']",
    "tables/keep.yaml": "entries: [{ name: the king, pool: 1 }, rats: 3]",
    "tables/reaction.yaml": "die: 2d6\nmodified: true\nentries: { 6 or less: hostile, 7+: friendly }",
    "tables/road.yaml": "kind: frequency\nevery: 1 hour\nnormal: hills",
  });
});

it("tells an encounter that is ready to run", () => {
  const line = "roll hills --dice 1,2,4,5,8,3 --set reaction.bonus=2";
  expect(run(line).stdout).toMatch(
    /2d6: 9 \+ 2 = 11 \(4, 5\) .*→ 2 orcs\n {2}Reaction: friendly\n {2}orc: CR 1\/2; hp 8, 3\n {2}Difficulty: Low \(200 XP\)\n$/s,
  );
  const [roll] = json(`${line} --set characters=1x1`).rolls;
  expect(roll).toMatchObject({
    creatures: [{ hp: [8, 3], stats: { name: "orc", xp: 100 } }],
    xp: 200,
    difficulty: "beyond",
  });
  expect(roll.with).toEqual([{ id: "reaction", text: "friendly" }]);
});

it("gives the odds of each difficulty", () => {
  expect(json("odds hills --difficulty").outcomes.map(({ name, chance }) => `${name} ${chance}`)).toEqual([
    "none 1/2",
    "low 1/4",
    "moderate 1/8",
    "high 1/8",
    "beyond 0/1",
    "unrated 0/1",
  ]);
});

it("shows an expected number as a number", () => {
  expect(run("odds keep --deep").stdout).toMatch(/expected appearances per roll\n +rats +3\/4 +0\.75 /);
});

it("adds factors, and refuses any other input twice", () => {
  expect(json("roll road --set factor=major --set factor=concealment").rolls[0].interval).toBe("10 minutes");
  expect(run("roll road --set steps=1 --set steps=2")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("twice"),
  });
});

it("keeps pools and the log in a file, which a refused roll leaves alone", () => {
  const saved = () => readCampaign(readFileSync(join(cwd, "saves/game.json"), "utf8"));
  expect(json("roll keep --dice 1 --state saves/game.json").rolls[0].text).toBe("the king");
  expect(run("roll keep --dice 2,2 --state saves/game.json").status).toBe(2);
  expect(json("roll keep --dice 1,2 --state saves/game.json").rolls[0].text).toBe("rats");
  expect(saved()).toMatchObject({
    rolls: [{ id: "keep", text: "the king" }, { text: "rats" }],
    drawn: [["keep/the-king/", 1]],
  });
  expect(readdirSync(join(cwd, "saves"))).toEqual(["game.json"]);
});

it("never overwrites a file that is no saved log", () => {
  writeFiles(cwd, { "notes.txt": "my notes" });
  expect(run("roll keep --state notes.txt")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("notes.txt"),
  });
  expect(readFileSync(join(cwd, "notes.txt"), "utf8")).toBe("my notes");
});
