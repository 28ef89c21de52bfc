import { Output } from "../build/output.ts";
import { outputFolder } from "../disk/out-folder.ts";
import { loadProject } from "../disk/load.ts";
import { tablesAsJson } from "../../core/export/json.ts";
import { amount } from "../../core/problems/phrases.ts";
import { MANIFESTS } from "../../core/files/inputs.ts";
import { filesOnDisk } from "../disk/files.ts";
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
  const { exportFiles } = await import("../../core/export/formats.ts");
  const files = exportFiles(project, format);
  const output = new Output(outputFolder(filesOnDisk(path), out, `export-${format}`), MANIFESTS.export);
  await output.write(files);
  if (json) printJson({ out: output.path, files: [...files.keys()] });
  else print(`Wrote ${amount(files.size, "file")} to ${output.path}`);
}
