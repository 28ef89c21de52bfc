import type { Project } from "../compile/project.ts";
import { csvFiles } from "./csv.ts";
import { foundryFiles } from "./foundry.ts";
import { markdownFiles } from "./markdown.ts";
import { yamlFiles } from "./yaml.ts";

const FORMATS = { yaml: yamlFiles, csv: csvFiles, markdown: markdownFiles, foundry: foundryFiles };

/** The files of an export, from each one's relative path to its content. */
export function exportFiles(project: Project, format: keyof typeof FORMATS): Map<string, string> {
  return FORMATS[format](project);
}
