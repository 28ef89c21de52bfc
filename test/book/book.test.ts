import { expect, it } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { creaturesOf } from "../../scripts/core/book/creatures.ts";
import { load } from "../support/project.ts";

const A = "entries: [a]";

async function outline(files) {
  const project = await load(files);
  expect(project.problems).toEqual([]);
  const { chapters, numbers } = bookOf(project);
  return chapters.map(
    ({ title, blocks }) =>
      `${title}: ${blocks.map(({ id }) => (id ? `${numbers.get(id) ?? ""} ${id}`.trim() : "¶")).join(", ")}`,
  );
}

it("prints what chapters place, then the rest by folder in natural order, then the groups", async () => {
  expect(
    await outline({
      "content/2-wilds.md": "# The Wilds\nText.\n![[wilds/]]\n",
      "content/10-last_words.md": "![[Fen]]",
      "tables/wilds/fen.yaml": A,
      "tables/wilds/moor.yaml": A,
      "tables/caves/level-10.yaml": A,
      "tables/caves/level-2.yaml": A,
      "tables/band.yaml": "kind: group\nmembers: [2 orcs]",
      "tables/weather.yaml": A,
    }),
  ).toEqual([
    "The Wilds: ¶, 1 moor",
    "Last Words: 2 fen",
    "Tables: 3 weather",
    "Caves: 4 level-2, 5 level-10",
    "Groups: band",
  ]);
});

it("numbers subtables after their parent, and the rest around pinned numbers", async () => {
  expect(
    await outline({
      "tables/a-locals.yaml": `subtable_of: c\n${A}`,
      "tables/b.yaml": A,
      "tables/c.yaml": `number: 27\n${A}`,
      "tables/d.yaml": `subtable_of: a-locals\n${A}`,
      "tables/e.yaml": A,
      "tables/f.yaml": `number: 2\n${A}`,
    }),
  ).toEqual(["Tables: 1 b, 27 c, 27B a-locals, 27C d, 3 e, 2 f"]);
});

it("derives ids that never collide", async () => {
  const { definitions, problems } = await load({
    "tables/north/forest.yaml": A,
    "tables/south/forest.yaml": A,
    "tables/Árvore Velha.yaml": A,
    "tables/many.yaml": `title: Weather\n${A}\n---\ntitle: Weather\n${A}\n---\nid: Own Name\nentries: ["[[north/forest]]", "[[arvore velha]]"]`,
    "tables/nul.yaml": A,
  });
  expect(problems).toEqual([]);
  expect([...definitions.keys()].sort()).toEqual([
    "arvore-velha",
    "north-forest",
    "nul-table",
    "own-name",
    "south-forest",
    "weather",
    "weather-2",
  ]);
});

it("indexes each creature once, with every table that has it", async () => {
  const project = await load({
    "tables/a.yaml":
      "entries: [{ name: wolves, one: wolf, number: 1d4 }, Owlbear, '[[b]]', 'a bell, ringing', lights that no one carries]",
    "tables/b.yaml":
      "entries: [{ name: wolf, cr: 1/4 }, { name: the Grey Widow (hag), cr: 3 }, { name: owlbears, cr: 3 }, thick fog]",
    "tables/c.yaml": "entries: [rain, snow]",
  });
  expect(creaturesOf(bookOf(project)).map(({ name, ids }) => `${name} ${ids}`)).toEqual([
    "the Grey Widow b",
    "owlbears a,b",
    "wolves a,b",
  ]);
});
