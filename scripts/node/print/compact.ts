import { promisify } from "node:util";
import { deflate } from "node:zlib";

const deflated = promisify(deflate);
const OBJECTS_PER_STREAM = 2000;
const [XREF_ENTRY_BYTES, HEAD, END] = [20, " 0 obj\n", "endobj\n"];
const [SPACE, ZERO] = [" ".charCodeAt(0), "0".charCodeAt(0)];

/** Where an object lies in the browser's PDF: its number at `start`, its body up to `END`, and the next one at `end`. */
interface Extent {
  number: number;
  start: number;
  end: number;
}

/**
 * Rewrites one of Chromium's PDFs with its small objects in compressed object streams. Tags are thousands of small
 * objects, so this makes the file about a sixth of the size. There may be 200,000, so they are kept as bytes. It gives
 * nothing for a PDF that is not laid out in the way that we know.
 */
export async function compact(pdf: Buffer, editPage: (page: string) => string): Promise<Buffer | undefined> {
  const { extents = [], references } = extentsIn(pdf) ?? {};
  const isPage = (extent: Extent): boolean => has(pdf, "<</Type /Page\n", bodyAt(pdf, extent));
  if (!extents.every((extent) => isAsExpected(pdf, extent)) || !extents.some(isPage)) return undefined;
  const parts: Buffer[] = [];
  let length = 0;
  const write = (part: Buffer | string): void =>
    void (length += parts[parts.push(typeof part === "string" ? Buffer.from(part, "latin1") : part) - 1]!.length);
  // Each entry of the cross-reference stream: its kind, then an offset or a stream's number, then a position in that stream.
  const xref = Buffer.alloc((extents.length + Math.ceil(extents.length / OBJECTS_PER_STREAM) + 2) * 7);
  const enter = (number: number, kind: 1 | 2, where: number, position: number = 0): void => {
    xref.writeUInt8(kind, number * 7);
    xref.writeUInt32BE(where, number * 7 + 1);
    xref.writeUInt16BE(position, number * 7 + 5);
  };
  const writeStream = (number: number, keys: string, content: Buffer): void => {
    write(`${number} 0 obj\n<<${keys} /Filter /FlateDecode /Length ${content.length}>>\nstream\n`);
    write(content);
    write("\nendstream\nendobj\n");
  };

  write("%PDF-1.7\n%\xe2\xe3\xcf\xd3\n");
  const small = extents.filter((extent) => {
    const { number, start, end } = extent;
    if (!isPage(extent) && !has(pdf, "endstream\n", end - END.length - "endstream\n".length)) return true;
    enter(number, 1, length);
    write(isPage(extent) ? editPage(pdf.toString("latin1", start, end)) : pdf.subarray(start, end));
    return false;
  });
  const streams = Array.from({ length: Math.ceil(small.length / OBJECTS_PER_STREAM) }, async (_, index) => {
    const batch = small.slice(index * OBJECTS_PER_STREAM, (index + 1) * OBJECTS_PER_STREAM);
    const { first, bytes } = objectStream(pdf, batch);
    // With room for all its output, zlib's thread never waits for ours.
    return { batch, first, content: await deflated(bytes, { level: 5, chunkSize: Math.max(64, bytes.length >> 1) }) };
  });
  let next = extents.length + 1;
  for (const { batch, first, content } of await Promise.all(streams)) {
    batch.forEach(({ number }, position) => enter(number, 2, next, position));
    enter(next, 1, length);
    writeStream(next++, `/Type /ObjStm /N ${batch.length} /First ${first}`, content);
  }
  const xrefStart = length;
  enter(next, 1, xrefStart);
  xref.writeUInt16BE(0xffff, 5);
  writeStream(
    next,
    `/Type /XRef /Size ${next + 1} /W [1 4 2] /DecodeParms <</Predictor 12 /Columns 7>> ${references}`,
    await deflated(asDifferences(xref, next + 1)),
  );
  write(`startxref\n${xrefStart}\n%%EOF\n`);
  return Buffer.concat(parts);
}

function has(pdf: Buffer, text: string, at: number): boolean {
  for (let index = 0; index < text.length; index++) if (pdf[at + index] !== text.charCodeAt(index)) return false;
  return true;
}

/** It is numbered as the table says, and a line feed alone ends its head, its stream and itself. */
function isAsExpected(pdf: Buffer, extent: Extent): boolean {
  const [digits, last] = [bodyAt(pdf, extent) - HEAD.length, extent.end - END.length];
  const isNumbered = numberAt(pdf, extent.start, digits) === extent.number && has(pdf, HEAD, digits);
  return isNumbered && has(pdf, END, last) && has(pdf, "\n", last - 1) && pdf[last - 2]! > SPACE;
}

function numberAt(pdf: Buffer, from: number, to: number): number {
  let number = 0;
  for (let at = from; at < to; at++) number = number * 10 + pdf[at]! - ZERO;
  return number;
}

function bodyAt(pdf: Buffer, { start, end }: Extent): number {
  let at = start;
  while (at < end && pdf[at] !== SPACE) at++;
  return at + HEAD.length;
}

/** Every object in the one cross-reference table, in the file's order, and what the trailer refers to. */
function extentsIn(pdf: Buffer): { extents: Extent[]; references: string } | undefined {
  const xrefAt = Number(/startxref\s+(\d+)\s+%%EOF\s*$/.exec(pdf.toString("latin1", pdf.length - 64))?.[1] ?? 0);
  const [head, count] = /^xref\n0 (\d+)\n/.exec(pdf.toString("latin1", xrefAt, xrefAt + 32)) ?? [];
  if (!head) return undefined;
  const entryAt = (number: number): number => xrefAt + head.length + number * XREF_ENTRY_BYTES;
  const extents: Extent[] = [];
  for (let number = 1; number < Number(count); number++)
    extents.push({ number, start: numberAt(pdf, entryAt(number), entryAt(number) + 10), end: xrefAt });
  extents.sort((a, b) => a.start - b.start);
  for (let index = 1; index < extents.length; index++) extents[index - 1]!.end = extents[index]!.start;
  const trailer = pdf.toString("latin1", entryAt(Number(count)));
  if (!/^trailer\n.*\/Root \d+ 0 R/s.test(trailer) || /\/(Prev|Encrypt|XRefStm)\b/.test(trailer)) return undefined;
  return { extents, references: trailer.match(/\/(Root|Info) \d+ 0 R/g)!.join(" ") };
}

/** An index of the objects, then their bodies. `first` is where the bodies begin. */
function objectStream(pdf: Buffer, batch: readonly Extent[]): { first: number; bytes: Buffer } {
  const bodies = Buffer.allocUnsafe(batch.reduce((sum, { start, end }) => sum + end - start, 0));
  let [index, length] = ["", 0];
  for (const extent of batch) {
    index += `${extent.number} ${length} `;
    for (let at = bodyAt(pdf, extent), end = extent.end - END.length; at < end; at++) bodies[length++] = pdf[at]!;
  }
  return { first: index.length, bytes: Buffer.concat([Buffer.from(index), bodies.subarray(0, length)]) };
}

/** Each entry of seven bytes as its difference from the one before (PNG's "up" filter), which compresses to almost nothing. */
function asDifferences(xref: Buffer, entries: number): Buffer {
  const rows = Buffer.alloc(entries * 8, 2);
  for (let at = 0; at < entries * 7; at++) rows[at + Math.floor(at / 7) + 1] = xref[at]! - (at < 7 ? 0 : xref[at - 7]!);
  return rows;
}
