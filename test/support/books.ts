import { expect } from "vitest";
import { makeProject, tallybook } from "./project.ts";

/** A word that is in no other row: `rowAAB`. It has no digits, so that it can't be taken for a range or a count. */
export function mark(number) {
  return `row${[...number.toString(26).padStart(3, "0")].map((digit) => String.fromCharCode(65 + parseInt(digit, 26))).join("")}`;
}

/** A table whose rows have a mark each in their note, which the index does not repeat. */
export function markedTable(title, rows, firstMark = 0) {
  const entries = Array.from(
    { length: rows },
    (_, row) => `  - { name: grey wolves of the fen, number: 1d4, note: ${mark(firstMark + row)} }`,
  );
  return `title: ${title}\ndie: d${rows}\nentries:\n${entries.join("\n")}\n`;
}

/** Builds a new project, which must succeed without a word of complaint. */
export function built(files, ...args) {
  const folder = makeProject(files);
  const { status, stderr } = tallybook(["build", folder, ...args]);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  return folder;
}

export const PIXEL = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

const ROWS = ["flat", "high", "wood", "wet", "dry", "salt", "fresh", "any"];

/** A chart whose every row has the entries that `entriesOf(page, row)` gives. */
export function chartOf(entriesOf, more = "") {
  const pages = ["Civilized", "Natural", "Frontier", "Legend", "Evil", "Savage"].map((title, page) => ({
    title,
    rows: Object.fromEntries(ROWS.map((name, row) => [name, entriesOf(page, row, name)])),
  }));
  return `kind: chart\ntitle: Big Chart\nfit: scale\npages: ${JSON.stringify(pages)}\nareas: { County: 1-2-3, Vale: 4-5-3 }\n${more || "terrain: { Hills: [flat, high], Peaks: [high] }"}\n`;
}
