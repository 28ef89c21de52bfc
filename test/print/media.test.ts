import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { findBrowser } from "../../scripts/node/print/find-browser.ts";
import { launch } from "../../scripts/node/print/launch.ts";
import { stockPath } from "../../scripts/node/stock.ts";
import { built, chartOf } from "../support/books.ts";
import { load } from "../support/project.ts";
import { bookletOf, png, readDrawnPdf } from "./support.ts";

/** The same grainy picture, in each of these formats. */
async function photographs(...formats) {
  const browser = await launch(findBrowser());
  const draw = (formats) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
    const image = new ImageData(900, 600);
    for (let [at, grain] = [0, 1]; at < image.data.length; at++) {
      grain = (grain * 48271) % 2147483647;
      image.data[at] = at % 4 === 3 ? 255 : ((at % 3600) / 20) * (1 - (at % 4) / 4) + at / 40000 + (grain % 14);
    }
    canvas.getContext("2d").putImageData(image, 0, 0);
    return formats.map((format) => canvas.toDataURL(`image/${format}`, 0.9).split(",")[1]);
  };
  const pictures = await (await browser.newPage()).evaluate(draw, formats).finally(() => browser.close());
  return pictures.map((picture) => Buffer.from(picture, "base64"));
}

it("a WebP photograph makes a PDF of about the size that a JPEG does", async () => {
  const [webp, jpeg] = await photographs("webp", "jpeg");
  const ofWebp = await bookletOf({ "content/a.md": "![](a.webp)", "content/a.webp": webp });
  const ofJpeg = await bookletOf({ "content/a.md": "![](a.jpg)", "content/a.jpg": jpeg });
  expect(ofWebp.pages[1].pictures).toEqual(ofJpeg.pages[1].pictures);
  expect(ofWebp.size / ofJpeg.size).toBeLessThan(1.5);
});

describe("fonts", () => {
  const stylesheet = (file, variables) =>
    `@font-face { font-family: Mine; src: url("${file}") }\n:root { ${variables.map((name) => `--${name}: Mine;`).join("")} }`;
  const TRUE_TYPE = readFileSync(
    stockPath("node_modules/@expo-google-fonts/alegreya/500Medium/Alegreya_500Medium.ttf"),
  );
  const header = (...parts) => Buffer.from(parts.join("").padEnd(64, "\0"), "latin1");

  it.each([
    ["PostScript outlines", "a.otf", header("OTTO")],
    ["PostScript outlines", "a.woff2", header("wOF2", "OTTO")],
    ["is variable", "a.ttf", header("\0\x01\0\0", "\0\x01", "\0".repeat(6), "fvar")],
  ])("that would print as Type 3 are warned of: %s in %s", async (cause, file, bytes) => {
    const { problems } = await load({ "layouts/a.css": stylesheet(file, ["serif"]), [`layouts/${file}`]: bytes });
    expect(problems.filter(({ code }) => code === "type-3-font")).toMatchObject([
      { file: "layouts/a.css", line: 1, fact: expect.stringContaining(cause) },
    ]);
  });

  it.each([
    [["serif"], /Set partly in Alegreya Sans,/],
    [["serif", "sans"], /Made with Tallybook\.\s*$/],
  ])("of the author's are embedded, and ours are credited only if they are used: %j", async (variables, credit) => {
    const { text, objects } = await bookletOf({
      "layouts/a.css": stylesheet("a.ttf", variables),
      "layouts/a.ttf": TRUE_TYPE,
      "tables/t.yaml": "entries: [eels, owls]",
    });
    expect(text).toMatch(credit);
    expect(objects).toContain("Alegreya-Medium");
    expect(objects).not.toContain("/Type3");
  });
});

it("the artist of each icon that is shown is credited, with the licence's address", async () => {
  const entries = [
    { name: "wolves", icon: "wolf-head" },
    { name: "hens", icon: "chicken" },
  ];
  const folder = built({ "tables/c.yaml": chartOf(() => entries) }, "--only", "booklet,chart");
  for (const file of ["booklet.pdf", "chart.pdf", "chart-players.pdf"])
    expect((await readDrawnPdf(folder, "dist", file)).text).toMatch(
      /Icons made by Delapouite, Lorc, from game-icons\.net, under CC BY 3\.0: https:\/\/creativecommons\.org\/licenses\/by\/3\.0\//,
    );
});

it("a panel shows a section without its secrets, a table that isn't rolled, and a picture", async () => {
  const folder = built(
    {
      "content/booklet.yaml":
        'screen: { panels: [{ title: Rules, place: ["rules#Cover", "rules#Prices", a.png, t] }] }',
      "content/rules.md":
        "# Rules\nAlpha.\n## Cover\nBravo.\n\n> [!secret]\n> Charlie.\n\n### Reeds\nDelta.\n## Light\nEcho.\n## Prices\n| Hire | Cost |\n|-|-|\n| Punt | 2 sp |",
      "content/a.png": png(600, 300),
      "tables/t.yaml": "entries: [eels, owls]",
    },
    "--only",
    "screen",
  );
  for (const [edition, secret] of Object.entries({ dist: [], "dist-gm": ["Charlie"] })) {
    const { pages, text } = await readDrawnPdf(folder, edition, "screen.pdf");
    expect(pages).toMatchObject([{ pictures: [{ pixels: 600 }] }]);
    expect(text.match(/Alpha|Bravo|Charlie|Delta|Echo|Punt|eels/g).sort()).toEqual(
      ["Bravo", ...secret, "Delta", "Punt", "eels"].sort(),
    );
  }
});
