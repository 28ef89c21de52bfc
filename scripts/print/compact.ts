import { promisify } from "node:util";
import { deflate } from "node:zlib";

const deflated = promisify(deflate);
const OBJECTS_PER_STREAM = 2000;
/** Every other object that Chromium writes ends in a bracket or a digit. */
const LAST_OF_ENDSTREAM = "m".charCodeAt(0);

interface SmallObject {
  number: number;
  body: string;
}

interface ObjectStream {
  numbers: number[];
  /** Where the first object starts, after the index. */
  first: number;
  content: Buffer;
}

/**
 * Rewrites one of Chromium's PDFs with its small objects in compressed object streams. Tags are thousands of small
 * objects, so this makes the file about a sixth of the size. `edit` may change each object that is not a stream.
 */
export async function compact(pdf: Buffer, edit: (object: string) => string): Promise<Buffer> {
  const xrefAt = Number(/startxref\s+(\d+)\s+%%EOF\s*$/.exec(pdf.toString("latin1", pdf.length - 64))![1]);
  const [table, trailer] = pdf.toString("latin1", xrefAt).split("trailer") as [string, string];
  const starts = [...table.matchAll(/^(\d{10}) \d{5} n/gm)]
    .map((match, index) => ({ number: index + 1, start: Number(match[1]) }))
    .sort((a, b) => a.start - b.start);

  const parts: Buffer[] = [];
  let length = 0;
  const write = (part: Buffer | string): void =>
    void (length += parts[parts.push(typeof part === "string" ? Buffer.from(part, "latin1") : part) - 1]!.length);
  const size = starts.length + Math.ceil(starts.length / OBJECTS_PER_STREAM) + 2;
  // Each entry of the cross-reference stream: its kind, then an offset or a stream's number, then a position in that stream.
  const xref = Buffer.alloc(size * 7);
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
  // Each batch is compressed on another thread while the next is gathered.
  const packing: Promise<ObjectStream>[] = [];
  let batch: SmallObject[] = [];
  starts.forEach(({ number, start }, index) => {
    const end = starts[index + 1]?.start ?? xrefAt;
    const bodyEnd = end - "endobj\n".length;
    if (pdf[bodyEnd - 2] === LAST_OF_ENDSTREAM) {
      enter(number, 1, length);
      write(pdf.subarray(start, end));
    } else batch.push({ number, body: edit(pdf.toString("latin1", start + `${number} 0 obj\n`.length, bodyEnd)) });
    if (batch.length === OBJECTS_PER_STREAM || (batch.length && end === xrefAt)) {
      packing.push(packed(batch));
      batch = [];
    }
  });
  let next = starts.length + 1;
  for (const { numbers, first, content } of await Promise.all(packing)) {
    numbers.forEach((number, position) => enter(number, 2, next, position));
    enter(next, 1, length);
    writeStream(next++, `/Type /ObjStm /N ${numbers.length} /First ${first}`, content);
  }
  const xrefStart = length;
  enter(next, 1, xrefStart);
  xref.writeUInt16BE(0xffff, 5);
  const references = trailer.match(/\/(Root|Info) \d+ 0 R/g)!.join(" ");
  writeStream(
    next,
    `/Type /XRef /Size ${next + 1} /W [1 4 2] /DecodeParms <</Predictor 12 /Columns 7>> ${references}`,
    await deflated(asDifferences(xref, next + 1)),
  );
  write(`startxref\n${xrefStart}\n%%EOF\n`);
  return Buffer.concat(parts);
}

function packed(batch: readonly SmallObject[]): Promise<ObjectStream> {
  let offset = 0;
  const index = batch.map(({ number, body }) => `${number} ${(offset += body.length) - body.length} `).join("");
  const numbers = batch.map(({ number }) => number);
  const bytes = Buffer.from(index + batch.map(({ body }) => body).join(""), "latin1");
  // With room for all its output, zlib needs no turn of ours to finish.
  return deflated(bytes, { chunkSize: Math.max(64, bytes.length) }).then((content) => ({
    numbers,
    first: index.length,
    content,
  }));
}

/** Each entry of seven bytes as its difference from the one before (PNG's "up" filter), which compresses to almost nothing. */
function asDifferences(xref: Buffer, entries: number): Buffer {
  const rows = Buffer.alloc(entries * 8, 2);
  for (let at = 0; at < entries * 7; at++) rows[at + Math.floor(at / 7) + 1] = xref[at]! - (at < 7 ? 0 : xref[at - 7]!);
  return rows;
}
