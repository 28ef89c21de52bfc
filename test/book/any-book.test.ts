import { expect, it } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { errorsSpoiling } from "../../scripts/core/compile/request.ts";
import { toNumber } from "../../scripts/core/dice/fraction.ts";
import { seededDice } from "../../scripts/core/dice/sources.ts";
import { exportFiles } from "../../scripts/core/export/formats.ts";
import { tablesAsJson } from "../../scripts/core/export/json.ts";
import { isError } from "../../scripts/core/problems/problem.ts";
import { Refusal } from "../../scripts/core/problems/refusal.ts";
import { showProblem } from "../../scripts/core/problems/show.ts";
import { settle } from "../../scripts/core/procedures/inputs.ts";
import { documentNames, printDocument } from "../../scripts/core/render/documents.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { appearancesOf } from "../../scripts/core/roll/expected.ts";
import { rollDefinition } from "../../scripts/core/roll/interpreter.ts";
import { inputsOf } from "../../scripts/core/roll/library.ts";
import { oddsOf } from "../../scripts/core/roll/odds.ts";
import { firstValues } from "../../scripts/core/site/forms.ts";
import { siteOf } from "../../scripts/core/site/site.ts";
import { anyBook, SECRET_WORD } from "../support/any-book.ts";
import { load } from "../support/project.ts";

// Set BOOKS for a longer search.
const SEEDS = Array.from({ length: Number(process.env.BOOKS ?? 25) }, (_, seed) => seed);
/** A chart with no areas has no values to start from. */
const TYPED = { area: "1-2-3", terrain: "Downs" };
const SLIP = /.{0,60}(undefined|\bNaN\b|\[object Object\]|Infinity).{0,30}/;

function publishedText(book) {
  const renderer = new Renderer(book);
  const site = siteOf(renderer, {});
  const pages = new Map([...site.pages].map(([path, render]) => [path, render()]));
  const data = [...site.filesBeside(pages)].filter(([path]) => path.startsWith("data/"));
  const documents = documentNames(book, true).map((name) => printDocument(renderer, name));
  return [...pages.values(), ...data.map(([, text]) => text), ...documents].join("\n");
}

function playedText(definition, project, book) {
  const [dice, drawn] = [seededDice("play"), new Map()];
  try {
    const request = [definition, firstValues(definition, book) ?? settle(inputsOf(definition, book), TYPED), project];
    const odds = oddsOf(...request);
    expect(odds.reduce((sum, { chance }) => sum + toNumber(chance), 0)).toBeCloseTo(1);
    const rolls = Array.from({ length: 10 }, () => rollDefinition(...request, dice, drawn));
    const names = [...odds, ...appearancesOf(...request)].map(({ name }) => name);
    return [...names, ...rolls.flatMap(({ text, steps }) => [text, ...steps.map(({ says }) => says)])].join("\n");
  } catch (fault) {
    if (fault instanceof Refusal) return `${fault.message} ${fault.fix}`;
    throw fault;
  }
}

/** Takes a project through every command, as a draft if it has errors, and looks for slips in what they write. */
async function useWhole(files) {
  const project = await load(files);
  const book = bookOf(project);
  const edition = publicEdition(book);
  const published = publishedText(edition);
  const sound = [...project.definitions.values()].filter(
    (each) => project.sources.has(each.id) && !errorsSpoiling(each, project).length,
  );
  const written = [
    published,
    edition === book ? "" : printDocument(new Renderer(book), "booklet"),
    ...project.problems.map(showProblem),
    JSON.stringify(tablesAsJson(project)),
    ...["yaml", "csv", "markdown", "foundry"].flatMap((format) => [...exportFiles(project, format).values()]),
    ...sound.map((definition) => playedText(definition, project, book)),
  ];
  expect(SLIP.exec(written.join("\n"))?.[0]).toBeUndefined();
  expect(new RegExp(`.{0,80}${SECRET_WORD}`, "i").exec(published)?.[0]).toBeUndefined();
  return project;
}

it.each(SEEDS)("takes sound book %i through every command, and its tables through YAML and back", async (seed) => {
  const project = await useWhole(anyBook(seed));
  expect(project.problems.filter(isError).map(showProblem)).toEqual([]);
  const exported = [...exportFiles(project, "yaml")].map(([file, text]) => [`tables/${file}`, text]);
  const again = await load(Object.fromEntries(exported));
  expect(again.problems.filter(isError).map(showProblem)).toEqual([]);
  const rangesIn = (each) =>
    Object.fromEntries(
      tablesAsJson(each).map(({ id, entries }) => [id, entries.map(({ name, ranges }) => [name, ranges])]),
    );
  expect(rangesIn(again)).toEqual(rangesIn(project));
});

it.each(SEEDS)("takes spoiled book %i through every command as a draft", async (seed) => {
  const { definitions } = await useWhole(anyBook(seed, 1 + (seed % 12)));
  expect(definitions.size).toBeGreaterThan(0);
});
