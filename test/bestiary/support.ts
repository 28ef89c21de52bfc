import { expect } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { seededDice, typedDice } from "../../scripts/core/dice/sources.ts";
import { showProblem } from "../../scripts/core/problems/show.ts";
import { encountersOf } from "../../scripts/core/procedures/kinds.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { rollDefinition } from "../../scripts/core/roll/interpreter.ts";
import { valuesFor } from "../../scripts/core/roll/library.ts";
import { load } from "../support/project.ts";

export const SRD = "bestiary: srd-5.1\n";
export const PAPER = { href: (id) => `#${id}`, assets: "", paged: true };

export const tableOf = (...entries) => `entries:\n${entries.map((entry) => `  - ${JSON.stringify(entry)}\n`).join("")}`;
export const bestiaryOf = (...creatures) => `kind: bestiary\ncreatures: ${JSON.stringify(creatures)}\n`;

/** A name with no ending is a YAML file of tables; one with a slash is a whole path. */
export function filesOf(settings, files) {
  const pathOf = (name) => (name.includes("/") ? name : `tables/${name}${name.includes(".") ? "" : ".yaml"}`);
  return {
    "content/booklet.yaml": settings,
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [pathOf(name), text])),
  };
}

/** Markup as it reads: a line for each row or paragraph, with bars between cells. */
export function reading(html) {
  return html
    .replace(/\s+/g, " ")
    .replace(/<\/t[dh]>(?=<t[dh])/g, " | ")
    .replace(/<\/(tr|p|li|h\d)>/g, "\n")
    .replace(/<[^>]*>/g, "")
    .replace(/&(nbsp|ensp);|\u00a0/g, " ")
    .replace(/&(#39|quot|lt|gt|amp);/g, (_, name) => ({ "#39": "'", quot: '"', lt: "<", gt: ">", amp: "&" })[name])
    .split("\n")
    .map((line) => line.replace(/ +/g, " ").trim())
    .filter(Boolean);
}

/** Loads a project that must have no errors. */
export async function open(settings, files) {
  const project = await load(filesOf(settings, files));
  expect(project.problems.filter(({ severity }) => severity === "error").map(showProblem)).toEqual([]);
  const book = bookOf(project);
  const html = (id, medium = PAPER) => new Renderer(book).definition(book.definitions.get(id), medium);
  return {
    project,
    book,
    html,
    printed: (id, medium) => reading(html(id, medium)),
    /** The name of the creature that each entry found. */
    found: (id) => encountersOf(project.definitions.get(id)).map(({ match }) => project.statBlocks.get(match)?.name),
    /** Rolls with these faces first, and then by chance. */
    roll(id, ...faces) {
      const definition = project.definitions.get(id);
      const dice = typedDice(faces.map(String), seededDice(id));
      return rollDefinition(definition, valuesFor(definition, {}, project), project, dice, new Map());
    },
  };
}
