// Files that a GM already has: how they are shown, and what a first edit does to them.
import { expect, it } from "vitest";
import { download, expectPages, expectRows, expectText, fill, press, useWorkbench } from "./support.ts";

const workbench = useWorkbench();

const NOTES = `# The Fens

Mist lies here until noon. See [[Some Other Note]]. ![a map](lost.png)

## Fen

| d6 | Encounter |
| --- | --- |
| 1-3 | frogs |
| 4-6 | eels |
^wet

> [!secret]
> The plugh is buried here.
`;
const ROAD = "| d4 | Encounter |\n| --- | --- |\n| 1-2 | pedlars |\n| 3-4 | `dice: [[fens#^wet]]` |\n";

it("keeps a note's ranges, prose, secrets and incoming links when an edit converts it", async () => {
  const page = await workbench.open({ "fens.md": NOTES, "road.md": ROAD });
  await expectText(page, ".notice").toContain("Read 2 tables");
  await press(page, "Fen");
  await fill(page, "Name of eels", "e");
  await press(page, "Convert");
  await expectText(page, ".notice").toMatch(/now a chapter.*road\.md/);
  await fill(page, "Name of e", "elvers");
  await expectPages(page).toMatch(/Mist lies here.*Some Other Note.*4–6 elvers.*plugh.*3–4 Fen/i);
  expect(await page.$eval(".contents", ({ textContent }) => textContent)).not.toMatch(/problem|draft/);

  const { text } = await download(page, "Download project", "Download with secrets");
  expect(text("tables/fens.yaml")).toContain("4-6");
  expect([text("originals/fens.md"), text("originals/road.md")]).toEqual([NOTES, ROAD]);
  const site = await download(page, "Download site");
  expect(Object.keys(site.files).filter((path) => site.text(path).includes("plugh"))).toEqual([]);
});

it("takes Markdown with no table in it as a chapter", async () => {
  const page = await workbench.open({
    "intro.md": "# Wetlands\n\nRoll often.\n\n![[fen]]\n",
    "fen.csv": "frogs\neels\n",
  });
  await expectPages(page).toMatch(/Roll often.*frogs/i);
  expect(Object.keys((await download(page, "Download project")).files)).toContain("content/intro.md");
});

it("reads a web page, and goes from one question to the next", async () => {
  const page = await workbench.open({
    "a.txt": "1 ogre\n2 wolves\n3 bandits\n4 rats",
    "b.txt": "1 troll\n2 bears\n3 hags\n4 bats",
    "c.html": "<h2>Sea</h2><table><tr><th>d4<th>Encounter<tr><td>1-3<td>gulls<tr><td>4<td>a kraken</table>",
  });
  await expectText(page, ".contents .unsure").toMatch(/unsure.*unsure/);
  for (const file of ["a.txt", "b.txt"]) {
    await expectText(page, ".understood").toContain(file);
    await (await page.waitForSelector(".question button")).click();
  }
  await expectText(page, ".contents .unsure").toBe("");
  await press(page, "Sea");
  await expectRows(page).toEqual(["1–3 gulls", "4 a kraken"]);
});
