import { posix } from "node:path";
import { expect, test } from "vitest";
import { BOOK } from "./book.ts";
import { siteOf } from "./support.ts";

const pagesOf = (files) => [...files.keys()].filter((path) => path.endsWith(".html")).sort();
const linksIn = (html) => [...html.matchAll(/ (?:href|src)="([^"]*)"/g)].map(([, address]) => address);

test("each chapter and each definition has a page, but a chart's rows have none", async () => {
  const ids = "camp chart depths fight hexes lair locals marsh omens patrol road weather wilds".split(" ");
  expect(pagesOf(await siteOf(BOOK))).toEqual([
    ...["groups", "tables", "welcome"].map((slug) => `chapters/${slug}/index.html`),
    ...["creatures/index.html", "credits/index.html"],
    ...["index.html", "log/index.html", "print/booklet.html", "screen/index.html"],
    ...ids.map((id) => `tables/${id}/index.html`),
  ]);
});

test("every address is relative, and names a file of the site or a PDF on offer", async () => {
  const files = await siteOf(
    { ...BOOK, "tables/沼.yaml": "entries: [カエル]" },
    { pdfs: ["booklet.pdf", "screen.pdf"] },
  );
  const targets = pagesOf(files).flatMap((page) =>
    linksIn(files.get(page))
      .filter((address) => !/^(#|data:)/.test(address))
      .map((address) => (address.startsWith(".") ? posix.join(page, "..", address.replace(/[?#].*/, "")) : address)),
  );
  expect(new Set(targets.filter((path) => !files.has(path)))).toEqual(new Set(["booklet.pdf", "screen.pdf"]));
  expect(targets).toContain("tables/沼/index.html");
});

test("no path has a part that GitHub Pages would drop", async () => {
  const files = await siteOf({
    ...BOOK,
    "content/booklet.yaml": "words: { Roll: Los }",
    "tables/_a.yaml": "entries: [b]",
  });
  expect([...files.keys()].filter((path) => /(^|\/)[_.#~]/.test(path))).toEqual([]);
});

test("a page links to whatever uses it", async () => {
  const page = (await siteOf(BOOK)).get("tables/locals/index.html");
  const users = linksIn(/Used by.*?<\/section>/s.exec(page)[0]).map((address) => address.split("/").at(-2));
  expect(users).toEqual(["depths", "marsh", "road", "wilds"]);
});

test("the same project gives the same bytes", async () => {
  const [first, second] = [await siteOf(BOOK, { offline: true }), await siteOf(BOOK, { offline: true })];
  expect([...first.keys()]).toEqual([...second.keys()]);
  expect(
    [...first.keys()].filter((path) => !Buffer.from(first.get(path)).equals(Buffer.from(second.get(path)))),
  ).toEqual([]);
});

test("nothing secret is in any file", async () => {
  const files = await siteOf({
    "content/01-plot.md": "---\nsecret: true\n---\n# Zyxplot\n\nZyxprose\n",
    "content/02-open.md": "# Open\n\nSee [[zyxid]].\n\n![[zyxid]]\n",
    "tables/open.yaml": 'entries:\n  - "[[zyxid]]"\n  - "[[zyxid|a stranger]]"\n  - "[[check]]"\n',
    "tables/check.yaml": "kind: frequency\nevery: 1 hour\nnormal: zyxid\n",
    "tables/zyxid.yaml": "title: Zyxtitle\nsecret: true\nentries: [2d4 zyxmonsters]\n",
    "tables/zyxsub.yaml": "subtable_of: zyxid\nentries: [zyxminions]\n",
  });
  expect([...files].filter(([path, content]) => /zyx/i.test(path + content)).map(([path]) => path)).toEqual([]);
  expect(files.get("tables/open/index.html")).toContain("stranger");
});

test("a table's page does not grow with the book, nor with the tables that it links to", async () => {
  const sizeAmong = async (count) => {
    const tables = Array.from({ length: count }, (_, index) => [
      `tables/f${100 + index}/t${100 + index}.yaml`,
      `entries: [rats, "[[t${100 + ((index + 1) % count)}]]"]`,
    ]);
    return (await siteOf(Object.fromEntries(tables))).get("tables/t120/index.html").length;
  };
  expect(await sizeAmong(120)).toBe(await sizeAmong(40));
});
