import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arranged, extensionOfPasted, isWanted } from "../../scripts/browser/workbench/book/arrange.ts";
import { moveItem, renameKey, setValue, withoutDocument } from "../../scripts/browser/workbench/yaml/edit.ts";
import { addRows, moveRow, removeRow, rowsIn, setRow, setRows } from "../../scripts/browser/workbench/yaml/rows.ts";
import { nodeOf, valueAt, valueOf, valueWith } from "../../scripts/browser/workbench/yaml/values.ts";
import { nodeAt } from "../../scripts/core/schema/node.ts";

const ENTRIES = ["entries"];
const FEN = `# The wet part.
title:   'The Fen'  # for now
die: d20

entries:
  # Common.
  - frogs: 8 # loud
  - name: eels
    tallies: { day: 7, night: 2 }
  - a lantern
note: Check at dusk.
`;
const applied = (edit, text = FEN, index = 0) => edit({ text, index });
const tallied = (tallies) => (values) => ({ ...values, tallies });

describe("an edit changes only its own value", () => {
  it.each([
    ["a title", setValue(["title"], "Fen: North"), "'The Fen'", '"Fen: North"'],
    ["a die", setValue(["die"], "d%"), "d20", "d%"],
    ["a new key", setValue(["level"], "CR 1"), "dusk.\n", "dusk.\nlevel: CR 1\n"],
    ["a cleared key", setValue(["die"], undefined), "die: d20\n", ""],
    ["a renamed key", renameKey(["note"], "level"), "note:", "level:"],
    ["a short form", setRow(ENTRIES, 0, tallied("9")), "frogs: 8", "frogs: 9"],
    ["one column", setRow(ENTRIES, 1, tallied({ day: "7", night: "3" })), "night: 2", "night: 3"],
    ["a bare name", setRow(ENTRIES, 2, tallied("2")), "a lantern", "a lantern: 2"],
    ["a name", setRow(ENTRIES, 0, (values) => ({ ...values, name: "toads" })), "frogs", "toads"],
    [
      "new rows",
      addRows(ENTRIES, [{ name: "owls" }, { name: "bats", tallies: 2 }]),
      "lantern\n",
      "lantern\n  - owls\n  - bats: 2\n",
    ],
    ["a removed row", removeRow(ENTRIES, 2), "  - a lantern\n", ""],
  ])("%s", (_, edit, before, after) => expect(applied(edit)).toBe(FEN.replace(before, after)));

  it("moves a row with its comments", () => {
    const frogs = "  # Common.\n  - frogs: 8 # loud\n";
    expect(applied(moveRow(ENTRIES, 0, 2))).toBe(FEN.replace(frogs, "").replace("note:", `${frogs}note:`));
  });

  it("keeps every comment when every row changes", () => {
    expect(applied(setRows(ENTRIES, tallied({ day: 1, night: 1 }))).match(/#.*/g)).toEqual(FEN.match(/#.*/g));
  });

  it("leaves a file's other definitions alone", () => {
    const text = "entries: [a, b]\n---\n# Two.\nentries: [c, d]\n---\nentries: [e]\n";
    expect(applied(moveItem(ENTRIES, 0, 1), text, 1)).toBe(text.replace("c, d", "d, c"));
    expect(withoutDocument({ text, index: 1 })).toBe("entries: [a, b]\n---\nentries: [e]\n");
    expect(withoutDocument({ text, index: 0 })).toBe("# Two.\nentries: [c, d]\n---\nentries: [e]\n");
  });
});

const STYLES = [
  FEN,
  "entries:\n  frogs: 8\n  eels: 2\n",
  "entries: [frogs, {eels: 2}]\n",
  "entries:\n- 1-3: frogs\n- 4: eels",
  '{"entries": ["a", "b"]}',
  "title: x\n",
];
const words = fc.oneof(
  fc.constantFrom(
    "[[lair]]",
    "1d3 [[a|b]]",
    "7",
    "1-3",
    "a: b",
    "a #b",
    "*x*",
    "name",
    "note",
    "no",
    "~",
    "null",
    "- x",
    "a, b",
    "it's",
    '"q"',
    "{x}",
    "00",
  ),
  fc.string({ minLength: 1 }).map((text) => text.trim() || "x"),
);

it("reads back any rows as they were typed, in any style of file", () => {
  const row = fc.record(
    { name: words, tallies: fc.constantFrom("1", "12", { day: "1", night: "0" }), cr: words },
    { requiredKeys: ["name"] },
  );
  const steps = fc.array(fc.tuple(fc.constantFrom("add", "set", "move", "remove"), fc.nat(), fc.nat(), row), {
    maxLength: 6,
  });
  const read = (text) => rowsIn(nodeAt(nodeOf({ text, index: 0 }), "entries")).map(({ values }) => values);
  fc.assert(
    fc.property(fc.constantFrom(...STYLES), steps, (text, all) => {
      const rows = read(text);
      for (const [what, first, second, values] of all) {
        const [at, to] = [first % rows.length, second % rows.length];
        const edit =
          !rows.length || what === "add"
            ? (rows.push(values), addRows(ENTRIES, [values]))
            : what === "set"
              ? ((rows[at] = values), setRow(ENTRIES, at, () => values))
              : what === "move"
                ? (rows.splice(to, 0, ...rows.splice(at, 1)), moveRow(ENTRIES, at, to))
                : (rows.splice(at, 1), removeRow(ENTRIES, at));
        text = applied(edit, text);
        expect(read(text), text).toEqual(rows);
      }
    }),
    { seed: 20, numRuns: 400 },
  );
});

it("sets any value at any path, and keeps the comments", () => {
  const paths = fc.constantFrom(
    ["title"],
    ["note"],
    ["dc", "hard"],
    ["areas", 0, "name"],
    ["entries", 1, "tallies", "day"],
    ["entries", 0, "frogs"],
  );
  const values = fc.oneof(
    words,
    fc.tuple(words, words).map((lines) => lines.join("\n")),
    fc.array(words, { minLength: 1, maxLength: 3 }),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(paths, values), { maxLength: 4 }), (all) => {
      let [text, whole] = [FEN, valueOf(nodeOf({ text: FEN, index: 0 }))];
      for (const [path, value] of all) {
        [text, whole] = [applied(setValue(path, value), text), valueWith(whole, path, value)];
        expect(valueAt(valueOf(nodeOf({ text, index: 0 })), []), text).toEqual(whole);
        for (const comment of FEN.match(/#.*/g)) expect(text).toContain(comment);
      }
    }),
    { seed: 20, numRuns: 300 },
  );
});

describe("files that are opened", () => {
  const pathsOf = (...paths) => [
    ...arranged(new Map(paths.filter(isWanted).map((path) => [path, new Uint8Array()]))).files.keys(),
  ];

  it("are a project, without its builds and hidden files", () => {
    const given = ["tables/dist/a.csv", "content/1.md", "dist/index.html", "dist-gm/a.pdf", ".git/x", "../up.yaml"];
    expect(pathsOf(...given.map((path) => `mine/${path}`))).toEqual(["tables/dist/a.csv", "content/1.md"]);
  });

  it("or else loose", () => {
    expect(pathsOf("a.csv", "caves/b.md", "map.png", "booklet.yaml", "/etc/x.txt")).toEqual([
      "tables/a.csv",
      "tables/caves/b.md",
      "content/map.png",
      "content/booklet.yaml",
    ]);
  });

  it.each([
    ["Rat\t3\nWolf\t2", ".tsv"],
    ["Monster,Tallies\nRat,3\nWolf,2", ".csv"],
    ["| d4 | Foe |\n|---|---|\n| 1-4 | rats |", ".md"],
    ["1-3 rats, asleep\n4 a wolf, with 1,000 fleas", ".txt"],
  ])("%j is pasted as %s", (text, extension) => expect(extensionOfPasted(text)).toBe(extension));
});
