import { type DocumentName, documentPrintedAs, DOCUMENTS } from "../../core/render/document-list.ts";

/** What `--only` chooses among. */
export type Part = "site" | (typeof DOCUMENTS)[DocumentName]["part"];
export const PART_NAMES: Part[] = ["site", ...new Set(Object.values(DOCUMENTS).map(({ part }) => part))];

/** Every file that a build writes is the site's, unless it is a document's PDF. */
export function partOf(file: string): Part {
  return documentPrintedAs(file)?.part ?? "site";
}
