import { bookOf } from "../../scripts/core/book/book.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { showProblem } from "../../scripts/core/problems/show.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { siteFiles } from "../../scripts/core/site/site.ts";
import { load } from "../support/project.ts";

function textOf(book) {
  const files = [...siteFiles(new Renderer(book), { pdfs: [] })];
  return files.map(([path, content]) => `${path}\n${typeof content === "string" ? content : ""}`).join("\n");
}

/** The names and text of all that each edition's site has, its print view included. Errors don't stop it, as in a draft. */
export async function editionsOf(files) {
  const project = await load(files);
  const whole = bookOf(project);
  return { problems: project.problems.map(showProblem), published: textOf(publicEdition(whole)), forGm: textOf(whole) };
}

/** The first places where a word shows, in any case. */
export function sightings(text, word = "hush") {
  return [...text.matchAll(new RegExp(word, "gi"))]
    .slice(0, 3)
    .map(({ index }) => text.slice(Math.max(0, index - 60), index + 40));
}
