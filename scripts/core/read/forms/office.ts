/** Workbooks and Word's documents are zips of XML. */

import { zipSync } from "fflate/browser";
import { LIMITS } from "../../problems/limits.ts";
import { error, type Problem, startOf } from "../../problems/problem.ts";
import { unzipWithin } from "../zip.ts";

export class PastLimit extends Error {}

export function partsOfOffice(bytes: Uint8Array, main: string): Map<string, string> {
  const parts = unzipWithin(bytes, LIMITS.unpackedBytes, (path) => /\.(?:xml|rels)$/.test(path));
  if (!parts) throw new PastLimit("50 MB when unpacked");
  if (![...parts.keys()].some((path) => path.startsWith(main))) throw new TypeError(`The zip has no ${main}`);
  return new Map([...parts].map(([path, part]) => [path, new TextDecoder().decode(part)]));
}

/** Why such a file could not be opened. */
export function unopened(file: string, fault: unknown): Problem {
  const [thing, form] = /docx$/i.test(file) ? ["document", ".docx"] : ["workbook", ".xlsx or CSV"];
  const past = fault instanceof PastLimit && `This ${thing} is past the limit of ${fault.message}.`;
  if (past) return error(startOf(file), "limit", past, "Save only the parts with tables.");
  const fact = `This is not a ${thing} that can be read: it is damaged, locked with a password, or of another kind.`;
  return error(startOf(file), "syntax", fact, `Open it, and save it as ${form} without a password.`);
}

/** A document of Word's as HTML, without its pictures and its hidden text. */
export async function htmlOfDocx(bytes: Uint8Array): Promise<string> {
  const isShown = (run: string): boolean => !/^<w:r[ >]/.test(run) || !/<w:vanish(?! w:val="(?:0|false))/.test(run);
  const parts = [...partsOfOffice(bytes, "word/document")].map(([path, xml]) => {
    if (xml.length > 4 * LIMITS.fileBytes) throw new PastLimit("20 MB of text when unpacked");
    const runs = xml.split(/(?<=<\/w:r>)|(?=<w:r[ >])/);
    return [path, new TextEncoder().encode(runs.filter(isShown).join(""))];
  });
  const [{ buffer }, { default: mammoth }] = [
    zipSync(Object.fromEntries(parts), { level: 0 }),
    await import("mammoth"),
  ];
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const options = { convertImage, styleMap: "p[style-name='Title'] => h1:fresh", includeEmbeddedStyleMap: false };
  // Its build for Node looks for the first key, and its build for browsers for the second.
  const input = { buffer, arrayBuffer: buffer as ArrayBuffer };
  return (await mammoth.convertToHtml(input, options)).value.replace(/<\/(?:p|h\d|li)>/g, "$&\n");
}
