import { diceOf } from "../../scripts/core/dice/dice.ts";
import { seededDice } from "../../scripts/core/dice/sources.ts";

/** In the title, the note and every entry of a secret table, and nowhere else. */
export const SECRET_WORD = "hushword";

const ODD_WORDS = "0 -1 x [[nowhere]] [[t0]] [[t1]] 1d0 2d6 999 1/0 constructor __proto__ toString 🐉 *** [[ ?".split(
  " ",
);
const SPOILERS = [...ODD_WORDS, "", [], {}, ["a"], { a: "b" }, null];

/** The files of a project with any mix of keys and kinds. It is sound, but for `faults` values replaced at random. */
export function anyBook(seed, faults = 0) {
  const dice = seededDice(String(seed));
  const below = (count) => dice(diceOf(1, count), "").faces[0] - 1;
  const pick = (...choices) => choices[below(choices.length)];
  const maybe = (value, oneIn = 3) => (below(oneIn) ? undefined : value);
  const some = (most, make) => Array.from({ length: 1 + below(most) }, (_, index) => make(index));
  const count = 2 + below(5);
  // Links lead only to earlier tables, so that there are no loops.
  const tableBefore = (index = count) => `t${below(index)}`;
  const words = () => pick("wolves", "2d4 *grey* rats", "bats (1d6)", "3 ogres", "a <b> & 1d4×10 gp", "Æsir | kin");
  const text = (index) => (index && !below(4) ? pick(`[[${tableBefore(index)}]]`, "[[band|a band]] of 1d4") : words());
  const particulars = () => ({
    number: maybe(pick(1, "1d4", "1d4-3")),
    one: maybe("a beast", 6),
    cr: maybe(pick("1/4", 3), 5),
    source: maybe("SRD", 6),
    role: maybe("guard", 6),
    note: maybe("hungry", 6),
    treasure: maybe(pick("50%", "80% +3"), 6),
    pool: maybe(pick(1, 4, "9 bandits"), 8),
  });
  const table = (index) => {
    const [form, secret, hasExtras] = [pick("tallies", "columns", "ranges"), maybe(true, 6), !below(3)];
    const hush = secret ? ` ${SECRET_WORD}` : "";
    const entries = some(9, (row) => ({
      name: text(index) + hush,
      ...particulars(),
      tallies: { tallies: maybe(2), columns: { day: row ? below(3) : 1, night: 1 + below(2) } }[form],
      roll: form === "ranges" ? `${2 * row + 1}-${2 * row + 2}` : undefined,
      special: maybe(true, 9),
      again: row ? maybe(pick(1, 2), 9) : undefined,
      extra: hasExtras ? maybe({ [pick("Mood", "Doing")]: words() }, 2) : undefined,
      lair: maybe("1d6", 9),
      active: maybe("night", 9),
    }));
    const fit =
      form === "ranges"
        ? { modified: maybe(true) }
        : maybe({ die: pick("d20", "d%", "d66"), fit: pick("reroll", "scale") });
    const subtable_of = index ? maybe(tableBefore(index), 5) : undefined;
    return {
      id: `t${index}`,
      title: `Land ${index}${hush}`,
      note: maybe(`Note${hush}`),
      secret,
      subtable_of,
      ...fit,
      entries,
    };
  };
  const row = () => pick(tableBefore(), some(2, words));
  const procedures = {
    frequency: { every: "1 hour", normal: tableBefore(), ...maybe(pick({ hard: tableBefore() }, { die: "d6" }), 2) },
    hexcrawl: {
      areas: some(3, (at) => ({
        name: `Area ${at}`,
        density: pick("x1", "x3", "NO"),
        table: tableBefore(),
        time: maybe("night"),
      })),
      start: maybe(tableBefore()),
    },
    "quick-fight": { bands: maybe({ "no cost": 18, light: 9 }) },
    dungeon: {
      levels: some(3, () => tableBefore()),
      master: [
        { roll: "01-50", shift: pick(0, -1), times: maybe("3/2") },
        { roll: "51-00", shift: pick(1, 2), times: maybe("1/2") },
      ],
    },
    wilderness: {
      chance: { Wild: { normal: pick("8%", "100%"), cautious: "4%", hiding: pick("2%", "0%") } },
      regions: some(3, (at) => ({ terrain: `land ${at}`, climate: maybe("cold"), table: tableBefore() })),
    },
    chart: {
      pages: [..."ABCDEF"].map((title) => ({ title, rows: { flat: row(), any: row() } })),
      terrain: { Downs: ["flat"] },
      areas: maybe({ County: "1-2-3" }, 2),
    },
  };
  const members = some(3, () => ({
    name: words(),
    ...particulars(),
    level: maybe("1d3"),
    class: maybe({ Thief: "01-40", Monk: "41-00" }),
  }));
  const definitions = [
    ...Array.from({ length: count }, (_, index) => table(index)),
    { id: "band", kind: "group", members, secret: maybe(true, 8) },
    ...Object.entries(procedures).flatMap(
      ([kind, keys]) => maybe({ id: kind, kind, ...keys, secret: maybe(true, 8) }, 2) ?? [],
    ),
  ];
  const settings = {
    advice: maybe(true),
    capitals: maybe(true),
    screen: maybe({ panels: [{ place: [tableBefore()] }] }),
  };

  const leavesOf = (parent) =>
    Object.entries(parent ?? {}).flatMap(([key, value]) => [
      ...(value === undefined || key === "secret" ? [] : [[parent, key]]),
      ...(typeof value === "object" ? leavesOf(value) : []),
    ]);
  for (let fault = 0; fault < faults; fault++) {
    const [parent, key] = pick(...leavesOf(pick(settings, ...definitions)), [{}, "none"]);
    if (below(5) || Array.isArray(parent)) parent[key] = structuredClone(pick(...SPOILERS));
    else {
      Object.defineProperty(parent, pick(...ODD_WORDS), {
        value: parent[key],
        enumerable: true,
        configurable: true,
        writable: true,
      });
      delete parent[key];
    }
  }
  return {
    "content/booklet.yaml": JSON.stringify(settings),
    "content/1.md": `# One\n\nSee [[${tableBefore()}]].\n\n![[${tableBefore()}]]`,
    ...Object.fromEntries(definitions.map((each, index) => [`tables/${index}.json`, JSON.stringify(each, null, 1)])),
  };
}
