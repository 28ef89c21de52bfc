// Spreadsheets with columns such as AC, HP or HD.
import { describe, expect, it } from "vitest";
import { bestiaryOf as chapterOf } from "../../scripts/core/book/creatures-used.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { bestiaryOf, open, SRD, tableOf } from "./support.ts";

const MONSTERS = "Name,AC,HD,Attacks,CR\nBog lurker,6 [13],2+1,1 bite (1d6),0.5\nMarsh light,2,varies,none,\n";

describe("a sheet that is not rolled", () => {
  it.each([
    ["monsters.csv", MONSTERS],
    ["monsters.tsv", MONSTERS.replaceAll(",", "\t")],
  ])("is a bestiary, as %s", async (file, text) => {
    const { project, book, roll } = await open("", { [file]: text, t: tableOf("2 bog lurkers", "marsh light") });
    expect(project.problems).toEqual([]);
    expect([...book.definitions.keys()]).toEqual(["t"]);
    expect(roll("t", 1, 1, 2, 8, 8).creatures[0]).toMatchObject({
      hp: [4, 17],
      stats: { name: "Bog lurker", cr: "1/2", xp: 100, AC: "6 [13]", Attacks: "1 bite (1d6)" },
    });
    expect(roll("t", 4).creatures[0].stats).toMatchObject({ AC: "2", HD: "varies" });
  });

  it("takes no column of numbers for tallies, and keeps the stars on hit dice", async () => {
    const sheet = "Monster,Armour Class,Hit Dice,Morale\nEel,7,6*,8\nRat,9,1,10\n";
    const { project } = await open("", { "monsters.csv": sheet, t: tableOf("2 eels") });
    expect([project.problems, project.statBlocks.get("eel").hd]).toEqual([[], "6*"]);
  });

  it("prints nothing, if it is the party", async () => {
    const party = "Name,Class,Level,AC,HP\nBrannock,Fighter,3,18,28\nYsolde,Wizard,3,12,17\n";
    const { book } = await open("", { "party.csv": party, t: tableOf("fog", "rain") });
    expect([[...book.definitions.keys()], chapterOf(book)]).toEqual([["t"], []]);
  });

  it("stays a table if a roll links to it", async () => {
    const { roll } = await open("", { "monsters.csv": MONSTERS, t: tableOf("[[monsters]]") });
    const { creatures, text } = roll("t", 1, 1, 3, 4);
    expect(creatures).toMatchObject([{ hp: [8], stats: { name: "Bog lurker" } }]);
    expect(text).toContain("Attacks: 1 bite (1d6)");
  });

  it("keeps a secret column to the GM's edition", async () => {
    const sheet = "secret_columns: Weakness\nName,AC,Weakness\nEel,6,salt\nRat,7,cheese\n";
    const { book } = await open("", { "monsters.csv": sheet, t: tableOf("2 eels") });
    expect([book, publicEdition(book)].map(({ statBlocks }) => statBlocks.get("eel").stats.flat().join())).toEqual([
      "AC,6,Weakness,salt",
      "AC,6",
    ]);
  });
});

describe("the public edition of a stat block", () => {
  const publicEel = async (files) => {
    const secrets = {
      lair: `title: Drowned Lair\nsecret: true\n${tableOf("a", "b")}`,
      "content/Old Well.md": "---\nsecret: true\n---\nDeep.",
    };
    const { book } = await open("", { ...files, ...secrets, t: tableOf("2 eels") });
    return [book, publicEdition(book)].map(({ statBlocks }) => statBlocks.get("eel"));
  };

  it("has nothing from secret hit dice, CRs or notes", async () => {
    const [whole, shown] = await publicEel({
      "monsters.csv": '"secret_columns: HD, CR, Notes"\nName,AC,HD,CR,Notes\nEel,6,3,2,shy\nRat,7,1,0,bold\n',
    });
    expect(whole).toMatchObject({ hd: "3", cr: "2", xp: 450, text: [["shy"]] });
    expect(shown).toMatchObject({
      hp: undefined,
      hd: undefined,
      cr: undefined,
      xp: undefined,
      text: undefined,
      stats: [["AC", "6"]],
    });
  });

  it.each([
    [
      "monsters.csv",
      "Name,AC,Home,Description\nEel,6,[[Drowned Lair]] or [[Old Well]],Fears [[Old Well]]\nRat,7,sewer,Bold\n",
    ],
    ["monsters", bestiaryOf({ name: "Eel", stats: { AC: 6, Home: "[[Drowned Lair]] or [[Old Well]]" } })],
  ])("names no secret that %s links to", async (file, text) => {
    const [whole, shown] = await publicEel({ [file]: text });
    expect([whole, shown].map(({ stats }) => stats[1][1])).toEqual([
      "Drowned Lair or Old Well",
      "GM’s secret or GM’s secret",
    ]);
    expect(JSON.stringify(shown)).not.toContain("Well");
  });
});

describe("a sheet that is rolled", () => {
  const sheet = "d4,Monster,AC,HP,Carrying\n1,1d4 goblins,6,1d6,1d8 sp\n2,Goblins,5,9,\n3,fog,–,–,\n4,wolf,,,\n";

  it("gives each row its own stats, and rolls only the dice of its other columns", async () => {
    const { roll } = await open(SRD, { "fen.csv": sheet });
    const first = roll("fen", 1, 2, 7, 3, 5);
    expect(first.creatures).toMatchObject([{ count: 2, hp: [3, 5], stats: { AC: "6" } }]);
    expect(first.text).toContain("HP: 1d6; Carrying: 1d8 (7) sp");
    expect([2, 3, 4].map((face) => roll("fen", face).creatures[0].stats)).toMatchObject([
      { AC: "5" },
      undefined,
      { ac: 13 },
    ]);
  });

  it("has a creature in the bestiary chapter only if another table names it", async () => {
    const listed = async (more) =>
      chapterOf((await open("", { "fen.csv": sheet, ...more })).book).map(({ block }) => block.name);
    expect([await listed({}), await listed({ t: tableOf("1 goblin") })]).toEqual([[], ["goblins"]]);
  });

  it("keeps secret hit points to the GM's edition", async () => {
    const t = `secret_columns: [HD]\n${tableOf({ name: "eel", extra: { AC: "6", HD: "3" } })}`;
    const { book } = await open("", { t });
    expect(book.statBlocks.get("eel").hp.notation).toBe("3d8");
    expect(publicEdition(book).statBlocks.get("eel")).toMatchObject({
      hp: undefined,
      hd: undefined,
      stats: [["AC", "6"]],
    });
  });
});
