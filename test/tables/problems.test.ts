import fc from "fast-check";
import { expect, it } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { compileDefinitions } from "../../scripts/core/compile/definitions.ts";
import { nameAll, Names } from "../../scripts/core/compile/names.ts";
import { readTableFile } from "../../scripts/core/read/file.ts";
import { printDocument } from "../../scripts/core/render/documents.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { siteOf } from "../../scripts/core/site/site.ts";
import { sayWith } from "../../scripts/core/words/say.ts";
import { chartOf } from "../support/books.ts";
import { load, problemsIn } from "../support/project.ts";

const t = (yaml, more = {}) => ({ "tables/t.yaml": yaml, ...more });
const withBase = (yaml) => t(yaml, { "tables/a.yaml": "entries: [x]" });
const aliases = Array.from(
  { length: 9 },
  (_, level) => `k${level + 1}: &k${level + 1} [${Array(9).fill(`*k${level}`).join(", ")}]`,
);

const CASES = {
  "a gap": t("die: d20\nentries:\n  - 1-11: Bog witch\n  - 13-20: Eels\n"),
  "a gap at each end": t("die: d%\nentries:\n  - 05-90: Gulls\n"),
  "an overlap in a column": t(
    "entries:\n  - { name: a, roll: { day: 1-3, night: 1-4 } }\n  - { name: b, roll: { day: 4-6, night: 4-6 } }\n",
  ),
  "off the die, and backwards": t("die: d6\nentries:\n  - 3-1: a\n  - 4-7: b\n"),
  "a result that d66 lacks": t("die: d66\nentries:\n  - 11-66: a\n  - 27-30: b\n"),
  "too few tallies": t("die: d20\nentries:\n  - a: 10\n  - b: 7\n"),
  "too many tallies": t("die: d6\nentries:\n  - a: 4\n  - b: 3\n"),
  "more entries than faces": t("die: d4\nentries: [a, b, c, d, e]\n"),
  "tallies on a bell curve": t("die: 2d6\nentries:\n  - a: 6\n  - b: 5\n"),
  "an entry with no tallies": t("entries:\n  - a: 4\n  - b: 0\n"),
  "tallies among ranges": t("die: d6\nentries:\n  - 1-3: a\n  - b: 3\n"),
  "mistyped keys, values and links at once": t(
    "titel: X\ndie: d2O\nentries:\n  - nmae: a\n  - name: b\n    talies: 2\n  - name: '[[tt]]'\n    number: some\n",
  ),
  "an unknown key and a gap at once": t("die: d6\nentries:\n  - { name: a, roll: 1-5, colour: red }\n"),
  "a frequency check on another die": withBase("kind: frequency\ndie: d12\nevery: 1 day\nnormal: a\n"),
  "a group with no members": t("kind: group\n"),
  "a chart with no rows": t(
    `kind: chart\npages: ${JSON.stringify([..."abcdef"].map((title) => ({ title, rows: { flat: title === "a" ? "nope" : [] } })))}`,
  ),
  "a mistyped column": t(
    "entries:\n  - a: { day: 1, night: 1 }\n  - b: { day: 1, night: 1 }\n  - c: { day: 1, nigth: 1 }\n",
  ),
  "a key written twice": t("entries:\n  - name: a\n    name: b\n"),
  "text that needs quotes": t(
    "entries:\n  - **Ambush**\n  - { name: Beetle, giant }\n  - name: Ghost: wants: it\n  - [[t]] or not: 3\n",
  ),
  "a comment that cuts text": t("entries:\n  - Room #3 is locked\n  - fine # a real comment\n"),
  "a tab": t("entries:\n\t- a\n"),
  "no entries": t("title: Empty\n"),
  "a special entry that is early and common": t("entries:\n  - { name: Special, special: true, tallies: 3 }\n  - a\n"),
  advice: t(
    "die: d4\nentries:\n  - { name: rats, cr: 0, number: 1d6 }\n  - { name: ogre, cr: 2, tallies: 2 }\n  - bats\n",
    { "content/booklet.yaml": "advice: true" },
  ),
  "an id written twice": t("id: x\nentries: [a]\n---\nid: X\nentries: [b]\n"),
  "a link that could mean two": t("entries: ['[[forest]]']", {
    "tables/n/forest.yaml": "entries: [a]",
    "tables/s/forest.yaml": "entries: [b]",
  }),
  "a column that a linked table lacks": t("entries:\n  - '[[via]]': { day: 1, dusk: 1 }\n", {
    "tables/via.yaml": "entries: ['[[end]]']",
    "tables/end.yaml": "entries:\n  - a: { day: 1, night: 1 }",
  }),
  "a loop": { "tables/marsh.yaml": "entries: ['[[fen]]']", "tables/fen.yaml": "entries: ['[[marsh]]']" },
  "a loop that grows": t("entries: ['[[t]] and [[t]] and [[t]]', a]"),
  "only rolling again": t("entries: [{ name: twice, again: 2 }]"),
  "subtables of each other": t("id: a\nsubtable_of: b\nentries: [x]\n---\nid: b\nsubtable_of: a\nentries: [x]\n"),
  "a number pinned twice": t("id: a\nnumber: 3\nentries: [x]\n---\nid: b\nnumber: 3\nentries: [x]\n"),
  "a pool of two sizes": t("entries:\n  - { name: a, pool: 60 bandits }\n  - { name: b, pool: 50 bandits }\n"),
  "an unknown kind": t("kind: hexcrall\n"),
  "a frequency check": withBase("kind: frequency\nevery: 30 minutes\nnormal: a\nhard: b\ndc: { hard: 9 }\n"),
  "a hexcrawl": withBase(
    "kind: hexcrawl\non: 18-21\nareas:\n  - { name: Wood, density: x1 }\n  - { name: wood, density: NO }\n",
  ),
  "a quick fight": t("kind: quick-fight\nbands: { no cost: 20+, light: 12-19, heavy: 10 or less }\n"),
  "a dungeon": withBase(
    "kind: dungeon\nlevels: [a]\nmaster:\n  1:\n    - { roll: 01-50, level: 1 }\n    - { roll: 61-00, level: 2 }\n",
  ),
  "a wilderness": withBase(
    "kind: wilderness\nchance:\n  Wild: { normal: 108%, cautious: 4% }\nregions:\n  - { terrain: fen, table: a }\n",
  ),
  "a group": t("kind: group\nmembers:\n  - { name: boss, class: { Fighter: 01-40, Thief: 51-00 } }\n"),
  "a chart": t(
    chartOf(
      (page, row) => (page + row ? ["x"] : [{ name: "x", icon: "wolf-hed" }]),
      "terrain: { Hills: [flat, hihg] }",
    ),
  ),
  "settings and chapters": t("entries: [a]", {
    "content/booklet.yaml": "paper: a3\nwords: { Contnts: Inhalt }\nscreen:\n  panels:\n    - place: [nope]\n",
    "content/1.md": "---\ntitle: One\n---\nSee [[tt]].\n\n![[t]]\n![[t]]\n![[woods/]]\n\n![map](map.png)\n",
  }),
  "a file that is not read": t("entries: [a]", { "tables/old.xls": "x" }),
  "enormous dice": t(
    "entries:\n  - 101d6 rats\n  - { name: a, number: 1d1001 }\n---\ndie: d99999999\nentries: [a]\n---\nentries:\n  - 1-999999999: a\n",
  ),
  "aliases that multiply": t(`k0: &k0 [a, b]\n${aliases.join("\n")}\n`),
  "too many entries": t(`entries:\n${"  - a\n".repeat(10_001)}`),
  "too many values": t(`entries: [${"a,".repeat(400_000)}]`),
  "too many extra columns": t(
    `entries: ${JSON.stringify(Array.from({ length: 600 }, (_, index) => ({ name: "a", extra: { [index]: "b" } })))}`,
  ),
  "too many definitions": t("entries: [a]\n---\n".repeat(5001)),
  "too large a file": t(`note: ${"a".repeat(5 * 2 ** 20)}`),
};

it("says the fact, the place and the fix", async () => {
  const reports = [];
  for (const [name, files] of Object.entries(CASES)) {
    const problems = await problemsIn(files);
    expect(problems, name).not.toEqual([]);
    reports.push(`# ${name}\n${problems.join("\n")}\n`);
  }
  await expect(reports.join("\n")).toMatchFileSnapshot("./problems.txt");
});

it.each(Object.keys(CASES).filter((name) => name !== "too many definitions"))(
  "a draft with %s can still be shown",
  async (name) => {
    const renderer = new Renderer(bookOf(await load(CASES[name])));
    const pages = [...siteOf(renderer, {}).pages.values()].map((render) => render());
    for (const html of [...pages, printDocument(renderer, "booklet"), printDocument(renderer, "screen")])
      expect(html).not.toMatch(/undefined|NaN|\[object/);
  },
);

it("finds nothing wrong with a loop that has a way out, or with many links to one table", async () => {
  const many = Array.from({ length: 30 }, () => "[[a]]");
  const { problems } = await load(
    t(`entries: ${JSON.stringify([...many, "[[t]] and [[t]]"])}`, { "tables/a.yaml": "entries: ['[[t]]', x]" }),
  );
  expect(problems).toEqual([]);
});

it("gives a result or a located problem for any heap of keys and values", async () => {
  const words =
    "kind table frequency hexcrawl quick-fight dungeon wilderness group chart entries members name roll tallies die fit scale number class level levels master shift pages rows any areas density x1 table t bands light every normal again pool extra start chance regions constructor __proto__ 0 1 2 1-3 00 19+ -1 d6 2d6 d66 [[t]] *a `b".split(
      " ",
    );
  const word = fc.constantFrom(...words);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      word,
      fc.array(tie("value"), { maxLength: 4 }),
      fc.dictionary(word, tie("value"), { maxKeys: 4 }),
    ),
  }));
  const definition = fc.record(
    { kind: fc.constantFrom(...words.slice(1, 9)), entries: value, members: value, die: word, bands: value },
    { requiredKeys: [] },
  );
  await fc.assert(
    fc.asyncProperty(
      definition,
      fc.dictionary(word, value, { maxKeys: 2 }),
      fc.boolean(),
      async (known, more, isBare) => {
        const json = JSON.stringify({ ...more, ...known });
        const { parts, problems } = await readTableFile(
          "t.yaml",
          Buffer.from(isBare ? json.replaceAll('"', " ") : json),
        );
        const named = nameAll(
          parts.map((draft) => ({ draft, path: "t", isAlone: true })),
          problems,
        );
        const { definitions } = compileDefinitions(
          named,
          new Names(named),
          { advice: true, say: sayWith({}) },
          problems,
        );
        expect(definitions.size + problems.length).toBeGreaterThan(0);
        for (const problem of problems)
          expect(`${problem.file}:${problem.line}:${problem.column} ${problem.fact} ${problem.fix}`).toMatch(
            /^t\.yaml:[12]:\d+ (?!.*(undefined|NaN))/s,
          );
      },
    ),
    { seed: 4, numRuns: 3000 },
  );
});
