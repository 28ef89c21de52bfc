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
  const [thing, program, forms] = /docx$/i.test(file)
    ? ["document", "word processor", ".docx"]
    : ["workbook", "spreadsheet", ".xlsx or CSV"];
  if (fault instanceof PastLimit)
    return error(
      startOf(file),
      "limit",
      `This ${thing} is past the limit of ${fault.message}.`,
      "Save only the parts with tables.",
    );
  const fact = `This is not a ${thing} that can be read: it is damaged, locked with a password, or of another kind.`;
  return error(
    startOf(file),
    "syntax",
    fact,
    `Open it in your ${program}, and save it as ${forms} without a password.`,
  );
}

/** A document of Word's as HTML, without its pictures and its hidden text. */
export async function htmlOfDocx(bytes: Uint8Array): Promise<string> {
  const shown = (xml: string): string =>
    xml
      .split(/(?<=<\/w:r>)|(?=<w:r[ >])/)
      .filter((run) => !/^<w:r[ >]/.test(run) || !/<w:vanish(?! w:val="(?:0|false))/.test(run))
      .join("");
  const parts = [...partsOfOffice(bytes, "word/document")];
  if (parts.some(([path, xml]) => path.startsWith("word/document") && xml.length > 4 * LIMITS.fileBytes))
    throw new PastLimit("20 MB of text when unpacked");
  const { buffer } = zipSync(
    Object.fromEntries(parts.map(([path, xml]) => [path, new TextEncoder().encode(shown(xml))])),
    { level: 0 },
  );
  const { default: mammoth } = await import("mammoth");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  // Its build for Node looks for the first key, and its build for browsers for the second.
  const input = { buffer, arrayBuffer: buffer as ArrayBuffer };
  return (
    await mammoth.convertToHtml(input, {
      convertImage,
      styleMap: "p[style-name='Title'] => h1:fresh",
      includeEmbeddedStyleMap: false,
    })
  ).value;
}
