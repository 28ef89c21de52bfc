import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";

/** Reads a PDF back. Each page has its size in points, its text, and that text's runs with their places from the top left. */
export async function readPdf(path) {
  const bytes = readFileSync(path);
  const document = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pageOf = async (destination) => {
    const [reference] = typeof destination === "string" ? await document.getDestination(destination) : destination;
    return (await document.getPageIndex(reference)) + 1;
  };
  const pages = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [left, bottom, right, top] = page.view;
    const { items } = await page.getTextContent();
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [a, b, , , x, y], width }) => ({
        text: str,
        x: x - left,
        y: top - y,
        width,
        size: Math.hypot(a, b),
        isTurned: b !== 0,
      }));
    const annotations = await page.getAnnotations();
    const links = await Promise.all(annotations.map(({ dest, unsafeUrl }) => (dest ? pageOf(dest) : unsafeUrl)));
    const text = items
      .map(({ str, hasEOL }) => str + (hasEOL ? " " : ""))
      .join("")
      .replace(/\s+/g, " ");
    pages.push({ number, width: Math.round(right - left), height: Math.round(top - bottom), text, runs, links });
  }
  const flatten = async (items) =>
    (
      await Promise.all(
        items.map(async ({ title, dest, items }) => [{ title, page: await pageOf(dest) }, ...(await flatten(items))]),
      )
    ).flat();
  const result = {
    pages,
    text: pages.map(({ text }) => text).join("\n"),
    bookmarks: await flatten((await document.getOutline()) ?? []),
    info: (await document.getMetadata()).info,
    size: bytes.length,
    objects: objectsOf(bytes),
  };
  await document.destroy();
  return result;
}

/** The text of the PDF's objects, those in object streams too. */
function objectsOf(bytes) {
  const plain = bytes.toString("latin1");
  const streams = plain.matchAll(/\/Type \/ObjStm[^>]*\/Length (\d+)>>\nstream\n/g);
  return (
    plain +
    [...streams]
      .map(({ 0: head, 1: length, index }) =>
        inflateSync(bytes.subarray(index + head.length, index + head.length + Number(length))).toString("latin1"),
      )
      .join("")
  );
}

export function occurrences(text, word) {
  return text.split(word).length - 1;
}
