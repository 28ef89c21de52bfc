/** Workbooks and Word's documents are zips of XML. */

import { zipSync } from "fflate/browser";
import { LIMITS } from "../../problems/limits.ts";
import type { Place } from "../../problems/problem.ts";
import { refusePast } from "../unreadable.ts";
import { unzipWithin } from "../zip.ts";

export function partsOfOffice(bytes: Uint8Array, place: Place, thing: string): Map<string, string> {
  const parts = unzipWithin(bytes, LIMITS.unpackedBytes, (path) => /\.(?:xml|rels)$/.test(path));
  if (!parts) refusePast(place, thing, "50 MB when unpacked");
  return new Map([...parts].map(([path, part]) => [path, new TextDecoder().decode(part)]));
}

/** A document of Word's as HTML, without its pictures and its hidden text. */
export async function htmlOfDocx(bytes: Uint8Array, place: Place): Promise<string> {
  const isShown = (run: string): boolean => !/^<w:r[ >]/.test(run) || !/<w:vanish(?! w:val="(?:0|false))/.test(run);
  const parts = [...partsOfOffice(bytes, place, "document")].map(([path, xml]) => {
    if (xml.length > 4 * LIMITS.fileBytes) refusePast(place, "document", "20 MB of text when unpacked");
    const runs = xml.split(/(?<=<\/w:r>)|(?=<w:r[ >])/);
    return [path, new TextEncoder().encode(runs.filter(isShown).join(""))];
  });
  const { default: mammoth } = await import("mammoth");
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const options = { convertImage, styleMap: "p[style-name='Title'] => h1:fresh", includeEmbeddedStyleMap: false };
  // Its build for Node looks for the first key, and its build for browsers for the second.
  const { buffer } = zipSync(Object.fromEntries(parts), { level: 0 });
  const input = { buffer, arrayBuffer: buffer as ArrayBuffer };
  return (await mammoth.convertToHtml(input, options)).value.replace(/<\/(?:p|h\d|li)>/g, "$&\n");
}
