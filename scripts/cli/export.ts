import { Output, outputFolder } from "../build/output.ts";
import { loadProject } from "../compile/project.ts";
import { tablesAsJson } from "../export/json.ts";
import { amount } from "../problems/phrases.ts";
import { MANIFESTS } from "../project/folder.ts";
import { print, printJson, stopsAt } from "./report.ts";

interface ExportOptions {
  format: "json" | "yaml" | "csv" | "markdown" | "foundry";
  out?: string;
  draft?: boolean;
  json?: boolean;
}

export async function exportTables(path: string, { format, out, draft, json }: ExportOptions): Promise<void> {
  const project = await loadProject(path);
  if (stopsAt(project.problems, { draft, json })) return;
  if (format === "json") return printJson({ tables: tablesAsJson(project) });
  const { exportFiles } = await import("../export/formats.ts");
  const files = exportFiles(project, format);
  const output = new Output(outputFolder(project.folder, out, `export-${format}`), MANIFESTS.export);
  output.stage(files, { keepsEdits: true })();
  if (json) printJson({ out: output.path, files: [...files.keys()] });
  else print(`Wrote ${amount(files.size, "file")} to ${output.path}`);
}
