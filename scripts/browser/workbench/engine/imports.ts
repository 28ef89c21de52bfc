import type { Answer } from "../../../core/read/ambiguity.ts";
import { readTableFile } from "../../../core/read/file.ts";
import { isDraft } from "../../../core/read/reading.ts";
import { childOf } from "../../../core/schema/node.ts";
import { longForms } from "../../../core/tables/short-forms.ts";
import { extensionOfPasted } from "../book/arrange.ts";
import { packedFiles } from "../loading/packed.ts";
import { valueOf, type YamlMap } from "../yaml/values.ts";
import { currentDraft, held } from "./draft.ts";

/** The files that would take the place of an imported one. */
export async function converted(file: string): Promise<Map<string, string>> {
  const [{ yamlFiles }, { project }] = await Promise.all([import("../../../core/export/yaml.ts"), currentDraft()]);
  const [text] = yamlFiles({ ...project, sheets: project.sheets.filter((sheet) => sheet.file === file) }).values();
  return new Map(text ? [[file.replace(/\.\w+$/, ".yaml"), text]] : []);
}

export async function settled(file: string, answer: Answer): Promise<Map<string, string>> {
  return (await import("../../../core/read/settle.ts")).settle(file, held.get(file)!, answer);
}

/** Rows that were copied from a spreadsheet or a page, as the readers take them. */
export async function pastedRows(text: string): Promise<YamlMap[]> {
  const { parts } = await readTableFile(`pasted${extensionOfPasted(text)}`, new TextEncoder().encode(text));
  return parts.filter(isDraft).flatMap(({ node }) => longForms(childOf(node, "entries")).map(valueOf) as YamlMap[]);
}

export function sample(): Promise<Map<string, Uint8Array>> {
  return packedFiles("sample");
}
