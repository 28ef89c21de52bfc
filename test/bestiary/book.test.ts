// The bestiary in a built book: its chapter, its credit, the screen, and what is secret.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { built } from "../support/books.ts";
import { readPdf } from "../support/pdf.ts";
import { filesIn } from "../support/project.ts";
import { bestiaryOf, filesOf, SRD, tableOf } from "./support.ts";

const MANY =
  `aboleth acolyte ankheg ape archmage assassin azer baboon badger balor bandit basilisk bat behir berserker boar
  bugbear bulette camel cat centaur chimera chuul cloaker cockatrice commoner couatl crab wolf zombie`.split(/\s+/);
const SECRETS = ["Zzunused", "Zzlurker", "Zzflagged", "Zzfiled", "Zzplaced", "Zzalias", "Zzcomment", "Tarrasque"];
const screen = "screen:\n  panels:\n    - { title: Fen, place: [fen], stats: true }\n";

const FILES = filesOf(`${SRD}characters: 4x3\n${screen}`, {
  "content/1-start.md": "# Start\nSee [[own]].\n\n![[fen]]\n\n> [!secret]\n> ![[placed]]",
  own: `title: Fen Beasts\n${bestiaryOf(
    { name: "reed stalker", hp: "3d8+1", cr: "1", stats: { Morale: "8" }, text: "Stands still. %% Zzcomment %%" },
    { name: "Zzunused" },
    { name: "Zzlurker" },
    { name: "miller", secret: true, text: "Zzflagged" },
    { name: "Zzalias", plural: "villagers", secret: true },
  )}`,
  filed: `secret: true\n${bestiaryOf({ name: "mayor", stats: { Really: "Zzfiled" } })}`,
  placed: bestiaryOf({ name: "sexton", stats: { Really: "Zzplaced" } }),
  fen: `die: d8\n${tableOf("1d4 wolves", "2 reed stalkers", "[[band]]", "miller", "mayor", "sexton", "1d4 villagers", { name: "a child", creature: "Zzalias" })}`,
  band: "members: [2 goblins]",
  many: `die: d30\n${tableOf(...MANY)}`,
  vault: `secret: true\n${tableOf("Zzlurker", "tarrasque")}`,
});

let folder, booklet;
beforeAll(async () => {
  folder = built(FILES);
  booklet = await readPdf(join(folder, "dist", "booklet.pdf"));
});

it("has a stat block for each creature that it uses and no other, with the tables that it is on", () => {
  const from = booklet.bookmarks.findIndex(({ title }) => title === "Bestiary");
  const titles = booklet.bookmarks.slice(from + 1, from + MANY.length + 3).map(({ title }) => title.toLowerCase());
  expect(titles).toEqual([...MANY, "goblin", "reed stalker"].sort());
  expect(booklet.text).toMatch(/Bite\* \+4, 2d4\+2 piercing, DC 11 Str Tables 1, 2 /);
  expect(booklet.text).toContain("Stands still. Table 1");
  expect(booklet.text).toContain("See Fen Beasts");
});

it("gives the true page of each creature's block, as a link", () => {
  for (const name of ["aboleth", "chimera", "zombie"]) {
    const { page } = booklet.bookmarks.find(({ title }) => title.toLowerCase() === name);
    const table = booklet.pages.find(({ text }) => new RegExp(`\\d ${name} [\\d/]+ ${page}\\b`).test(text));
    expect(table?.links, name).toContain(page);
  }
});

it("prints each table's difficulty, and the SRD's attribution", () => {
  expect(booklet.text.match(/For 4 of level 3(?!,)/g)).toHaveLength(2);
  expect(booklet.text.replace(/\s+/g, " ")).toContain("it is low up to 600, moderate up to 900, high up to 1600");
  expect(booklet.text).toContain('material taken from the System Reference Document 5.1 ("SRD 5.1")');
});

it("puts stat lines on a panel, for its tables' creatures and their groups", async () => {
  const { text } = await readPdf(join(folder, "dist", "screen.pdf"));
  expect(text).toMatch(/Goblin AC 15 HP 7 \(2d6\).*Reed stalker HP 14 \(3d8\+1\) Morale 8.*Wolf AC 13/);
  expect(text).not.toContain("Aboleth");
});

it("has a secret creature, or one of secret tables alone, in no public file", async () => {
  const wordsIn = async (out) => {
    const texts = [];
    for (const file of filesIn(join(folder, out))) {
      const path = join(folder, out, file);
      texts.push(file, file.endsWith(".pdf") ? (await readPdf(path)).text : readFileSync(path, "utf8"));
    }
    const all = texts.join("\n").toLowerCase();
    return SECRETS.filter((word) => all.includes(word.toLowerCase()));
  };
  expect(await wordsIn("dist")).toEqual([]);
  expect(await wordsIn("dist-gm")).toEqual(SECRETS.filter((word) => !["Zzunused", "Zzcomment"].includes(word)));
});
