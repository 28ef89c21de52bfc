import { bookOf } from "../../scripts/core/book/book.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { printDocument } from "../../scripts/core/render/documents.ts";
import { siteFiles } from "../../scripts/core/site/site.ts";
import { load } from "../support/project.ts";

const ON_SITE = { href: (id) => `/${id}`, chapterHref: (slug) => `/chapters/${slug}`, assets: "/", paged: false };
const ON_PAPER = { href: (id) => `#${id}`, assets: "/", paged: true };

function editionOf(book) {
  const renderer = new Renderer(book);
  const passages = book.chapters.flatMap(({ blocks }) => blocks.filter((block) => "tokens" in block));
  const htmlFor = (medium) =>
    passages
      .map((passage) => renderer.passage(passage, medium))
      .join("")
      .replace(/>\n+/g, ">")
      .replace(/\n/g, " ");
  const files = () => siteFiles(renderer, { offline: false });
  return {
    book,
    html: htmlFor(ON_SITE),
    paper: htmlFor(ON_PAPER),
    files,
    printed: (name) => printDocument(renderer, name),
    /** The name and the text of every file of the site. */
    everything: () => [...files()].map(([path, body]) => `${path}\n${typeof body === "string" ? body : ""}`).join("\n"),
  };
}

/** Both editions of a project, or of one chapter's text, and its problems as `line code`. */
export async function editions(written) {
  const project = await load(typeof written === "string" ? { "content/a.md": written } : written);
  const book = bookOf(project);
  const problems = project.problems.map(({ line, code }) => `${line} ${code}`);
  return { gm: editionOf(book), players: editionOf(publicEdition(book)), problems, project };
}
