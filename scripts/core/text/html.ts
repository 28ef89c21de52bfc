import type { Link, Text } from "./pieces.ts";

/** Markup that is safe to put in a page as it is. Templates mark such values with `| safe`, and their names say so. */
export type Html = string;

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

export function escapeHtml(text: string): Html {
  return text.replace(/[&<>"']/g, (character) => ESCAPES[character]!);
}

export function textHtml(text: Text, linkHtml: (link: Link) => Html): Html {
  let html = "";
  for (const piece of text) {
    if (typeof piece === "string") html += escapeHtml(piece);
    else if ("link" in piece) html += linkHtml(piece);
    else if ("dice" in piece) html += escapeHtml(piece.written);
    else if ("code" in piece) html += `<code>${escapeHtml(piece.code)}</code>`;
    else if ("close" in piece) html += `</${piece.close}>`;
    else html += piece.href ? `<a href="${escapeHtml(piece.href)}">` : `<${piece.open}>`;
  }
  return html;
}
