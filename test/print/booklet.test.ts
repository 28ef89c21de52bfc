import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { built, mark, markedTable, PIXEL } from "../support/books.ts";
import { occurrences, readPdf } from "../support/pdf.ts";
import { makeProject, tallybook } from "../support/project.ts";

const SIZES = { letter: [612, 792], a4: [595, 842], "half-letter": [396, 612], a5: [420, 595] };
const ROWS = Array.from({ length: 90 }, (_, index) => (index === 40 ? 100 : [4, 12, 6, 20, 8][index % 5]));
const FIRST_MARKS = ROWS.map((_, index) => ROWS.slice(0, index).reduce((a, b) => a + b, 0));
const titleOf = (index) => `Land of ${mark(index).slice(3)}`;

const BOOK = {
  "content/booklet.yaml": "title: The Fen Book\nlang: en-GB",
  "content/1-start.md":
    "# A Long Chapter Title, Which Has To Wrap Onto A Second Line On Any Paper\nSee [[band]] and [[t1]].\n\n![[t0]]",
  "tables/band.yaml": "kind: group\ntitle: Reed Band\nmembers: [2d4 reed folk]",
  "tables/z.yaml": "title: Last\nentries: ['[[band]]']",
  ...Object.fromEntries(
    ROWS.map((rows, index) => [`tables/t${index}.yaml`, markedTable(titleOf(index), rows, FIRST_MARKS[index])]),
  ),
};

const booklet = (files, ...args) => readPdf(join(built(files, "--only", "booklet", ...args), "dist", "booklet.pdf"));
const pagesWith = ({ pages }, words) => pages.filter(({ text }) => text.includes(words)).map(({ number }) => number);

describe.each(Object.keys(SIZES))("on %s", (paper) => {
  let pdf;
  beforeAll(
    async () => void (pdf = await booklet(BOOK, "--paper", paper, "--theme", paper === "a4" ? "ink" : "parchment")),
  );

  it("has pages of that size, with all text inside them", () => {
    for (const { width, height, runs } of pdf.pages) {
      expect([width, height]).toEqual(SIZES[paper]);
      expect(
        runs.filter(
          (run) => !run.isTurned && (run.x < 20 || run.x + run.width > width - 20 || run.y < 20 || run.y > height - 20),
        ),
      ).toEqual([]);
    }
  });

  it("has every row once", () => {
    const all = FIRST_MARKS.at(-1) + ROWS.at(-1);
    expect(pdf.text.match(/row[A-Z]{3}/g).sort()).toEqual(Array.from({ length: all }, (_, index) => mark(index)));
  });

  it("keeps short tables whole, and repeats a long one's title and header", () => {
    ROWS.forEach((rows, index) => {
      const [first, last] = [0, rows - 1].map((row) => pagesWith(pdf, mark(FIRST_MARKS[index] + row))[0]);
      if (rows <= 20) expect(last).toBe(first);
      for (const { text } of pdf.pages.slice(first - 1, last))
        expect(text).toMatch(new RegExp(`${titleOf(index)}( continued)? d(%|${rows}) Encounter`));
    });
    expect(pdf.text).toContain(`${titleOf(40)} continued`);
  });

  it("gives true page numbers in its contents, bookmarks, references and links", () => {
    ROWS.forEach((_, index) => {
      const [page] = pagesWith(pdf, mark(FIRST_MARKS[index]));
      const listed = pdf.pages.find(({ text }) => text.includes(titleOf(index)));
      expect(listed.text).toContain(`${index + 1} ${titleOf(index)} ${page} `);
      expect(listed.links).toContain(page);
      expect(pdf.bookmarks.filter(({ title }) => title === `${index + 1} ${titleOf(index)}`)).toEqual([
        { title: expect.any(String), page },
      ]);
    });
    const [groupPage] = pagesWith(pdf, "2d4 reed folk");
    expect(occurrences(pdf.text, `see Groups, p. ${groupPage}`)).toBe(2);
    expect(pdf.pages[groupPage - 1].text).toContain("See Table 91.");
    for (const { number, runs } of pdf.pages.slice(1))
      expect(runs.toSorted((a, b) => b.y - a.y)[0].text).toBe(String(number));
  });

  it("has no half-empty page inside a chapter", () => {
    const inside = pdf.pages.filter(({ text }) => /row[A-Z]{3}/.test(text)).slice(1, -1);
    for (const { runs, height } of inside)
      expect(Math.max(...runs.filter(({ text }) => text.startsWith("row")).map(({ y }) => y))).toBeGreaterThan(
        height / 2,
      );
  });

  it("is tagged, titled and set in embedded fonts", () => {
    expect(pdf.info).toMatchObject({ Title: "The Fen Book", Language: "en-GB" });
    expect(pdf.bookmarks.map(({ title }) => title)).toContain(
      "A Long Chapter Title, Which Has To Wrap Onto A Second Line On Any Paper",
    );
    expect(pdf.objects).toMatch(/\/Marked true/);
    expect(pdf.objects).toMatch(/\/S \/TD/);
    expect(pdf.objects).toMatch(/\/FontFile2/);
    expect(pdf.objects).not.toMatch(/\/Type3|file:|tallybook\.invalid/);
  });
});

it("keeps a tagged book of 61 tables under 600 KB", async () => {
  const entries = (table) =>
    Array.from(
      { length: 25 },
      (_, row) =>
        `  - { name: ${mark((table * 31 + row * 7) % 100)}, number: 1d6+${row}, tallies: { day: 4, night: 4 } }`,
    );
  const files = Array.from({ length: 61 }, (_, table) => [
    `tables/t${table}.yaml`,
    `entries:\n${entries(table).join("\n")}`,
  ]);
  expect((await booklet(Object.fromEntries(files))).size).toBeLessThan(600_000);
});

it("runs a long, narrow table side by side, and a wide one across the page", async () => {
  const extra = Object.fromEntries(
    ["Mood", "Doing", "Wants", "Fears", "Hides"].map((name) => [name, `something ${name}ish`]),
  );
  const { pages } = await booklet({
    "tables/a.yaml": `entries: [${Array.from({ length: 100 }, (_, index) => mark(index))}]`,
    "tables/b.yaml": `entries: ${JSON.stringify([{ name: "2 herons", extra }])}`,
  });
  const at = (text) => pages.flatMap(({ runs }) => runs).find((run) => run.text.includes(text));
  const beside = pages[0].runs.filter(({ y, text }) => y === at(mark(0)).y && text.includes("row"));
  expect(beside[1].x - beside[0].x).toBeLessThan(140);
  expect(at("Hidesish").x - at("herons").x).toBeGreaterThan(300);
});

it("carries a paragraph and a list that no page could hold over to the next, whole", async () => {
  const words = Array.from({ length: 3000 }, (_, index) => mark(index));
  const list = words.slice(2850).map((word, index) => `${index + 1}. ${word}`);
  const { text } = await booklet(
    {
      "content/a.md": `${words.slice(0, 1500).join(" ")} *${words.slice(1500, 2850).join(" ")}*\n\n${list.join("\n")}`,
    },
    "--paper",
    "a5",
  );
  expect(text.match(/row[A-Z]{3}/g)).toEqual(words);
  expect(text).toContain(`150. ${words.at(-1)}`);
});

it("prints a paragraph of many pages, with every word and link in order", async () => {
  const words = Array.from({ length: 7000 }, (_, index) => mark(index));
  const written = words.map((word, index) => (index > 4000 && index % 50 === 0 ? `[${word}](b.md)` : word));
  const { text } = await booklet({ "content/a.md": written.join(" "), "content/b.md": "# Coast\nWet." });
  expect(text.match(/row[A-Z]{3}/g)).toEqual(words);
  expect(text.match(/\(p\. \d+\)/g)).toHaveLength(59);
});

it("leaves room for page numbers of three digits, in a book that is long only by its breaks", async () => {
  const pages = Array.from({ length: 100 }, () => "\\page\n\nDry.").join("\n\n");
  const { text } = await booklet({
    "content/a.md": `# Links\n${"[c](b.md) ".repeat(900)}\n\n${pages}`,
    "content/b.md": "# Coast\nWet.",
  });
  expect(text.match(/\(p\. 1\d\d\)/g)).toHaveLength(900);
});

it("refuses what can't fit, with its place", () => {
  const extra = Object.fromEntries(Array.from({ length: 40 }, (_, index) => [mark(index), "somewhere"]));
  const folder = makeProject({
    "tables/tall.yaml": `entries: [${"word ".repeat(3000)}]`,
    "tables/wide.yaml": `\nentries: ${JSON.stringify([{ name: "a", extra }])}`,
  });
  expect(tallybook(["build", folder, "--only", "booklet"])).toEqual({
    status: 1,
    stdout: "",
    stderr: `tables/tall.yaml:1:1  error  "Tall" has a part that is taller than a page of booklet.pdf.
  Shorten its longest entry or note, or move that text to a chapter.

tables/wide.yaml:2:1  error  "Wide" is too wide to be read on a page of booklet.pdf.
  Give it fewer columns, or split it in two.

2 errors, 0 warnings
`,
  });
});

it("warns of a character that no font has", () => {
  const { status, stderr } = tallybook([
    "build",
    makeProject({ "tables/t.yaml": "entries:\n  - ⅔ ≤ → Ω Ж\n  - a \u{10ABCD}" }),
    "--only",
    "booklet",
  ]);
  expect([status, stderr.split("\n")[0]]).toEqual([
    0,
    "tables/t.yaml:3:7  warning  No font has \u{10ABCD} (U+10ABCD).",
  ]);
});

it("folds half-size pages two-up, padded to fours", async () => {
  const files = {
    "content/booklet.yaml": "paper: a4\ncover: true\ncontents: true\nindex: true",
    ...Object.fromEntries(
      [0, 1, 2].map((index) => [`tables/t${index}.yaml`, markedTable(titleOf(index), 30, index * 30)]),
    ),
  };
  const { pages, text } = await readPdf(join(built(files, "--only", "folded"), "dist", "booklet-folded.pdf"));
  const folios = ({ runs, width, height }) =>
    [0, 1].map((side) => runs.find(({ x, y }) => y > height - 30 && Math.floor((2 * x) / width) === side)?.text ?? "");
  expect(pages.map(folios)).toEqual([
    ["", ""],
    ["2", ""],
    ["6", "3"],
    ["4", "5"],
  ]);
  expect(pages.map(({ width, height }) => [width, height])).toEqual(Array(4).fill([842, 595]));
  expect(text.match(/row[A-Z]{3}/g)).toHaveLength(90);
  expect(pages[3].runs.find((run) => run.text.startsWith("row")).size).toBeGreaterThan(8.9);
});

it("makes three half-letter pages three, and four when folded", async () => {
  const folder = built(
    { "content/booklet.yaml": "cover: true", "tables/t.yaml": markedTable("One", 50) },
    "--paper",
    "half-letter",
    "--only",
    "booklet,folded",
  );
  const [plain, folded] = await Promise.all(
    ["booklet.pdf", "booklet-folded.pdf"].map((file) => readPdf(join(folder, "dist", file))),
  );
  expect([plain.pages.length, folded.pages.length]).toEqual([3, 2]);
});

it("adds an eighth of an inch for a print shop, and keeps text half an inch inside the trim", async () => {
  const { pages, objects } = await booklet({ "tables/t.yaml": markedTable("One", 80) }, "--bleed", "--paper", "a5");
  expect(objects).toContain("/TrimBox");
  for (const { width, height, runs } of pages) {
    expect([width, height]).toEqual([438, 613]);
    expect(
      runs.filter(
        (run) => run.x < 45 || run.x + run.width > width - 45 || run.y - run.size * 0.7 < 45 || run.y > height - 45,
      ),
    ).toEqual([]);
  }
});

it("takes a cover, pictures, the author's words and a stylesheet", async () => {
  const { text, pages } = await booklet({
    "content/booklet.yaml":
      "cover: art/c.png\ncontents: true\nsources: { BB: Big Book }\nwords: { contents: Inhalt, Result: Ergebnis, Table: Tafel }",
    "content/art/c.png": PIXEL,
    "content/a.md": "![a map](art/c.png)\n\nSee [[t]].",
    "tables/t.yaml": "entries: [a, b, c, d]",
    "tables/u.yaml": "entries: [a, b, c, d]",
    "layouts/mine.css": ":root { --table-size: 12pt }",
  });
  for (const words of ["Inhalt", "See T (Tafel 1).", "BB Big Book"]) expect(text).toContain(words);
  expect(text).not.toMatch(/Contents|Result/);
  expect(pages[2].runs.find((run) => run.text === "Ergebnis").size).toBeCloseTo(12, 1);
});

it("marks each fault in a draft", async () => {
  const folder = makeProject({
    "tables/t.yaml": "die: d8\nentries:\n  - 1-3: crows\n  - 5-8: '[[nowhere]]'",
    "tables/u.yaml": "kind: dungeon",
  });
  expect(tallybook(["build", folder, "--draft"]).status).toBe(0);
  const { text } = await readPdf(join(folder, "dist", "booklet.pdf"));
  for (const words of ["Fault: Nothing is listed for a roll of 4.", "1–3 crows", "5–8 nowhere", '"levels" is missing.'])
    expect(text).toContain(words);
});

it("keeps a heading's one-line lead-in with the table that it leads to", async () => {
  const rows = [14, 9, 17, 6, 12, 19, 8, 15, 11, 18, 7, 13];
  const files = Object.fromEntries(rows.map((each, at) => [`tables/t${at}.yaml`, markedTable("T", each, at * 20)]));
  const chapter = rows.map((_, at) => `## Part\n\nLead-in ${at}.\n\n![[t${at}]]`).join("\n\n");
  const pdf = await booklet({ ...files, "content/1.md": chapter }, "--paper", "a5");
  rows.forEach((_, at) => expect(pagesWith(pdf, `Lead-in ${at}.`)).toEqual(pagesWith(pdf, mark(at * 20))));
});

it("never fills a hole with a subtable whose table is still to come", async () => {
  const { text } = await booklet(
    {
      "tables/a.yaml": markedTable("Ash", 12),
      "tables/b.yaml": markedTable("Birch", 30, 12),
      "tables/c.yaml": `subtable_of: b\n${markedTable("Catkin", 4, 42)}`,
    },
    "--paper",
    "a5",
  );
  expect(text.match(/row[A-Z]{3}/g)).toEqual(Array.from({ length: 46 }, (_, row) => mark(row)));
});

it("indexes a page once, however many of its groups have the creature", async () => {
  const group = "members: [2d4 guards, 1 mule]";
  const { text } = await booklet({
    "content/booklet.yaml": "index: true",
    "tables/a.yaml": group,
    "tables/b.yaml": group,
    "tables/c.yaml": "entries: [2 guards]",
  });
  expect(text).toMatch(/guards 1, p\. \d M mule p\. \d(?!,)/);
});
