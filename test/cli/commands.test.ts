import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { load, loadAll } from "js-yaml";
import { beforeAll, describe, expect, it } from "vitest";
import { filesIn, makeProject, tallybook, writeFiles } from "../support/project.ts";

let cwd;
const run = (line) => tallybook(line.split(" "), { cwd });
const json = (line) => JSON.parse(run(`${line} --json`).stdout);

beforeAll(() => {
  cwd = makeProject({
    "tables/salt-marsh.yaml":
      "title: Salt Marsh\ndie: d20\nentries:\n  - { name: stirges, number: 2d4, tallies: 6 }\n  - '[[fen]]': 14",
    "tables/fen.yaml": "entries:\n  - deer: { day: 1 }\n  - owls: { day: 1, night: 1 }",
    "tables/road.yaml": "kind: frequency\nevery: 1 hour\nnormal: salt-marsh",
  });
});

describe("check", () => {
  it("says what it understood, and fails on errors, or on warnings with --strict", () => {
    const folder = makeProject({ "marsh.csv": "Result,Chance\neels,3\nowls,1\n", "t.yaml": "entries:\n  - Room #3" });
    expect(tallybook(["check", folder])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Marsh: d4, 2 entries, odds from the column Chance"),
    });
    expect(tallybook(["check", folder, "--strict"]).status).toBe(1);
    writeFiles(folder, { "t.yaml": "die: d8\nentries:\n  - 1-3: a\n  - 5-8: b" });
    const { status, stdout } = tallybook(["check", folder, "--json"]);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      1,
      {
        version: 1,
        problems: [
          {
            severity: "error",
            code: "gap",
            file: "t.yaml",
            line: 4,
            column: 5,
            message: expect.stringContaining("a roll of 4."),
          },
        ],
      },
    ]);
  });

  it("loads neither Eleventy nor Puppeteer", () => {
    const hook =
      "export function load(url, context, next) { return next(url, context).then((loaded) => { if (/@11ty|Page\\.printToPDF/.test(url + loaded.source)) throw new Error(url); return loaded; }); }";
    const register = `import { register } from "node:module"; register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});`;
    const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(register)}` };
    expect([["check"], ["build"]].map((args) => tallybook(args, { cwd, env }).status)).toEqual([0, 1]);
  });
});

it("exports JSON in the shape of the contract", () => {
  expect(JSON.parse(run("export --format json").stdout)).toMatchObject({
    version: 1,
    tables: [
      {
        id: "fen",
        number: "1",
        die: "d4",
        columns: ["day", "night"],
        entries: [{ name: "deer", ranges: { day: [[1, 2]], night: [] }, chance: { day: "1/2", night: "0/1" } }, {}],
      },
      {
        id: "salt-marsh",
        number: "2",
        title: "Salt Marsh",
        columns: ["default"],
        entries: [{ name: "stirges", ranges: { default: [[1, 6]] }, chance: { default: "3/10" } }, {}],
      },
    ],
  });
});

it("exports again over its own files, but not over one that was edited", () => {
  const folder = makeProject({ "tables/fen.yaml": "entries: [eels]" });
  const exported = () => tallybook(["export", folder, "--format", "yaml"]).status;
  expect([exported(), exported()]).toEqual([0, 0]);
  writeFiles(folder, { "export-yaml/fen.yaml": "mine" });
  expect([exported(), readFileSync(join(folder, "export-yaml/fen.yaml"), "utf8")]).toEqual([1, "mine"]);
});

describe("roll", () => {
  it("shows each step, and marks those that the typed dice did not cover", () => {
    expect(run("roll road --set factor=major --dice 12,3,1,4").stdout).toBe(`One check every 5 minutes
d20 = 12        Road: Normal, Salt Marsh
  d20 = 3         Salt Marsh: stirges
  2d4 = 5 (1, 4)  2d4 stirges: 5
→ 5 stirges
`);
    expect(json("roll road --dice 12,3 --seed 1").rolls).toMatchObject([
      {
        outcome: "normal",
        interval: "1 hour",
        creatures: [{ name: "stirges" }],
        steps: [{ die: "d20", faces: [12], total: 12 }, {}, { die: "2d4", random: true }],
      },
    ]);
  });

  it("repeats with a seed", () => {
    const [first, again, other] = ["a", "a", "b"].map(
      (seed) => json(`roll salt-marsh --times 50 --seed ${seed}`).rolls,
    );
    expect([first.length, first]).toEqual([50, again]);
    expect(first).not.toEqual(other);
  });

  it("goes on in spite of an error in a table that it can't reach", () => {
    const folder = makeProject({
      "a.yaml": "entries: [eels]",
      "b.yaml": "entries: ['[[c]]']",
      "c.yaml": "die: d6\nentries: [1-5: x]",
    });
    expect(["a", "b"].map((id) => tallybook(["roll", id, folder]).status)).toEqual([0, 1]);
  });
});

it("shows odds as fractions, percentages and bars", () => {
  expect(run("odds road").stdout).toBe(
    `Road\n  none     9/20      45%  ${"█".repeat(20)}\n  normal  11/20      55%  ${"█".repeat(24)}\n`,
  );
  expect(json("odds salt-marsh --deep --set time=night").outcomes).toEqual([
    { name: "stirges", expected: "3/10" },
    { name: "owls", expected: "7/10" },
  ]);
});

it.each([
  ["roll salt-mash", 'There is no table or procedure "salt-mash".\n  Did you mean "salt-marsh"?\n'],
  ["roll fen --dice 5", "A d4 can't show 5.\n  Its faces are 1 to 4.\n"],
  [
    "roll fen --dice 1,2",
    "The roll ended with 1 face unused: 2.\n  Give one face for each die, in the order rolled; a d% is one face.\n",
  ],
  [
    "odds fen --set level=2",
    'There is no input "level".\n  The inputs are:\n    column (or time): day or night\n    characters: how many and their level, such as 4x3, or each level, such as 3,3,4,5\n',
  ],
  [
    "check nowhere",
    'There is no file or folder "nowhere".\n  Check the path, or start a project with "tallybook init".\n',
  ],
  ["build --only poster", expect.stringContaining("The parts are site, booklet, folded, screen, chart, map, cards.")],
  ["frobnicate", expect.stringContaining("unknown command")],
])("exits 2 on wrong usage: %s", (line, stderr) => expect(run(line)).toEqual({ status: 2, stdout: "", stderr }));

describe("init", () => {
  it.each([[[]], [["--sample"]]])("%j starts a clean project, whose files an editor's schema accepts", (args) => {
    const folder = join(makeProject(), "new book");
    expect([tallybook(["init", folder, ...args]).status, tallybook(["check", folder, "--strict"]).status]).toEqual([
      0, 0,
    ]);
    const ajv = new Ajv({ strict: false });
    const validators = new Map();
    for (const file of filesIn(folder).filter((name) => name.endsWith(".yaml"))) {
      const text = readFileSync(join(folder, file), "utf8");
      const schema = join(folder, file, "..", /^# yaml-language-server: \$schema=(.*)/.exec(text)[1]);
      if (!validators.has(schema)) validators.set(schema, ajv.compile(JSON.parse(readFileSync(schema, "utf8"))));
      for (const document of loadAll(text)) expect(validators.get(schema)(document), file).toBe(true);
    }
    for (const wrong of ["titel: x", "entries: [{ name: a, talies: 1 }]"])
      for (const validate of validators.values()) expect(validate(load(wrong)), wrong).toBe(false);
  });

  it("never overwrites", () => {
    const folder = makeProject({ "content/booklet.yaml": "title: Mine" });
    expect(tallybook(["init", folder]).status).toBe(1);
    expect(filesIn(folder)).toEqual(["content/booklet.yaml"]);
  });
});
