import { bookOf } from "../../scripts/core/book/book.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { compileProject } from "../../scripts/core/compile/project.ts";
import { filesInMemory } from "../../scripts/core/files/memory.ts";
import { documentNames, printDocument } from "../../scripts/core/render/documents.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { siteFiles } from "../../scripts/core/site/site.ts";

const unpacked = (files) =>
  filesInMemory(files.map(([path, base64]) => [path, Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));

/** The public site's pages and the GM's printed documents, made with core alone. */
export async function pagesOf(project, stock) {
  const book = bookOf(await compileProject(unpacked(project), unpacked(stock)));
  const site = [...siteFiles(new Renderer(publicEdition(book)))].filter(([path]) => path.endsWith(".html"));
  const documents = documentNames(book).map((name) => [name, printDocument(new Renderer(book), name)]);
  return Object.fromEntries([...site, ...documents]);
}
