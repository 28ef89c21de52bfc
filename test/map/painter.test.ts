import { expect, it } from "vitest";
import { parse } from "yaml";
import { axeFaults } from "../site/support.ts";
import { chord, download, expectPages, expectText, press, SOON, textOf, useWorkbench } from "../workbench/support.ts";
import { TABLES } from "./marches.ts";

const workbench = useWorkbench();
const LAND = "# Mine.\nkind: map\ncheck: woods # for now\nkey: { F: Forest, H: Hills }\nhexes: |\n  F F F\n  F F F\n";

async function openMap(text) {
  const page = await workbench.open({ "land.yaml": text, "woods.yaml": TABLES.woods });
  await press(page, "Land");
  await page.waitForSelector(".painter .numbers");
  return page;
}

/** Presses on the first hex, and lets go on the last. */
async function drag(page, ...hexes) {
  for (const [index, hex] of hexes.entries()) {
    const point = await page.$eval(
      ".painter-plane > svg",
      (svg, column, row) => {
        svg.scrollIntoView({ block: "nearest" });
        const middle = new DOMPoint(90 * column - 30, 104 * row - (column % 2) * 52);
        const { x, y } = middle.matrixTransform(svg.getScreenCTM());
        return [x, y];
      },
      Number(hex.slice(0, 2)),
      Number(hex.slice(2)),
    );
    await page.mouse.move(...point);
    if (!index) await page.mouse.down();
  }
  await page.mouse.up();
}

async function typeIn(page, label, text) {
  const field = await page.waitForSelector(`.painter-part ::-p-aria([name="${label}"][role="textbox"])`);
  await field.evaluate((each) => (each.focus(), each.select()));
  await page.keyboard.type(text);
}

const fileOf = (page) => textOf(page, "tables/land.yaml");
const expectMap = (page) => expect.poll(async () => parse(await fileOf(page), { schema: "failsafe" }), SOON);

it("paints with the key, by pointer and by keyboard, and changes nothing else in the file", async () => {
  const page = await openMap(LAND);
  await press(page, "Hills");
  await drag(page, "0101", "0301");
  expect(await fileOf(page)).toBe(LAND.replace("F F F", "H H H"));
  await chord(page, "Control", "z");
  expect(await fileOf(page)).toBe(LAND);

  await page.$eval(".painter-plane > svg", (svg) => svg.focus());
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.select('[aria-label="Add a terrain"]', "Sea");
  await press(page, "Fill");
  await drag(page, "0101");
  await expectMap(page).toMatchObject({ key: { S: { name: "Sea", check: "none" } }, hexes: "S S S\nS S H\n" });
  await expectPages(page, ".map-legend").toMatch(/^Hills ?Sea$/);
  expect(await axeFaults(page)).toEqual([]);
});

it("adds a place, a road and a region, which reach the printed page", async () => {
  const page = await openMap(LAND);
  await press(page, "Places");
  await drag(page, "0201");
  await typeIn(page, "Name", "Old Mill");
  await press(page, "Paths");
  await drag(page, "0101");
  await drag(page, "0302");
  await press(page, "Regions");
  await drag(page, "0101", "0102");
  await typeIn(page, "Name", "The West");
  await expectMap(page).toMatchObject({
    places: { "0201": { name: "Old Mill" } },
    paths: [{ type: "road", through: ["0101", "0302"] }],
    regions: [{ name: "The West", hexes: ["0101-0102"] }],
  });
  await expectPages(page).toMatch(/The West 0101–0102.*0201 Old Mill/);
});

it("tries a hex, and rolls a secret lair", async () => {
  const page = await openMap(LAND);
  await press(page, "Try a roll");
  await expectText(page, ".try output").toMatch(/wolves|bear|fog|goblins/);
  await press(page, "Places", "Roll a secret lair");
  await expectText(page, ".painter-part legend").toMatch(/^Hex 0[123]0[12]$/);
  const { places } = parse(
    (await download(page, "Download project", "Download with secrets")).text("tables/land.yaml"),
  );
  expect(Object.values(places)).toMatchObject([{ secret: true, lair: expect.stringMatching(/wolves|bear|goblins/) }]);
});

it("makes a grid of numbered lines, and keeps their labels and paths", async () => {
  const lines = '  0101 forest "Old Oak"\n  0102 hills\n  0202 forest\n  0101-0102 trail\n';
  const page = await openMap(`kind: map\ncheck: woods\nhexes: |\n${lines}`);
  await press(page, "Make it a grid to paint");
  await expectMap(page).toMatchObject({
    key: { forest: "Forest", hills: "Hills" },
    hexes: "forest .\nhills  forest\n",
    places: { "0101": { name: "Old Oak" } },
    paths: [{ type: "trail", through: ["0101", "0102"] }],
  });
});
