import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { built, chartOf, mark, markedTable, PIXEL } from "../support/books.ts";
import { occurrences, readPdf } from "../support/pdf.ts";
import { filesIn, makeProject, tallybook } from "../support/project.ts";

const tables = (count, rows = 20) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [
      `tables/t${index}.yaml`,
      markedTable(`Land ${index}`, rows, index * rows),
    ]),
  );
const rowsOn = ({ runs }) => runs.filter(({ text }) => /row[A-Z]{3}/.test(text));
const pdfsOf = (folder, ...files) => Promise.all(files.map((file) => readPdf(join(folder, "dist", file))));

describe("the screen", () => {
  it("keeps a tall map's legend above the margin, beside a table or alone", async () => {
    const settings =
      "screen:\n  panels:\n    - { title: Beside, place: [wood, t0] }\n    - { title: Alone, place: [wood] }";
    const wood = `kind: map\ncheck: none\nkey: { F: Forest }\nhexes: |\n${"  F F F F F F\n".repeat(12)}`;
    const files = { ...tables(1), "tables/wood.yaml": wood, "content/booklet.yaml": settings };
    const [{ pages }] = await pdfsOf(built(files, "--only", "screen"), "screen.pdf");
    const clear = pages.map(({ runs, height }) => height - runs.find(({ text }) => text === "Forest").y);
    expect(clear).toHaveLength(2);
    expect(Math.min(...clear)).toBeGreaterThan(0.35 * 72);
  });

  it.each([
    ["letter", "landscape", [792, 612]],
    ["a4", "portrait", [595, 842]],
    ["6x8in", "landscape", [576, 432]],
  ])("has one full page for each panel, on %s %s", async (paper, orientation, size) => {
    const settings = `screen:\n  paper: ${paper}\n  orientation: ${orientation}\n  panels:\n    - { title: Few, place: [t0] }\n    - { title: Many, place: [t1, t2, t3] }`;
    const [{ pages, text }] = await pdfsOf(
      built({ ...tables(4), "content/booklet.yaml": settings }, "--only", "screen"),
      "screen.pdf",
    );
    expect(pages.map(({ width, height }) => [width, height])).toEqual([size, size]);
    expect(new Set(text.match(/row[A-Z]{3}/g)).size).toBe(80);
    expect(pages[1].text).toContain("Many Panel 2 of 2");
    expect(rowsOn(pages[0])[0].size).toBeGreaterThan(rowsOn(pages[1])[0].size);
    for (const page of pages) {
      expect(Math.min(...page.runs.map((run) => run.size))).toBeGreaterThan(7.45);
      expect(Math.max(...rowsOn(page).map(({ y }) => y))).toBeGreaterThan(page.height * 0.85);
    }
  });

  it("is only the GM's when all of it is secret", () => {
    const folder = built({
      ...tables(1),
      "tables/plot.yaml": "secret: true\nentries: [a, b]",
      "content/booklet.yaml": "screen:\n  panels: [{ place: [plot] }]",
    });
    expect(filesIn(folder).filter((file) => file.endsWith("screen.pdf"))).toEqual(["dist-gm/screen.pdf"]);
  });

  it("names what doesn't fit", () => {
    const folder = makeProject({
      ...tables(3),
      "content/booklet.yaml": "screen:\n  paper: 4x6in\n  orientation: portrait\n  panels:\n    - place: [t0, t1, t2]",
    });
    expect(tallybook(["build", folder, "--only", "screen"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(
        'content/booklet.yaml:5:7  error  This panel is too full: at 7.5 pt, the smallest type, there is no room for "Land 1" and "Land 2".',
      ),
    });
  });

  it("spreads everything over as many panels as it takes, and gives the booklet's page numbers", async () => {
    const folder = built(
      { ...tables(14), "tables/long.yaml": markedTable("Long", 200, 280), "tables/a.yaml": "entries: ['[[t13]]']" },
      "--only",
      "screen,booklet",
    );
    const [screen, booklet] = await pdfsOf(folder, "screen.pdf", "booklet.pdf");
    expect(screen.pages.length).toBeGreaterThan(2);
    expect(screen.text.match(/row[A-Z]{3}/g).sort()).toEqual(Array.from({ length: 480 }, (_, index) => mark(index)));
    expect(screen.text).toContain(
      `Table 16, p. ${booklet.pages.find(({ text }) => text.includes(mark(13 * 20))).number}`,
    );
  });
});

describe("the chart", () => {
  const sizes = [2, 5, 8, 10, 11, 13, 16, 20];
  const entriesOf = (page, row) =>
    Array.from({ length: sizes[row] }, (_, index) => ({
      name: mark(page * 200 + row * 20 + index),
      icon: index ? "wolf-head" : "own.png",
      roams: 4,
      active: "day",
      lair: "1d6",
    }));

  it("prints each cell once on six landscape pages, turned in the booklet, and without numbers for players", async () => {
    const folder = built(
      { "tables/chart.yaml": chartOf(entriesOf), "tables/own.png": PIXEL },
      "--only",
      "booklet,chart",
    );
    const [chart, players, booklet] = await pdfsOf(folder, "chart.pdf", "chart-players.pdf", "booklet.pdf");
    const cells = 6 * sizes.reduce((a, b) => a + b);
    for (const { pages, text } of [chart, players]) {
      expect(pages.map(({ width, height }) => [width, height])).toEqual(Array(6).fill([792, 612]));
      expect([text.match(/row[A-Z]{3}/g).length, occurrences(text, "game-icons.net")]).toEqual([cells, 6]);
      expect(Math.min(...pages.flatMap(rowsOn).map(({ size }) => size))).toBeGreaterThan(6.4);
    }
    expect(chart.text).toMatch(new RegExp(`01–50 ${mark(0)} 4 ?· ?D ?· ?1d6 51–00 ${mark(1)}`));
    expect(players.text).not.toMatch(/01–|1d6/);
    expect(booklet.pages.flatMap(rowsOn).filter(({ isTurned }) => isTurned)).toHaveLength(cells);
  });

  it("fits day and night ranges and long names on a half page", async () => {
    const row = Array.from({ length: 10 }, (_, at) => ({
      name: `${mark(at)} Blutegelschwärme`,
      tallies: { day: 1, night: 1 },
    }));
    const files = { "tables/chart.yaml": chartOf((page, at) => (page || at ? ["sheep"] : row)) };
    const [{ text }] = await pdfsOf(built(files, "--only", "booklet", "--paper", "a5"), "booklet.pdf");
    expect(text).toContain(`Day 91–00 Night 91–00 ${mark(9)} Blutegelschwärme`);
  });

  it("indexes a creature by the page that has its picture", async () => {
    const entries = (page) => [{ name: page === 4 ? "wraiths" : "sheep", lair: "1d6" }];
    const files = { "tables/chart.yaml": chartOf(entries), "tables/a.yaml": "entries: [1d4 rats, 1d4 bats]" };
    const [{ pages, text }] = await pdfsOf(built(files, "--only", "booklet"), "booklet.pdf");
    const { number } = pages.find(({ runs }) => runs.some((run) => run.isTurned && run.text.includes("wraiths")));
    expect(text).toMatch(new RegExp(`wraiths p\\. ${number}\\b`));
  });

  it("prints a row that is a table of its own only in the grid, with a picture only where the name plainly has one", async () => {
    const folder = built(
      {
        "tables/chart.yaml": chartOf(() => "beasts"),
        "tables/beasts.yaml": "die: d%\nentries: [wolves, tax collectors]",
      },
      "--only",
      "site,booklet",
    );
    const [{ text }] = await pdfsOf(folder, "booklet.pdf");
    expect([occurrences(text, "51–00 tax collectors"), occurrences(text, "Beasts")]).toEqual([48, 0]);
    const { loadSilhouettes, silhouetteFor } = await import("../../scripts/core/project/icons.ts");
    const silhouettes = await loadSilhouettes();
    const found = ["wolves", "Harpies", "tax collectors"].map((name) => silhouetteFor(name, silhouettes));
    expect(found).toEqual(["wolf-head", "harpy", undefined]);
  });
});
