import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { creaturesOf } from "../../scripts/core/book/creatures.ts";
import { printDocument } from "../../scripts/core/render/documents.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { built } from "../support/books.ts";
import { readPdf } from "../support/pdf.ts";
import { load } from "../support/project.ts";

const bookIn = async (lang, files, more = "") =>
  bookOf(
    await load({
      "content/booklet.yaml": `lang: ${lang}\n${more}`,
      "tables/t.yaml": "die: d20\nentries: [2d6 Orks]",
      ...files,
    }),
  );
const printed = async (...project) => printDocument(new Renderer(await bookIn(...project)), "booklet");

describe("quotes", () => {
  it.each([
    ["de", "Er sagt „<em>Halt</em>“ und geht’s an."],
    ["de-CH", "Er sagt «<em>Halt</em>» und geht’s an."],
    ["fr", "Er sagt «\u00A0<em>Halt</em>\u00A0» und geht’s an."],
    ["es", "Er sagt «<em>Halt</em>» und geht’s an."],
    ["it", "Er sagt «<em>Halt</em>» und geht’s an."],
    ["pt-BR", "Er sagt “<em>Halt</em>” und geht’s an."],
    ["pt-PT", "Er sagt «<em>Halt</em>» und geht’s an."],
    ["en", "Er sagt &quot;<em>Halt</em>&quot; und geht's an."],
  ])("are those of %s", async (lang, expected) => {
    expect(await printed(lang, { "content/a.md": `Er sagt "*Halt*" und geht's an.` })).toContain(expected);
  });

  it("leave feet, inches and code alone", async () => {
    const html = await printed("de", { "content/a.md": `Nur 5' 6" hoch: \`"2d6"\`` });
    expect(html).toContain("Nur 5' 6&quot; hoch: <code>&quot;2d6&quot;</code>");
  });
});

it("spells dice with the language's letter, unless `words` says otherwise", async () => {
  const files = {
    "tables/t.yaml": "die: d20\nentries: [2d6 Orks, 1d4+1 Elche im Feld20]",
    "content/a.md": "Wirf d% oder 4d6kh3.",
  };
  const text = async (...more) => (await printed("de", files, ...more)).replace(/<[^>]*>|\s/g, " ");
  for (const die of ["W20", "2W6", "1W4+1", "W%", "4W6kh3", "Feld20"]) expect(await text()).toContain(` ${die}`);
  expect(await text("words: { d20: d20 }")).not.toMatch(/W[\d%]/);
});

it.each([
  [
    "de",
    ["Zombies", "Öger", "Orks", "der Abt", "Straßen", "Strauße"],
    "A:der Abt O:Öger O:Orks S:Straßen S:Strauße Z:Zombies",
  ],
  ["es", ["ogros", "ñus", "nutrias", "los árboles"], "A:los árboles N:nutrias Ñ:ñus O:ogros"],
  ["fr", ["ours", "œufs", "l'éclaireur", "elfes"], "E:l'éclaireur E:elfes O:œufs O:ours"],
  ["sv", ["älgar", "zebror", "apor"], "A:apor Z:zebror Ä:älgar"],
])("sorts the index as %s does", async (lang, names, expected) => {
  const book = await bookIn(lang, {
    "tables/t.yaml": `entries: ${JSON.stringify(names.map((name) => `1d4 ${name}`))}`,
  });
  expect(
    creaturesOf(book)
      .map(({ letter, name }) => `${letter}:${name}`)
      .join(" "),
  ).toBe(expected);
});

it("hyphenates in print, and leaves every word that it doesn't break whole in the PDF", async () => {
  const words = "Schattenwaldläufer Ungeheuerbeschwörerinnen Tavernenkellereingang Donaudampfschifffahrt. ".repeat(60);
  const folder = built(
    { "content/booklet.yaml": "lang: de", "content/a.md": words, "tables/t.yaml": "entries: [Aale]" },
    "--only",
    "booklet",
  );
  const { pages } = await readPdf(join(folder, "dist/booklet.pdf"));
  const lines = pages.flatMap(({ runs }) => runs.map(({ text }) => text));
  expect(lines.filter((line) => /\p{L}-$/u.test(line)).length).toBeGreaterThan(5);
  expect(lines.filter((line) => /\u00AD|\p{L}-\p{Ll}/u.test(line))).toEqual([]);
  const body = pages.flatMap(({ runs }) =>
    runs.filter(({ size }) => size === runs.find(({ text }) => text.includes("Schatten"))?.size),
  );
  expect(
    body
      .map(({ text }) => text)
      .join(" ")
      .replaceAll("- ", ""),
  ).toContain(words.trim());
});
