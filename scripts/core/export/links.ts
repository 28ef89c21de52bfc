import type { Project } from "../compile/project.ts";
import { parseDice } from "../dice/notation.ts";
import { escapeMarkdown } from "../read/inline.ts";
import { slug } from "../text/slug.ts";

// An escaped character and a code span are matched only to be passed over.
const LINK = /\\.|`[^`]*`|\[\[([^[\]|\n]+?)(?:\\?\|([^[\]\n]*))?\]\]/g;

/**
 * A text as it was written in `file`, with links that name ids: block ids and Foundry's ids mean nothing outside their
 * files. In an imported text, a link to nothing becomes its words.
 */
export function withOwnLinks(text: string, file: string, { names }: Pick<Project, "names">, imported: boolean): string {
  return text.replace(LINK, (written, target?: string, label?: string) => {
    if (!target || parseDice(target)?.terms.length) return written;
    const [meant, other] = names.meanings(target.trim(), file);
    if (!meant) return imported ? escapeMarkdown(label?.trim() || target.trim()) : written;
    return other || slug(target) === meant.id ? written : `[[${meant.id}${label ? `|${label}` : ""}]]`;
  });
}
