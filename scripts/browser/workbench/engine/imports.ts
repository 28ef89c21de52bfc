import type { Answer } from "../../../core/read/ambiguity.ts";
import { readTableFile } from "../../../core/read/file.ts";
import { isDraft } from "../../../core/read/reading.ts";
import { childOf } from "../../../core/schema/node.ts";
import { longForms } from "../../../core/tables/short-forms.ts";
import { extensionOfPasted } from "../book/arrange.ts";
import { packedFiles } from "../loading/packed.ts";
import { valueOf, type YamlMap } from "../yaml/values.ts";
import { held } from "./draft.ts";

/** Markdown with no table to roll in it. */
export async function isOnlyProse(file: string, bytes: Uint8Array): Promise<boolean> {
  const { parts, problems } = await readTableFile(file, bytes);
  return !parts.some(isDraft) && !problems.length;
}

export async function settled(file: string, answer: Answer): Promise<Map<string, string>> {
  return (await import("./settle.ts")).settle(file, held.get(file)!, answer);
}

/** Rows that were copied from a spreadsheet or a page, as the readers take them. */
export async function pastedRows(text: string): Promise<YamlMap[]> {
  const { parts } = await readTableFile(`pasted${extensionOfPasted(text)}`, new TextEncoder().encode(text));
  return parts.filter(isDraft).flatMap(({ node }) => longForms(childOf(node, "entries")).map(valueOf) as YamlMap[]);
}

export function sample(): Promise<Map<string, Uint8Array>> {
  return packedFiles("sample");
}
