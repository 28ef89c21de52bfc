// How tables, groups and stat blocks read on paper.
import { describe, expect, it } from "vitest";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { bestiaryOf, open, PAPER, reading, SRD, tableOf } from "./support.ts";

const SITE = { href: (id) => `${id}/`, assets: "", paged: false, bestiaryHref: "bestiary/" };
const PLAIN = "odds: false\n";
const pair = tableOf("near", "far");

describe("a table", () => {
  it("takes each creature's CR from its stat block, unless it has its own, and cites the block", async () => {
    const t = tableOf("1d4 wolves", { name: "ogre", cr: "0.125" }, "1d4 orcs and 1d6 goblins", "fog");
    const { printed, html } = await open(SRD + PLAIN, { t });
    expect(printed("t").slice(1)).toEqual([
      "d4 | Encounter | CR | Page",
      "1 | 1d4 wolves | 1/4 |",
      "2 | ogre | 1/8 |",
      "3 | 1d4 orcs and 1d6 goblins | 1/2, 1/4 | ,",
      "4 | fog",
    ]);
    expect(html("t").match(/(?<=data-page="creature_)\w+/g)).toEqual(["wolf", "ogre", "orc", "goblin"]);
    expect(html("t", SITE)).toContain('href="bestiary/#creature_wolf">1d4 wolves</a>');
  });

  it("says which stat block an entry borrows", async () => {
    const t = tableOf({ name: "the miller", creature: "ogre" }, { name: "ogres at dice", creature: "ogre" });
    expect((await open(SRD + PLAIN, { t })).printed("t").slice(2)).toEqual([
      "1–2 | the miller as ogre | 2 |",
      "3–4 | ogres at dice | 2 |",
    ]);
  });

  it("of one entry has no die, unless the author wrote one", async () => {
    const { printed } = await open("", { a: tableOf("fog"), b: `die: d6\n${tableOf("fog")}` });
    expect([printed("a").slice(1), printed("b").slice(1)]).toEqual([
      ["Result", "fog"],
      ["d6 | Result", "1–6 | fog"],
    ]);
  });

  it("says what is rolled with it, under its title and beside an entry that differs", async () => {
    const t = `with: [a, b]\n${tableOf({ name: "2 eels", with: ["b"] }, { name: "2 rats", with: [] })}`;
    expect((await open("", { a: pair, b: pair, t })).printed("t")).toEqual([
      "3 T",
      "Also roll A (Table 1), B (Table 2)",
      "d4 | Encounter",
      "1–2 | 2 eels with it, roll just B (Table 2)",
      "3–4 | 2 rats roll nothing with it",
    ]);
  });

  it("names a table of treasure beside its chance, or once if all share it", async () => {
    const paid = (...hoards) => tableOf(...hoards.map((hoard) => ({ name: "eel", treasure: `60% [[${hoard}]]` })));
    const { printed } = await open("", { a: pair, b: pair, mixed: paid("a", "b"), same: paid("a", "a") });
    expect(printed("mixed").slice(2)).toEqual(["1–2 | eel | 60% A (Table 1)", "3–4 | eel | 60% B (Table 2)"]);
    expect(printed("same").slice(1, 4)).toEqual([
      "For treasure, roll A (Table 1).",
      "d4 | Result | Treasure",
      "1–2 | eel | 60%",
    ]);
  });

  it("says that it is a deck, or is rolled column by column", async () => {
    const columns = tableOf({ name: "hat", extra: { Hue: "red" } }, { name: "boot", extra: { Hue: "tan" } });
    const { printed } = await open("", { a: `deck: true\n${pair}`, b: `separate: true\n${columns}` });
    expect([printed("a")[1], printed("b")[1]]).toEqual([
      expect.stringMatching(/^Tick each/),
      "Roll once for each column.",
    ]);
  });

  it("marks what is secret in the GM's edition", async () => {
    const a = `secret_columns: [Truth]\n${tableOf({ name: "hat", extra: { Truth: "cursed" } }, "boot")}`;
    const { printed, book } = await open("", { a, b: `secret: true\n${pair}` });
    expect([printed("a")[1], printed("b")[1]]).toEqual(["d4 | Result | Truth (secret)", "Secret"]);
    const edition = publicEdition(book);
    expect(reading(new Renderer(edition).definition(edition.definitions.get("a"), PAPER))[1]).toBe("d4 | Result");
  });
});

it("a group that is a hoard prints each member's chance and count as written", async () => {
  const members = [{ name: "2d6 gp", chance: "25%" }, { name: "1d3x [[gems]]", distinct: true }, "2-5 wolves"];
  const { printed } = await open(SRD, { gems: pair, hoard: `members: ${JSON.stringify(members)}` });
  expect(printed("hoard")[1]).toBe(
    "2d6 gp (25% chance), 1d3× Gems (each from Table 1; no entry twice) and 2-5 wolves (CR 1/4, p. ).",
  );
});

describe("odds", () => {
  const uneven = "die: d%\nentries:\n  - { name: a, roll: 01-28 }\n  - { name: b, roll: 29-00 }";
  const timed =
    "entries:\n  - { name: a, tallies: { day: 1, night: 0 } }\n  - { name: b, tallies: { day: 2, night: 3 } }";
  const wordy = tableOf("a line that is so long that it leaves the table no room for odds", "b");
  const withOdds = async (settings, files) => {
    const { printed } = await open(settings, files);
    return Object.keys(files).filter((id) => printed(id)[1].endsWith("Odds"));
  };

  it.each([
    ["every table has room", "", { uneven, pair, timed }, ["uneven", "pair", "timed"]],
    ["one has none", "", { uneven, pair, wordy }, []],
    ["all are even", "", { pair }, []],
    ["only columns are uneven", "", { pair, timed }, []],
    ["the settings ask", "odds: true", { pair, wordy }, ["pair", "wordy"]],
    ["the settings refuse", "odds: false", { uneven }, []],
  ])("are on all tables or none when %s", async (_, settings, files, ids) => {
    expect(await withOdds(settings, files)).toEqual(ids);
  });

  it("are whole percentages, one for each column", async () => {
    expect((await open("odds: true", { timed })).printed("timed").slice(2)).toEqual([
      "1–2 | — | a | 33% / —",
      "3–6 | 1–6 | b | 67% / 100%",
    ]);
  });
});

it("a pool's boxes stand by the first table that draws on it, with a mark of its own", async () => {
  const [bandits, dogs] = [
    { name: "1d4 bandits", pool: "60 bandits" },
    { name: "1d4 dogs", pool: "12 dogs" },
  ];
  const { printed, html } = await open("", { a: tableOf(bandits, "fog"), b: tableOf(dogs, bandits, bandits, dogs) });
  expect(printed("b").slice(2, 4).concat(printed("b").slice(6))).toEqual([
    "1 | 1d4 dogs‡",
    "2 | 1d4 bandits†",
    "‡ Dogs (12)",
    "† Bandits (60): Table 1",
  ]);
  expect(["a", "b"].map((id) => html(id).match(/<i>/g).length)).toEqual([60, 12]);
});

describe("the bar of difficulty", () => {
  const told = (html) => /class="difficulty".*?aria-label="(.*?)"/.exec(html)?.[1];

  it("has a table's exact chances, for each column", async () => {
    // One character of level 1 has budgets of 50, 75 and 100 XP, and a bandit is 25.
    const t = tableOf(
      { name: "1d6 bandits", tallies: { day: 3, night: 6 } },
      { name: "fog", tallies: { day: 2, night: 0 } },
      { name: "2 snarks", tallies: { day: 1, night: 0 } },
    );
    expect(told((await open(`${SRD}characters: 1`, { t })).html("t"))).toBe(
      "For 1 of level 1: Day, No creature 33%, Low 17%, Moderate 8%, High 8%, Beyond 17%, Unrated 17%; " +
        "Night, Low 33%, Moderate 17%, High 17%, Beyond 33%",
    );
  });

  it("says when it is an estimate", async () => {
    const t = tableOf({ name: "1 rat", cr: "0" }, "[[g]]");
    const { html } = await open("characters: 3,4", { t, g: "members: [{ name: 1 rat, cr: 1 }, '[[t]]']" });
    expect(told(html("t"))).toMatch(/^For levels 3, 4 \(estimate\): Low 7\d%/);
  });

  it("needs a party, and something to rate", async () => {
    const files = { t: tableOf("1d4 wolves", "fog"), gems: tableOf("1d4 garnets", "fog") };
    const [alone, party] = [await open(SRD, files), await open(`${SRD}characters: 4x3`, files)];
    expect([alone.html("t"), party.html("gems"), party.html("t")].map((html) => Boolean(told(html)))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

describe("a stat block", () => {
  const blockOf = async (settings, files) => {
    const { book } = await open(settings, files);
    return new Renderer(book).statBlock([...book.statBlocks.values()][0], PAPER);
  };

  it("has the SRD's figures, and shows where the SRD has more", async () => {
    expect(reading(await blockOf(SRD, { t: tableOf("ghoul") }))).toEqual([
      "Ghoul",
      "Medium undead · CR 1, 200 XP",
      "AC 12 HP 22 (5d8) Speed 30",
      "Str 13 (+1) Dex 15 (+2) Con 10 (+0) Int 7 (−2) Wis 10 (+0) Cha 6 (−2)",
      "Passive Perception 10, darkvision 60 Immune poison, poisoned, charmed, exhaustion",
      "Bite +2, 2d6+2 piercing Claws* +4, 2d4+2 slashing, DC 10 Con",
      "*More in SRD 5.1",
    ]);
  });

  it("keeps an author's stats as text", async () => {
    const b = bestiaryOf({
      name: "<b>eel",
      hd: "3+1",
      xp: 35,
      stats: { "<i>AC": "6 [13]", Bite: "1d4*2 or 1d6*2" },
      text: "*Wet* <br>",
    });
    expect(reading(await blockOf("", { b, t: tableOf({ name: "it", creature: "<b>eel" }) }))).toEqual([
      "<b>eel",
      "35 XP",
      "HD 3+1 HP 14 (3d8+1) <i>AC 6 [13] Bite 1d4*2 or 1d6*2",
      "Wet <br>",
    ]);
  });
});
