import { beforeAll, describe, expect, it } from "vitest";
import { built } from "../support/books.ts";
import { bookletOf, groundsOf, png, readDrawnPdf } from "./support.ts";

const CHAPTER = String.raw`# Controls

Alpha sees [the coast](02-coast.md) and [the tide](02-coast.md#tides).[^1]

\column

Bravo.

\page

Charlie.

> [!note] Delta
> Echo.

> [!read]
> Foxtrot.

{{note
##### Golf
Hotel.
}}

> [!secret] India
> Juliet.[^2]
>
> ![](secret.png)
>
> ![[vault]]

\page

![](column.png "Kilo")

![](half.png){width=50%}

![[embedded.png]]

\page

![](wide.png "Lima"){wide}

{{wide
Mike ${"runs on and on ".repeat(6)}November.
}}

![[fen]]{wide}

![](captioned.png "Oscar"){page}

![](whole.png){page}

Papa.

\page

[^1]: Quebec.
[^2]: Romeo.
`;

/** Each picture is known in the PDF by its width in pixels. */
const PICTURES = { column: 900, half: 901, embedded: 902, wide: 903, captioned: 904, secret: 905, whole: 850 };
const FILES = {
  "content/booklet.yaml": "cover: false",
  "content/01-controls.md": CHAPTER,
  "content/02-coast.md": "# The Coast\nSierra.\n\n\\page\n\n## Tides\nTango.",
  "content/03-hills.md": "\\page\n# Up the Hills\nUniform.",
  "content/04-moor.md": "# The Moor\nVictor.",
  "tables/fen.yaml": "entries: [{ name: eels, note: Whisky }, owls]",
  "tables/vault.yaml": "entries: [Yankee, gold]",
  ...Object.fromEntries(
    Object.entries(PICTURES).map(([name, width]) => [`content/${name}.png`, png(width, name === "whole" ? 1100 : 200)]),
  ),
};

const placed = ({ pages }, name) =>
  pages.flatMap(({ pictures, number }) =>
    pictures.filter(({ pixels }) => pixels === PICTURES[name]).map((each) => ({ ...each, page: number })),
  )[0];

let folder;
beforeAll(() => void (folder = built(FILES, "--only", "booklet,folded")));

describe.each(["dist", "dist-gm"])("in %s/booklet.pdf", (edition) => {
  const [COLUMN, BODY, MIDDLE] = [250, 520, 306];
  let pdf, find;
  beforeAll(async () => void ({ find } = pdf = await readDrawnPdf(folder, edition, "booklet.pdf")));

  it("no control prints as it was typed", () => {
    expect(pdf.text).not.toMatch(/[\\{}[\]^>]|\.png|\.md/);
  });

  it("\\column starts the next column, and \\page the next page", () => {
    expect([find("Alpha"), find("Bravo"), find("Charlie")].map(({ page, x }) => [page, x > MIDDLE])).toEqual([
      [1, false],
      [1, true],
      [2, false],
    ]);
  });

  it("a break at either side of a chapter's title starts it on a new page, which it would otherwise share", () => {
    const [papa, sierra, tango, uniform, victor] = ["Papa", "Sierra", "Tango", "Uniform", "Victor"].map(find);
    expect([sierra.page - papa.page, uniform.page - tango.page, victor.page - uniform.page]).toEqual([1, 1, 0]);
    expect(pdf.bookmarks).toContainEqual({ title: "Up the Hills", page: uniform.page });
    expect(pdf.bookmarks.map(({ title }) => title)).not.toContain("Hills");
  });

  it("sidebars and text to read aloud are on a tint, and Homebrewery's are as ours", () => {
    const tintOf = (word) => groundsOf(pdf, find(word))[0]?.colour;
    expect([tintOf("Charlie"), tintOf("Echo")]).toEqual([undefined, [242, 232, 210]]);
    expect(tintOf("Foxtrot")).toBeDefined();
    expect([tintOf("Hotel"), find("Hotel").size]).toEqual([tintOf("Echo"), find("Echo").size]);
  });

  it("a picture is as wide as a column, half of one or the page, with its caption under it", () => {
    const widths = ["column", "embedded", "half", "wide"].map((name) => placed(pdf, name).width);
    [COLUMN, COLUMN, COLUMN / 2, BODY].forEach((width, at) => expect(widths[at]).toBeCloseTo(width, -0.5));
    for (const [name, caption] of Object.entries({ column: "Kilo", wide: "Lima", captioned: "Oscar" })) {
      const { page, y, height } = placed(pdf, name);
      expect(find(caption).page).toBe(page);
      expect(find(caption).y - y - height).toBeCloseTo(12, -1);
    }
  });

  it("{page} is a page of its own, to its edges if the picture has its shape", () => {
    const [captioned, whole] = [placed(pdf, "captioned"), placed(pdf, "whole")];
    expect(pdf.pages[captioned.page - 1].text).not.toMatch(/Whisky|Papa/);
    expect(whole).toMatchObject({ x: 0, y: 0, width: 612, height: 792 });
    expect(pdf.pages[whole.page - 1].text.trim()).toBe(edition === "dist" ? "" : "GM’s edition");
  });

  it("wide text and a wide table cross the middle of the page", () => {
    expect(find("Mike").width).toBeGreaterThan(COLUMN * 1.5);
    expect(groundsOf(pdf, find("eels"))[0].y).toBe(groundsOf(pdf, find("Whisky"))[0].y);
    expect(find("eels").x).toBeLessThan(MIDDLE);
    expect(find("Whisky").x).toBeGreaterThan(MIDDLE);
  });

  it("a footnote is at the foot of its mark's column", () => {
    expect(find("Quebec")).toMatchObject({ page: 1, x: expect.closeTo(find("Alpha").x + 10, -1) });
    expect(find("Quebec").y).toBeGreaterThan(730);
  });

  it("a link to a chapter or a heading gives its page, and leads there", () => {
    const [coast, tides] = [find("Sierra").page, find("Tango").page];
    expect(pdf.pages[0].text).toContain(`the coast (p. ${coast}) and the tide (p. ${tides})`);
    expect(new Set(pdf.pages[0].links)).toEqual(new Set([coast, tides]));
  });

  it("a secret's words, footnote, picture and table are the GM's alone", () => {
    const shown = [...["Juliet", "Romeo", "Yankee"].map(find), placed(pdf, "secret")];
    expect(shown.map(Boolean)).toEqual(Array(4).fill(edition === "dist-gm"));
  });
});

it("the folded booklet has one column, so \\column turns the page; and no picture reaches its edge", async () => {
  const pdf = await readDrawnPdf(folder, "dist", "booklet-folded.pdf");
  const half = ({ page, x }) => `${page} ${x > 396}`;
  expect(new Set(["Alpha", "Bravo", "Charlie"].map((word) => half(pdf.find(word)))).size).toBe(3);
  const { x, y, width, height } = placed(pdf, "whole");
  expect(Math.min(x % 396, y, 396 - (x % 396) - width, 612 - y - height)).toBeGreaterThanOrEqual(18);
});

it("a page of picture straight after a chapter's title goes before it, so that the title has its text", async () => {
  const pdf = await bookletOf({
    "content/booklet.yaml": "cover: false",
    "content/1.md": "# Fen\nAlpha.",
    "content/2.md": "# Coast\n![](whole.png){page}\n\nBravo.",
    "content/whole.png": FILES["content/whole.png"],
    "tables/fen.yaml": FILES["tables/fen.yaml"],
  });
  expect([pdf.find("Alpha").page, placed(pdf, "whole").page, pdf.find("Bravo").page]).toEqual([1, 2, 3]);
  expect(pdf.bookmarks).toContainEqual({ title: "Coast", page: 3 });
});

it("credits that start a page are not headed as the chapter before them", async () => {
  const { pages } = await bookletOf({
    "content/booklet.yaml": "cover: false\ntabs: true",
    "content/1.md": "# Marshes\n![[fen]]\n\n\\page",
    "tables/fen.yaml": FILES["tables/fen.yaml"],
  });
  expect(pages[1].text).toContain("Made with Tallybook");
  expect(pages[1].text).not.toContain("Marshes");
});
