import { bookOf } from "../book/book.ts";
import { secretIds } from "../book/secret-list.ts";
import type { Project } from "../compile/project.ts";
import { csvFiles } from "./csv.ts";
import { foundryFiles } from "./foundry.ts";
import { markdownFiles } from "./markdown.ts";
import { yamlFiles } from "./yaml.ts";

const FORMATS = { yaml: yamlFiles, csv: csvFiles, markdown: markdownFiles, foundry: foundryFiles };

/** Chapters and parents are not exported, so what is secret only through them is marked itself. */
function withSecretsMarked(project: Project): Project {
  const definitions = new Map(project.definitions);
  for (const id of secretIds(bookOf(project))) {
    const definition = definitions.get(id);
    if (definition) definitions.set(id, { ...definition, secret: true });
  }
  return { ...project, definitions };
}

/** The files of an export, from each one's relative path to its content. */
export function exportFiles(project: Project, format: keyof typeof FORMATS): Map<string, string> {
  return FORMATS[format](withSecretsMarked(project));
}
