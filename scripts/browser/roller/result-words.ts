import { element } from "../page/document.ts";

/** What was rolled with an encounter; a remark; or the stop before the next of several, as in "; Hex 5: ". */
const APART = /(\[[^[\]]+: [^[\]]+\];?|\([^()]+\)|;(?= [^;:,()[\]]{1,24}: ))/;

/** A result's text, marked so that what was met stands out, and each of several encounters has its own line. */
export function resultWords(text: string): (Node | string)[] {
  return text.split(APART).flatMap((part, at) => {
    if (at % 2 === 0) return part;
    if (part === ";") return [part, element("br", {})];
    return element("span", { className: part[0] === "[" ? "with" : "remarked" }, part);
  });
}
