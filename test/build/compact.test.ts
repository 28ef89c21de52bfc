import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { finish } from "../../scripts/node/print/finish.ts";
import { launchBrowser } from "../support/browser.ts";
import { readPdf } from "../support/pdf.ts";
import { makeProject } from "../support/project.ts";

const GEOMETRY = { sheet: { widthIn: 5, heightIn: 7 }, bleedIn: 0 };
let printed;

beforeAll(async () => {
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await page.setContent(`<h1>Fen</h1><table>${"<tr><td>1<td>eels".repeat(40)}</table>`);
  printed = Buffer.from(await page.pdf({ width: "5in", height: "7in", tagged: true, outline: true }));
  await browser.close();
});

function read(bytes) {
  const path = join(makeProject(), "a.pdf");
  writeFileSync(path, bytes);
  return readPdf(path);
}

it("makes the browser's PDF smaller, with the same text, tags and bookmarks", async () => {
  const before = await read(printed);
  const after = await read(await finish(printed, GEOMETRY, before.pages.length));
  expect([after.text, after.bookmarks]).toEqual([before.text, [{ title: "Fen", page: 1 }]]);
  expect(after.objects.match(/\/S \/TD/g)).toHaveLength(80);
  expect(after.size).toBeLessThan(before.size / 2);
});

it("refuses a PDF with other pages than were set", async () => {
  await expect(finish(printed, GEOMETRY, 9)).rejects.toThrow("9 pages were set, but 2 were printed.");
});

const respelled = (from, to) => async () => Buffer.from(printed.toString("latin1").replaceAll(from, to), "latin1");

it.each([
  ["a cross-reference stream", () => finish(printed, GEOMETRY, 2)],
  ["pages spelled otherwise", respelled("<</Type /Page\n", "<</Type /Page ")],
  ["other line ends after streams", respelled("endstream\nendobj", "endstream\rendobj")],
  ["other line ends after objects", respelled("endobj\n", "endobj\r")],
  ["an earlier revision", respelled("trailer\n<<", "trailer\n<</Prev 0")],
  ["a table headed otherwise", respelled("xref\n0 ", "xref\r0 ")],
])("keeps a PDF with %s as it was printed", async (_, make) => {
  const unknown = await make();
  expect(unknown.equals(printed)).toBe(false);
  expect(await finish(unknown, GEOMETRY, 2)).toBe(unknown);
});
