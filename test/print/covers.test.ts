import { existsSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { built, markedTable } from "../support/books.ts";
import { makeProject, tallybook } from "../support/project.ts";
import { bookletOf, png, readDrawnPdf } from "./support.ts";

const [FRONT, BACK] = [1200, 1202];
const FILES = {
  "content/booklet.yaml": "title: The Fen\nauthor: A Heron\npaper: 6x9in\nfront: front.png\nback: back.png",
  "content/front.png": png(FRONT, 1800),
  "content/back.png": png(BACK, 1803),
  "tables/t.yaml": markedTable("Reeds", 100),
};

it("finished covers fill the first and the last page, with nothing over them, around the padding", async () => {
  const { pages } = await bookletOf({ ...FILES, "content/booklet.yaml": `${FILES["content/booklet.yaml"]}\npad: 8` });
  const whole = { x: 0, y: 0, width: 432, height: 648 };
  expect([pages.length, pages[0], pages[7]]).toMatchObject([
    8,
    { text: "", pictures: [{ ...whole, pixels: FRONT }] },
    { text: "", pictures: [{ ...whole, pixels: BACK }] },
  ]);
});

it("a finished cover of another shape is whole, and keeps its shape", async () => {
  const { pages } = await bookletOf({ ...FILES, "content/front.png": png(1200, 1200) });
  expect(pages[0].pictures).toMatchObject([{ x: 0, y: 108, width: 432, height: 432 }]);
});

describe("for a print shop", () => {
  const BLEED = 9;
  let inside, cover;
  beforeAll(async () => {
    const folder = built(FILES, "--only", "booklet", "--bleed", "--spine", "0.5in");
    [inside, cover] = await Promise.all(["booklet.pdf", "cover.pdf"].map((file) => readDrawnPdf(folder, "dist", file)));
  });

  it("the inside has a title page and no cover, and is padded to fours", () => {
    expect([inside.pages.length % 4, inside.pages.flatMap(({ pictures }) => pictures)]).toEqual([0, []]);
    expect(inside.pages[0]).toMatchObject({ width: 450, height: 666, text: expect.stringContaining("A Heron") });
  });

  it("the inner margin is the wider, on both hands", () => {
    for (const { number, fills, width } of inside.pages.slice(1, 3)) {
      const rows = fills.filter(({ colour }) => colour.join() === "242,232,210");
      const margins = [Math.min(...rows.map(({ x }) => x)), width - Math.max(...rows.map((row) => row.x + row.width))];
      const [inner, outer] = number % 2 ? margins : margins.reverse();
      expect(inner - outer).toBeGreaterThanOrEqual(10);
    }
  });

  it("cover.pdf is the back, the spine and the front, each whole inside the trim", () => {
    const face = { y: BLEED, width: 432, height: 648 };
    expect(cover.pages).toMatchObject([{ width: 2 * 432 + 36 + 2 * BLEED, height: 666 }]);
    expect(cover.pages[0].pictures).toContainEqual({ ...face, x: BLEED, pixels: BACK });
    expect(cover.pages[0].pictures).toContainEqual({ ...face, x: BLEED + 432 + 36, pixels: FRONT });
    expect(cover.pages[0].runs.filter(({ x, isTurned }) => !isTurned || x < 441 || x > 477)).toEqual([]);
    expect(cover.text).toMatch(/The Fen.*A Heron/);
    expect(cover.objects).toContain("/TrimBox");
  });

  it("the bleed is the picture's mirror image, which the file holds once", () => {
    expect(cover.pages[0].pictures).toContainEqual({ x: 908, y: BLEED, width: 432, height: 648, pixels: FRONT });
    expect(cover.objects.match(/\/Subtype \/Image/g)).toHaveLength(2);
  });

  it("a picture under 150 dpi as it is placed is one warning", () => {
    const folder = makeProject({
      "content/booklet.yaml": "paper: 6x9in\nfront: small.png",
      "content/small.png": png(600, 900),
      "content/a.md": "![](small.png){width=2in}\n\n![](small.png){page}",
    });
    const { status, stderr } = tallybook(["build", folder, "--only", "booklet", "--bleed"]);
    expect([status, stderr.match(/^\S+ +warning.*?dpi/gm).sort()]).toEqual([
      0,
      [
        "content/a.md:3:1  warning  A picture here prints at 96 dpi",
        expect.stringMatching(/^content\/booklet\.yaml:2:\d+ {2}warning {2}A picture here prints at 100 dpi/),
      ],
    ]);
  });

  it("cover.pdf goes when the next build is not for one", () => {
    const folder = built(FILES, "--only", "booklet", "--bleed");
    tallybook(["build", folder, "--only", "booklet"]);
    expect(existsSync(join(folder, "dist", "cover.pdf"))).toBe(false);
  });
});
