import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { getDocument, OPS, Util } from "pdfjs-dist/legacy/build/pdf.mjs";
import { built } from "../support/books.ts";
import { readPdf } from "../support/pdf.ts";

/** A grey picture of this size. */
export function png(width, height, grey = 128) {
  const chunk = (type, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = Buffer.concat(Array(height).fill(Buffer.from([0, ...Array(width).fill(grey)])));
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  return Buffer.concat([
    signature,
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.alloc(0)),
  ]);
}

/** What a page draws besides text: its pictures, filled shapes and outlines, each as a box in points from the top left. */
async function drawingsOn(page) {
  const { fnArray, argsArray } = await page.getOperatorList();
  const [pictures, fills, outlines, saved] = [[], [], [], []];
  let [state, path] = [{ matrix: page.getViewport({ scale: 1 }).transform, colour: [0, 0, 0] }];
  const boxOf = (corners) => {
    const [x, y, right, foot] = Util.getAxialAlignedBoundingBox(corners, state.matrix).map(Math.round);
    return { x: x + 0, y: y + 0, width: right - x, height: foot - y };
  };
  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.save) saved.push(state);
    if (operator === OPS.restore) state = saved.pop();
    if (operator === OPS.transform) state = { ...state, matrix: Util.transform(state.matrix, args) };
    if (operator === OPS.setFillRGBColor) state = { ...state, colour: [...args] };
    if (operator === OPS.constructPath) path = args[2];
    if (operator === OPS.fill) fills.push({ ...boxOf(path), colour: state.colour });
    if (operator === OPS.stroke) outlines.push(boxOf(path));
    if (operator === OPS.paintImageXObject) pictures.push({ ...boxOf([0, 0, 1, 1]), pixels: args[1] });
  });
  return { pictures, fills, outlines };
}

/** A PDF as `readPdf` gives it, with each page's drawings, and `find` for the run that has some words. */
export async function readDrawnPdf(...path) {
  const pdf = await readPdf(join(...path));
  const document = await getDocument({ data: new Uint8Array(readFileSync(join(...path))), verbosity: 0 }).promise;
  for (const page of pdf.pages) Object.assign(page, await drawingsOn(await document.getPage(page.number)));
  await document.destroy();
  const runs = pdf.pages.flatMap(({ runs, number }) => runs.map((run) => ({ ...run, page: number })));
  return { ...pdf, find: (words) => runs.find(({ text }) => text.includes(words)) };
}

export const bookletOf = (files, ...args) =>
  readDrawnPdf(built(files, "--only", "booklet", ...args), "dist", "booklet.pdf");

/** The filled shapes that some text is printed on, but for the page itself. */
export function groundsOf({ pages }, { page, x, y }) {
  const { fills, height } = pages[page - 1];
  return fills.filter(
    (fill) =>
      fill.height < height / 2 && x >= fill.x && x < fill.x + fill.width && y > fill.y && y < fill.y + fill.height,
  );
}
