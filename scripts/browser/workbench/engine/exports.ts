import { exportFiles } from "../../../core/export/formats.ts";
import { tablesAsJson } from "../../../core/export/json.ts";
import { currentDraft } from "./draft.ts";
import { zipOf } from "./zips.ts";

export type ExportFormat = "json" | Parameters<typeof exportFiles>[1];

export async function exportZip(format: ExportFormat): Promise<Blob> {
  const { project } = await currentDraft();
  if (format !== "json") return zipOf(exportFiles(project, format));
  return zipOf([["tables.json", JSON.stringify({ tables: tablesAsJson(project) }, undefined, 2)]]);
}
