import { beforeAll, expect, test } from "vitest";
import { makeProject, tallybook } from "../support/project.ts";
import {
  axeFaults,
  expectTexts,
  follow,
  host,
  isInSight,
  onPhone,
  press,
  resultAfter,
  roll,
  set,
  siteOf,
  textsOf,
  useBrowser,
  withOnes,
} from "./support.ts";

const open = useBrowser();
const BOOK = {
  "content/booklet.yaml": "title: Wolf Country\nbestiary: srd-5.1\ncharacters: 4x1\n",
  "tables/creatures.yaml": `kind: bestiary
creatures:
  - { name: reed stalker, hp: 3d8+1, cr: 1, stats: { AC: "6 [13]", Attacks: "<b>2 claws</b> (1d4)" } }
`,
  "tables/wood.yaml": `title: Wood
die: d4
with: [distance, reaction]
entries:
  - 1d4 wolves
  - { name: an ogre, creature: ogre, treasure: "50% [[hoard]]" }
  - reed stalker
  - fog
`,
  "tables/hexes.yaml": "kind: hexcrawl\ntitle: Hexes\nareas: [{ name: Deep, density: x1, table: wood }]\n",
  "tables/sea.yaml": "title: Sea\nentries: [a kraken, 1d6 merrow]",
  "tables/distance.yaml": "title: Distance\ndie: d4\nentries: [30 feet, 60 feet]",
  "tables/reaction.yaml": "title: Reaction\ndie: d4\nmodified: true\nentries: [hostile, friendly]",
  "tables/hoard.yaml": "kind: group\ntitle: Hoard\nmembers: [2d6 gp]",
  "tables/omens.yaml": "title: Omens\ndie: d4\ndeck: true\nentries: [Crows, Comets, Bells, Smoke]",
};
let site;
beforeAll(async () => void (site = await host(await siteOf(BOOK))));

const facts = (page) => textsOf(page, ".encounter > div");
const barOf = (page) => page.$eval(".gauge", (gauge) => gauge.firstElementChild.ariaLabel ?? gauge.textContent);

test("on a phone, one tap gives creatures, hit points, stats, distance, reaction and difficulty on one screen", async () => {
  const page = await open(site.table("wood"), (page) => Promise.all([onPhone(page), withOnes(page)]));
  expect(await resultAfter(page, () => press(page, "Roll"))).toBe("1 wolf");
  await expectTexts(page, ".dock .stat-block h2", ["Wolf"]);
  expect(await facts(page)).toEqual([
    "Difficulty Low 50 XP, for 4 of level 1",
    "Distance 30 feet",
    "Reaction hostile",
    "Hit points 4",
  ]);
  for (const part of [".outcome", ".encounter", ".dock .stat-block", ".roll"])
    await expect.poll(() => isInSight(page, part), { message: part }).toBe(true);
  expect(await axeFaults(page)).toEqual([]);
});

test("each individual's hit points are those that the command gives, and the log keeps them", async () => {
  const dice = "1,2,3,1,8,8,2,3";
  const { stdout } = tallybook([
    "roll",
    "wood",
    makeProject(BOOK),
    "--dice",
    dice,
    "--json",
    "--set",
    "reaction.bonus=2",
  ]);
  const [{ creatures, with: companions }] = JSON.parse(stdout).rolls;
  expect([creatures[0].hp, companions[1].text]).toEqual([[18, 7], "friendly"]);
  const page = await open(site.table("wood"));
  await set(page, { "reaction.bonus": "2" });
  expect(await roll(page, dice)).toBe("2 wolves");
  expect((await facts(page)).slice(2)).toEqual(["Reaction friendly", "Hit points 18 7"]);
  await page.goto(`${site.url}log/`);
  expect((await textsOf(page, ".rolls li"))[0]).toMatch(/60 feet.*friendly.*Wolves: 18, 7 hp · Low, 100 XP/);
});

test("a fight goes on from the log, whose stat blocks stay open through later rolls", async () => {
  const page = await open(site.table("wood"));
  await roll(page, "3");
  await page.goto(site.table("reaction"));
  await page.click(".rolls summary");
  await expectTexts(page, ".rolls [open] h2", ["Reed stalker"]);
  await roll(page, "1");
  await expectTexts(page, ".rolls [open] h2", ["Reed stalker"]);
  expect(await textsOf(page, ".rolls summary")).toHaveLength(1);
});

test("a hexcrawl's advantage has its own line, and so has each encounter of a day", async () => {
  const page = await open(site.table("hexes"), withOnes);
  expect(await roll(page, "20 1 2 1")).toBe("2 wolves");
  expect((await facts(page)).slice(1, 3)).toEqual(["Advantage The party has the advantage", "Distance 30 feet"]);
  await set(page, { pace: "cautious" });
  await roll(page, "20 4 1 20 1 1 1 1 1 20 3");
  const lines = await page.$eval(".outcome", (outcome) => outcome.innerText.split("\n").filter(Boolean));
  expect(lines.map((line) => line.replace(/ \(.*/, ""))).toEqual([
    "Hex 1: fog",
    "Hex 2: 1 wolf",
    "[Distance: 30 feet; Reaction: hostile];",
    expect.stringMatching(/^Hex 3: .*reed stalker$/),
    "[Distance: 30 feet; Reaction: hostile]",
  ]);
  expect((await facts(page))[0]).toBe("Difficulty Moderate 250 XP in all, for 4 of level 1");
});

test("treasure is rolled with its creature, and fog has nothing to run", async () => {
  const page = await open(site.table("wood"));
  expect(await roll(page, "2 50 3 4")).toMatch(/^an ogre.*7 gp/);
  expect(await roll(page, "4")).toBe("fog");
  expect([await facts(page), await page.$(".dock .stat-block")]).toEqual([[], null]);
});

test("an author's stats stay text, and a page loads no creature that it can't reach", async () => {
  const asked = [];
  const page = await open(site.table("wood"), (page) => page.on("request", (request) => asked.push(request.url())));
  await roll(page, "3");
  await expectTexts(page, ".dock .stats", [expect.stringContaining("<b>2 claws</b> (1d4)")]);
  const paths = asked.map((url) => url.replace(site.url, "").replace(/\?.*/, "").replace(/\/$/, "/index.html"));
  expect(paths.filter((path) => path.includes("creature."))).toEqual(["data/creature.reed-stalker.js"]);
  expect(paths.filter((path) => /kraken|merrow/i.test(site.files.get(path)))).toEqual([]);
});

test("the bar follows the party, which holds for every page and every roll", async () => {
  const page = await open(site.table("wood"));
  expect(await barOf(page)).toBe("For 4 of level 1: No creature 25%, Low 50%, Beyond 25%");
  await set(page, { characters: "3, 3, 4, 5" });
  await expect.poll(() => barOf(page), { timeout: 30_000 }).toBe("For levels 3, 3, 4, 5: No creature 25%, Low 75%");
  await page.goto(`${site.url}screen/`);
  await set(page, { characters: "1x2" });
  await page.type(".inputs [name=characters]", "9");
  expect(await page.$eval("[name=characters]", (field) => field.ariaInvalid)).toBe("true");
  await page.goto(site.table("wood"));
  await roll(page, "3");
  expect((await facts(page))[0]).toBe("Difficulty High 200 XP, for 1 of level 2");
  await expect.poll(() => barOf(page), { timeout: 30_000 }).toMatch(/^For 1 of level 2:/);
});

test("a book with no party asks for one where there are ratings, and nowhere else", async () => {
  const files = { "tables/a.yaml": "entries: [{ name: a bear, cr: 1 }]", "tables/b.yaml": "entries: [rain]" };
  const own = await host(await siteOf(files));
  const page = await open(own.table("a"));
  expect(await barOf(page)).toBe("Give the party’s levels to see how hard this is for them.");
  await set(page, { characters: "2x1" });
  await expect.poll(() => barOf(page), { timeout: 30_000 }).toBe("For 2 of level 1: High 100%");
  expect(own.files.get("tables/b/index.html")).not.toContain("Difficulty");
});

test("a table's creature links to its block in the bestiary", async () => {
  const page = await open(site.table("sea"), onPhone);
  await follow(page, "tbody tr:last-child a");
  expect(await textsOf(page, ".stat-block:target h2")).toEqual(["Merrow"]);
  expect(await axeFaults(page)).toEqual([]);
});

test("a deck deals each entry once, through a reload, until it is reshuffled", async () => {
  const page = await open(site.table("omens"));
  await roll(page, "1");
  await page.reload();
  expect(await roll(page, "1 2")).toBe("Comets");
  expect(await textsOf(page, ".pools span")).toEqual(["Omens: 2 of 4 left"]);
  expect(await page.$$eval(".dealt", (rows) => rows.map((row) => row.dataset.row))).toEqual(["0", "1"]);
  await press(page, "Reshuffle Omens");
  expect(await roll(page, "1")).toBe("Crows");
});

test("a secret creature, and one that only a secret table has, is in no public file", async () => {
  const files = await siteOf({
    "content/booklet.yaml": "bestiary: srd-5.1\ncharacters: 4x1\n",
    "tables/own.yaml": "kind: bestiary\nsecret: true\ncreatures: [{ name: zyxbeast, hp: 9d4, cr: 2 }]",
    "tables/open.yaml": 'entries: [{ name: a shape, creature: zyxbeast }, 2 wolves, "[[vault]]"]',
    "tables/vault.yaml": "secret: true\nentries: [1 kraken]",
  });
  expect(files.has("data/creature.wolf.js")).toBe(true);
  expect([...files].filter(([path, content]) => /zyx|kraken/i.test(path + content)).map(([path]) => path)).toEqual([]);
});
