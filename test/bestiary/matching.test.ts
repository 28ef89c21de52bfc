import { describe, expect, it } from "vitest";
import { loadSrd } from "../../scripts/core/bestiary/srd.ts";
import { creaturesOf } from "../../scripts/core/book/creatures.ts";
import { creatureNames } from "../../scripts/core/compile/bestiary.ts";
import { makeProject, problemsIn, tallybook } from "../support/project.ts";
import { bestiaryOf, filesOf, open, SRD, tableOf } from "./support.ts";

describe("an entry finds its creature", () => {
  it.each([
    ["2d4 wolves", "Wolf"],
    ["GIANT RATS", "Giant Rat"],
    ["1d6 lizardfolk", "Lizardfolk"],
    ["**harpies** (1d4)", "Harpy"],
    ["2-5 zombies", "Zombie"],
    ["2 swarms of rats", "Swarm of Rats"],
    ["1d3 will-o’-wisps", "Will-o'-Wisp"],
    ["3 succubi", "Succubus/Incubus"],
    ["2 pegasi", "Pegasus"],
    ["2 liches", "Lich"],
    ["an ogre", "Ogre"],
    ["Rat, giant", "Giant Rat"],
    ["Old Tuppence (troll)", "Troll"],
    ["1d4 toll keepers (guards)", "Guard"],
    ["Wolf (ogre)", "Ogre"],
    ["1d4 goblins (asleep)", "Goblin"],
    ["werewolf", "Werewolf, Hybrid Form"],
    ["1d3 wererats", "Wererat, Hybrid Form"],
    ["vampire", "Vampire, Vampire Form"],
    ["2 vampire spawn", "Vampire Spawn"],
    [{ name: "the miller", creature: "Ogres" }, "Ogre"],
    [{ name: "wolves", creature: "dire wolf" }, "Dire Wolf"],
    [{ name: "goblins", creature: "None" }, undefined],
    ["dire goblin", undefined],
    ["goblin market", undefined],
    ["wolf tracks", undefined],
    ["gobblins", undefined],
    ["fog", undefined],
  ])("%j", async (entry, name) => {
    expect((await open(SRD, { t: tableOf(entry) })).found("t")).toEqual([name]);
  });

  it.each([
    ["srd-5.1", 334],
    ["srd-5.2", 331],
  ])("for every name in %s", async (edition, count) => {
    const blocks = await loadSrd(edition);
    const names = blocks.map(({ name }) => name);
    const { found } = await open(`bestiary: ${edition}`, { t: `die: d${count}\n${tableOf(...names)}` });
    expect(found("t")).toEqual(names);
    expect(blocks.filter(({ hp, xp }) => hp && xp)).toHaveLength(count);
  });

  it("in no SRD unless the settings choose one", async () => {
    expect((await open("", { t: tableOf("1d4 goblins") })).found("t")).toEqual([undefined]);
  });

  it("in the project before the SRD, and never by likeness", async () => {
    const own = bestiaryOf({ name: "goose" }, { name: "Wolves", hp: "1" }, { name: "Kobold", plural: "Kobolde" });
    const { found, roll } = await open(SRD, { own, t: tableOf("1d4 wolf", "geese", "dire goose", "Kobolde") });
    expect(found("t")).toEqual(["Wolves", "goose", undefined, "Kobold"]);
    expect(roll("t", 1, 2).creatures[0].hp).toEqual([1, 1]);
  });

  it("for each count of an entry, and for a group's members", async () => {
    const { roll } = await open(SRD, { t: tableOf("1d4 orcs and 1d6 goblins"), g: "members: [2 ogres, 1 cart]" });
    const names = (id) => roll(id).creatures.map(({ stats }) => stats?.name);
    expect([names("t"), names("g")]).toEqual([
      ["Orc", "Goblin"],
      ["Ogre", undefined],
    ]);
  });

  it("before links, which are rated by themselves", async () => {
    const t = tableOf(
      "1d4 goblins led by [[boss]]",
      "1d2 wolves ([[boss]]), [[boss]]",
      "2 ghost [[boss]]",
      "2 orcs and [[boss]] on a worg",
    );
    const { found, roll } = await open(`${SRD}characters: 4x1`, { t, boss: tableOf("1 ogre") });
    expect(found("t")).toEqual(["Goblin", "Wolf", undefined, undefined]);
    expect(roll("t", 1, 3, 1)).toMatchObject({ text: "3 goblins led by 1 ogre", xp: 600 });
    expect(roll("t", 2, 1, 1, 1).text).toBe("1 wolf (1 ogre), 1 ogre");
  });

  it("after a number in words, which is then its count", async () => {
    const t = tableOf("Two ogres", "three orcs and 1d4 goblins", "Seven Sisters Inn", "Three Fingers (bandit)");
    const { roll, printed } = await open(`${SRD}characters: 4x1`, { t });
    expect([roll("t", 1), roll("t", 2, 2), roll("t", 3), roll("t", 4)].map(({ text, xp }) => [text, xp])).toEqual([
      ["2 ogres", 900],
      ["3 orcs and 2 goblins", 400],
      ["Seven Sisters Inn", 0],
      ["Three Fingers (bandit)", 25],
    ]);
    expect(printed("t").join("\n")).toMatch(/Two ogres[^]*three orcs and 1d4 goblins/);
  });

  it("and so needs no name for just one", async () => {
    const { roll } = await open(SRD, { t: tableOf("1d4 wolves", "1d4 Giant Rats", "1d4 elk", "1d4 snarks") });
    expect([1, 2, 3, 4].map((face) => roll("t", face, 1).text)).toEqual([
      "1 wolf",
      "1 Giant Rat",
      "1 elk",
      "snarks ×1",
    ]);
  });
});

describe("a creature of the project's own", () => {
  const hitPoints = async (creature, ...faces) =>
    (await open("", { b: bestiaryOf({ name: "eel", ...creature }), t: tableOf("1 eel") })).roll("t", 1, ...faces)
      .creatures[0].hp;

  it.each([
    [{ hp: "3d8+1" }, [1, 2, 3], [7]],
    [{ hp: "14 (3d8+1)" }, [8, 8, 8], [25]],
    [{ hp: 9 }, [], [9]],
    [{ hd: "3+1" }, [8, 8, 8], [25]],
    [{ hd: "2**" }, [3, 4], [7]],
    [{ hd: "1-1" }, [1], [1]],
    [{ hd: "1/2" }, [4], [4]],
    [{}, [], undefined],
  ])("has hit points by %j", async (creature, faces, hp) => {
    expect(await hitPoints(creature, ...faces)).toEqual(hp);
  });

  it("keeps its stats as written, and rolls none of their dice", async () => {
    const b = `kind: bestiary\ncreatures:\n  - name: reed stalker\n    cr: 0.5\n    stats: { AC: "6 [13]", Move: "120'", Attacks: 2 claws (1d4), Morale: 08 }`;
    const { creatures, steps } = (await open("", { b, t: tableOf("2 reed stalkers") })).roll("t");
    expect(creatures[0].stats).toMatchObject({
      ...{ name: "reed stalker", cr: "1/2", xp: 100 },
      ...{ AC: "6 [13]", Move: "120'", Attacks: "2 claws (1d4)", Morale: "08" },
    });
    expect(steps).toHaveLength(1);
  });

  it("is offered before the SRD's", async () => {
    const { project } = await open("", { b: bestiaryOf({ name: "goblin", cr: "3" }), t: tableOf("fog") });
    const names = await creatureNames(project, "srd-5.1");
    expect([names[0], names.length]).toEqual([{ name: "goblin", cr: "3" }, 334]);
  });
});

it.each([
  ["bestiary: srd-6", { t: tableOf("fog") }, /booklet.yaml:1:11.*srd-5.1/s],
  ["characters: 4x21", { t: tableOf("fog") }, /booklet.yaml:1:13.*1 to 20/s],
  [SRD, { t: "entries:\n  - name: Bob\n    creature: gobin" }, /t.yaml:3:15.*no creature "gobin".*Goblin/s],
  ["", { t: "entries:\n  - name: Bob\n    creature: goblin" }, /t.yaml:3:15.*choose an SRD/s],
  ["", { b: "kind: bestiary\ncreatures:\n  - name: eel\n    hp: lots", t: tableOf("eel") }, /b.yaml:4:9.*3d8\+1/s],
  ["", { b: "kind: bestiary\ncreatures:\n  - name: eel\n    hd: 999", t: tableOf("eel") }, /b.yaml:4:9.*up to 100/s],
  ["", { b: "kind: bestiary\ncreatures:\n  - name: eel\n    cr: 31", t: tableOf("eel") }, /b.yaml:4:9.*1 to 30/s],
  ["", { b: "kind: bestiary\ncreatures:\n  - name: eel\n  - name: Eel", t: tableOf("eel") }, /b.yaml:4:11.*b.yaml:3/s],
  [
    "",
    { b: `secret_columns: [Weaknes]\n${bestiaryOf({ name: "eel" })}`, t: tableOf("eel") },
    /b.yaml:1:17.*no creature has a stat/is,
  ],
  ["", { b: "kind: bestiary", t: tableOf("eel") }, /b.yaml:1:1.*no list of creatures/s],
  ["", { b: bestiaryOf({ name: "eel" }), t: tableOf("[[b]]") }, /t.yaml:2:5.*can't be rolled/s],
  ["", { b: bestiaryOf({ name: "eel" }) }, /b.yaml:1:1.*warning.*nothing to roll/s],
])("names the one mistake in %j and %j", async (settings, files, message) => {
  expect(await problemsIn(filesOf(settings, files))).toEqual([expect.stringMatching(message)]);
});

it("check lists the counted entries that found no creature", () => {
  const t = tableOf(
    ...["1d4 wolves", "1d4 dire geese", "2d6 gp", "fog"],
    ...[
      { name: "3 carts", creature: "none" },
      { name: "1 ogre", treasure: "50% [[gems]]" },
    ],
  );
  const folder = makeProject(filesOf(SRD, { t, gems: tableOf("1d4 garnets") }));
  const { status, stdout } = tallybook(["check", folder, "--strict"]);
  expect([status, stdout.match(/in no bestiary.*\n([^]*?)\n\n/)[1]]).toEqual([0, "tables/t.yaml:3:5  dire geese"]);
  expect(JSON.parse(tallybook(["check", folder, "--json"]).stdout).unmatched).toMatchObject([
    { name: "dire geese", id: "t", line: 3 },
  ]);
});

describe("the index", () => {
  const index = async (settings, files) =>
    Object.fromEntries(creaturesOf((await open(settings, files)).book).map(({ name, ids }) => [name, ids.join(" ")]));

  it("gains every matched creature, under its own name too", async () => {
    const a = tableOf({ name: "1d4 wolves", cr: "1/4" }, "Old Tuppence (troll)", "fog", "1d4 orcs and 1d6 goblins");
    expect(await index(SRD, { a, b: tableOf("wolf", "1d2 trolls") })).toEqual({
      ...{ goblins: "a", "Old Tuppence": "a", orcs: "a" },
      ...{ trolls: "a b", wolves: "a b" },
    });
  });

  it("has an ox, but no measure and no treasure", async () => {
    const a = tableOf("1 ox", "2d6 gp", "10 foot pit", { name: "2 eels", treasure: "50% [[gems]]" });
    expect(await index("", { a, gems: tableOf("1d4 garnets") })).toEqual({ eels: "a", ox: "a" });
  });
});
