// Random projects, with a word of its own planted in each secret part.
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { mark, PIXEL } from "../support/books.ts";
import { everythingIn } from "../support/output.ts";
import { makeProject, tallybook } from "../support/project.ts";
import { editionsOf, sightings } from "./support.ts";

const SECRET = "---\nsecret: true\n---\n";
const table = (entry) => `| d4 | Result |\n|-|-|\n| 1-3 | ${entry} |\n| 4 | fog |\n`;

/** Each gives files, from an id for its own use and a maker of secret words. `target` is how others may link to it. */
const SECRETS = {
  table: (id, hush, target = hush()) => ({
    target,
    [`tables/${hush()}/${target}.yaml`]: `secret: true\nnote: ${hush()}\nentries:\n  - { name: 2d4 ${hush()}, pool: 9, cr: 2 }\n  - "[[road]]"`,
    [`tables/${id}.yaml`]: `title: ${hush()}\nsubtable_of: ${target}\nentries: [3 ${hush()}]`,
  }),
  group: (id, hush, target = hush()) => ({
    target,
    [`tables/${target}.yaml`]: `kind: group\nsecret: true\nmembers: [2 ${hush()}, 1 ${hush()}]`,
  }),
  procedure: (id, hush, target = hush()) => ({
    target,
    [`tables/${target}.yaml`]: `kind: hexcrawl\nsecret: true\nareas:\n  - { name: ${hush()}, level: ${hush()}, density: x1, table: road }`,
  }),
  chapter: (id, hush, target = hush(), placed = hush(), picture = hush()) => ({
    target: placed,
    note: target,
    [`content/${target}.md`]: `${SECRET}# ${hush()}\n\n## ${hush()}\n\n${hush()} ![${hush()}](${picture}.png)\n\n![[${placed}]]`,
    [`content/${picture}.png`]: PIXEL,
    [`tables/${placed}.yaml`]: `entries: [1d4 ${hush()}]`,
  }),
  folder: (id, hush, folder = hush(), target = hush()) => ({
    target,
    [`content/${id}.md`]: `Open.\n\n> [!secret]\n> ![[${folder}/]]`,
    [`tables/${folder}/${target}.md`]: `# ${target}\n\n${hush()}\n\n${table(hush())}`,
  }),
  note: (id, hush, target = hush()) => ({
    note: target,
    [`tables/${target}.md`]: `---\npublish: false\n---\n${hush()}\n\n## ${hush()}\n\n${table(hush())}\n## ${hush()}\n\n${table(hush())}`,
  }),
  callout: (id, hush) => ({
    [`content/${id}.md`]: `Open.\n\n> [!secret] ${hush()}\n> ## ${hush()}\n> ${hush()}[^1]\n\n- open\n- > [!secret]\n  > ${hush()}\n\n[^1]: ${hush()}`,
  }),
  section: (id, hush) => ({
    [`content/${id}.md`]: `Open.\n\n<section class="secret">\n<p>${hush()}</p>\n</section>\n`,
  }),
  calloutInNote: (id, hush) => ({ [`tables/${id}.md`]: `Open.\n\n> [!secret]\n> ${hush()}\n\n${table("rats")}` }),
  textFile: (id, hush, target = hush()) => ({
    target,
    [`tables/${target}.txt`]: `Secret:true\nd4 ${target}\n1-3 ${hush()}\n4 fog\n`,
  }),
  sheet: (id, hush, target = hush()) => ({
    target,
    [`tables/${target}.csv`]: `secret,true\nd4,Result\n1-4,${hush()}\n`,
  }),
  column: (id, hush, heading = hush()) => ({
    [`tables/${id}.yaml`]: `secret_columns: [${heading}]\nentries:\n  - { name: 2 owls, extra: { ${heading}: ${hush()} } }`,
  }),
  creature: (id, hush, unmet = hush()) => ({
    [`tables/${id}.yaml`]: `kind: bestiary\ncreatures:\n  - { name: ${id}beast, secret: true, hp: 9, text: ${hush()}, stats: { Bite: ${hush()} } }\n  - { name: ${unmet}, hp: 4 }`,
    [`tables/${id}-open.yaml`]: `entries: [2 ${id}beasts]`,
    [`tables/${id}-shut.yaml`]: `secret: true\nentries: [2 ${unmet}]`,
  }),
  place: (id, hush) => ({
    [`tables/${id}.yaml`]: `kind: map\ncheck: road\nkey: { F: Forest }\nhexes: |\n  F F F\n  F F F
regions: [{ name: ${hush()}, hexes: [0101], secret: true }]
places:\n  0201: { name: ${hush()}, note: ${hush()}, secret: true, lair: 1 ${hush()}, roams: 1 }\n  0302: { name: Ford }`,
  }),
};

/** Each gives public files that refer to a secret definition, or to a secret note. */
const REFERENCES = [
  (id, { target }) =>
    target && { [`tables/${id}.yaml`]: `entries: ["[[${target}]]", "2 guards and [[${target}]]", owls]` },
  (id, { target }) => target && { [`tables/${id}.yaml`]: `note: See [[${target}]]\nentries: ["1d3x [[${target}]]"]` },
  (id, { target }) =>
    target && { [`tables/${id}.yaml`]: `with: [${target}]\nentries: [{ name: 2 elk, treasure: "50% [[${target}]]" }]` },
  (id, { target }) => target && { [`tables/${id}.yaml`]: `kind: group\nmembers: [2 guards, "[[${target}]]"]` },
  (id, { target }) =>
    target && { [`tables/${id}.yaml`]: `kind: frequency\nevery: 1 hour\nnormal: road\nspecial: ${target}` },
  (id, { target }) =>
    target && {
      [`tables/${id}.yaml`]: `kind: map\ncheck: road\nkey: { F: Forest, H: { name: Hills, check: ${target} } }\nhexes: F H`,
    },
  (id, { target }) => target && { [`content/${id}.md`]: `Open.\n\n![[${target}]]` },
  (id, { target, note = target }) =>
    note && { [`content/${id}.md`]: `# To [[${note}]]\n\n## At [[${note}]]\n\nSee [[${note}]].` },
  (id, { target, note = target }) =>
    note && { [`tables/${id}.md`]: `# To [[${note}]]\n\nSee [[${note}]].\n\n${table(`2 men of [[${note}]]`)}` },
];

function projectOf(parts) {
  const words = [];
  const hush = () => words[words.push(mark(words.length).replace("row", "hush").toLowerCase()) - 1];
  const files = { "tables/road.yaml": "entries: [2d4 carts, fog]" };
  const targets = [];
  parts.forEach(([kind, references], index) => {
    const id = mark(index).toLowerCase();
    const { target, note, ...own } = SECRETS[kind](id, hush);
    targets.push(...(target ? [target] : []));
    Object.assign(files, own, ...references.map((each) => REFERENCES[each](`${id}${each}`, { target, note })));
  });
  const panels = ["road", ...targets].map((id) => `    - { place: [road, ${id}] }`).join("\n");
  return { ...files, "content/booklet.yaml": `characters: 4x3\nscreen:\n  panels:\n${panels}` };
}

const part = fc.tuple(fc.constantFrom(...Object.keys(SECRETS)), fc.subarray([...REFERENCES.keys()], { maxLength: 3 }));

it("puts no planted word in any page, script, search data or file name of the public site", async () => {
  const property = fc.asyncProperty(fc.array(part, { minLength: 1, maxLength: 4 }), async (parts) => {
    const { problems, published, forGm } = await editionsOf(projectOf(parts));
    expect(problems.filter((problem) => problem.includes("  error  "))).toEqual([]);
    expect(sightings(published)).toEqual([]);
    expect(sightings(forGm)).not.toEqual([]);
  });
  await fc.assert(property, { seed: 12, numRuns: Number(process.env.BOOKS ?? 60) });
});

it("puts none in a public PDF's text or bookmarks, with every kind of secret in one book", async () => {
  const references = fc.sample(part, { seed: 12, numRuns: Object.keys(SECRETS).length }).map(([, each]) => each);
  const folder = makeProject(projectOf(Object.keys(SECRETS).map((kind, index) => [kind, references[index]])));
  expect(tallybook(["build", folder]).status).toBe(0);
  expect(sightings(await everythingIn(join(folder, "dist")))).toEqual([]);
  expect(sightings(await everythingIn(join(folder, "dist-gm")))).not.toEqual([]);
});
