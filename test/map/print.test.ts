import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { hexAt, hexesIn } from "../../scripts/core/procedures/map/hex.ts";
import { everythingIn } from "../support/output.ts";
import { readPdf } from "../support/pdf.ts";
import { filesIn, makeProject, tallybook } from "../support/project.ts";
import { forestOf, marchesFiles } from "./marches.ts";

function built(files, ...args) {
  const folder = makeProject(files);
  const { status, stderr } = tallybook(["build", folder, ...args]);
  expect(status, stderr).toBe(0);
  return { folder, pdf: (path) => readPdf(join(folder, path)) };
}

const numbersOn = ({ runs }) => runs.flatMap(({ text }) => text.match(/\b\d{4}\b/g) ?? []);

describe("a small map", () => {
  let book;
  beforeAll(() => {
    const settings = "screen:\n  panels:\n    - { title: Travel, place: [marches-map, woods] }\n";
    book = built({ ...marchesFiles(), "content/booklet.yaml": settings });
  });

  it("is drawn in lines, with every hex's number, a legend and a scale, and then has its key", async () => {
    const { pages, text, objects } = await book.pdf("dist-gm/booklet.pdf");
    const page = pages.find((each) => each.text.includes("One hex is 6 miles"));
    expect(numbersOn(page)).toEqual(expect.arrayContaining(hexesIn(["0101", "0403"])));
    for (const words of ["Forest Hills Sea Road", "A lair’s range", "A d20 for each dot"])
      expect(page.text).toContain(words);
    expect(text).toMatch(/0302 Troll Bridge A toll of one goat\. Troll Bridge ×2 · 28% · Table \d/);
    expect(text).toMatch(/The Deep Wood 0101–0202 Forest ×2 · 28% · Table \d/);
    expect(text).toContain("Lair: 1 green hag, roams 2 hexes");
    expect(objects).not.toContain("/Subtype /Image");
  });

  it("gives the players no densities, lairs or notes, in either edition", async () => {
    for (const edition of ["dist", "dist-gm"]) {
      const { pages, text } = await book.pdf(`${edition}/map-players.pdf`);
      expect(pages).toHaveLength(1);
      expect(text).toContain("Troll Bridge");
      expect(text).not.toMatch(/hag|goat|lair|dot|×|Table/i);
      expect((await book.pdf(`${edition}/map.pdf`)).text).toContain("A toll of one goat.");
    }
  });

  it("has a secret place, and its range, in no public file", async () => {
    expect((await book.pdf("dist-gm/map.pdf")).text).toContain("Hag's Hut");
    expect(await everythingIn(join(book.folder, "dist"))).not.toMatch(
      /\bhag\b|class="(?:roamed|ranged)"|A lair’s range<|lair’s range [A-Z]/i,
    );
  });

  it("shares a panel of the screen", async () => {
    const { pages } = await book.pdf("dist/screen.pdf");
    expect(pages).toHaveLength(1);
    expect(pages[0].text).toMatch(/0403.*Troll Bridge.*goblins/i);
  });

  it("has a card for each area, with its level, density, time and table", async () => {
    const { text } = await book.pdf("dist/cards.pdf");
    expect(text).toMatch(/Forest ×1 Marches Crawl · CR 1.3 · Night Roll 1d20.*wolves.*goblins/i);
    expect(text).toMatch(/Troll Bridge ×3 .*Roll 3d20: each 18–20 is an encounter \(39%\).*trolls/i);
    expect(text).toMatch(/Town NO .*No encounter/i);
  });
});

describe("larger maps", () => {
  const names = ["Ashby", "Birchby", "Cedarby", "Dogwoodby", "Elmby", "Firby", "Gorseby", "Hollyby", "Ivyby"];
  const crowd = names.map((name, index) => `  ${hexAt(5 + (index % 3), 5 + Math.floor(index / 3))}: ${name}\n`);
  let [book, pages] = [];
  beforeAll(async () => {
    const maps = {
      "marches-map": forestOf(16, 12, `places:\n${crowd.join("")}`).replace("Wide Wood", "Crowded"),
      spread: forestOf(44, 20).replace("Wide Wood", "Spread"),
      vast: forestOf(40, 40).replace("Wide Wood", "Vast"),
    };
    book = built(marchesFiles(maps), "--only", "booklet", "--theme", "ink");
    ({ pages } = await book.pdf("dist/booklet.pdf"));
  });

  it("are all that --only asks for", () => {
    expect(filesIn(join(book.folder, "dist")).filter((file) => file.endsWith(".pdf"))).toEqual(["booklet.pdf"]);
  });

  it("have every label, and none over another or over a number", () => {
    const { runs } = pages.find((page) => numbersOn(page).includes("1612"));
    const boxOf = ({ x, y, width, size }) => [x, y - size * 0.64, x + width, y];
    const isOver = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
    for (const name of names) {
      const label = runs.find(({ text }) => text === name);
      // A label's halo is its own letters again.
      const others = runs.filter(({ text, y }) => !name.includes(text) || Math.abs(y - label.y) > 0.1);
      expect(others.filter((run) => isOver(boxOf(run), boxOf(label)))).toEqual([]);
    }
  });

  it("take two facing pages where one is too narrow", () => {
    const left = pages.find((page) => numbersOn(page).includes("0120"));
    expect(left.number % 2).toBe(0);
    expect(new Set([left, pages[left.number]].flatMap(numbersOn)).size).toBe(44 * 20);
  });

  it("have their numbers evenly spaced across the page", () => {
    const { runs } = pages.find(({ text }) => /Part 1 of/.test(text));
    const xOf = (hex) => runs.find(({ text }) => text === hex).x;
    const step = (xOf("2101") - xOf("0101")) / 20;
    for (const hex of hexesIn(["0101", "2102"]))
      expect(Math.abs(xOf(hex) - xOf("0101") - step * (Number(hex.slice(0, 2)) - 1))).toBeLessThan(1);
  });

  it("are cut into overlapping pages after an overview, with no type under 6 pt", () => {
    const overview = pages.find(({ text }) => text.includes("Overview"));
    const parts = pages.filter(({ text }) => /Part \d of 4/.test(text));
    expect(parts.map(({ number }) => number - overview.number)).toEqual([1, 2, 3, 4]);
    const numbers = parts.flatMap(numbersOn);
    expect(new Set(numbers).size).toBe(40 * 40);
    expect(numbers.filter((hex) => hex === "2020")).toHaveLength(4);
    const sizes = [overview, ...parts].flatMap(({ runs }) => runs.map(({ size }) => size));
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(6);
  });
});
