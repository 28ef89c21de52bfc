import { describe, expect, it } from "vitest";
import { editionsOf, sightings } from "./support.ts";

const SECRET = "---\nsecret: true\n---\n";
const ROAD = { "tables/road.yaml": "entries: [carts]" };
const VAULT = { ...ROAD, "tables/deep/vault.yaml": "title: Hush Vault\nentries: [2 hush wyrms]" };
const table = (entry) => `| d4 | Result |\n|-|-|\n| 1-3 | ${entry} |\n| 4 | fog |\n`;

async function expectHidden(files) {
  const editions = await editionsOf(files);
  expect(sightings(editions.published)).toEqual([]);
  expect(sightings(editions.forGm)).not.toEqual([]);
  return editions;
}

describe("a chapter's front matter", () => {
  it.each([
    "\n---\nsecret: true\n---",
    "<!-- mine -->\n---\nsecret: true\n---",
    "%% mine %%\n\n---\nsecret: true\n---",
    "# a comment\n---\nsecret: true\n---",
    "---\n# a comment\nsecret: true\n---",
    "---\nsecret: true\n...",
    "---\nsecret:true\n---",
    "---\nSecret: Yes\n---",
    "---\nsecret : true\n---",
    '---\n"secret": "true"\n---',
    "---\nsecret: true",
    "secret: true\n",
    "+++\nsecret = true\n+++",
    "---\ntitle: [unclosed\nsecret: true\n---",
    "\uFEFF---\r\nsecret: true\r\n---",
    "---\npublish: false\n---",
  ])("%j keeps it secret", async (top) => {
    await expectHidden({ ...ROAD, "content/plot.md": `${top}\n# Hush\n\nThe hush mayor did it.\n` });
  });

  it.each(["secrets", "secert", "sercet", "secrt"])(
    "that says %s is an error, and not even a draft shows it",
    async (key) => {
      const { problems } = await expectHidden({
        ...ROAD,
        "content/plot.md": `---\n${key}: true\n---\nThe hush mayor.`,
      });
      expect(problems).toEqual([expect.stringContaining(`content/plot.md:2:1  error  "${key}" is nearly "secret"`)]);
    },
  );
});

describe("what a secret places is secret", () => {
  const BOTH = ["![[vault]]", "![[deep/]]"];
  const orders = [
    ["1", "2"],
    ["2", "1"],
  ];
  const pairs = [
    [BOTH[0], BOTH[0]],
    [BOTH[1], BOTH[1]],
    [BOTH[0], BOTH[1]],
  ];

  it.each(orders.flatMap((order) => pairs.map((pair) => [...pair, ...order])))(
    "with %s in a public chapter and %s in a secret one (%s, %s), and both places are named",
    async (open, hidden, first, second) => {
      const files = {
        ...VAULT,
        [`content/${first}-a.md`]: `Open.\n\n${open}`,
        [`content/${second}-b.md`]: SECRET + hidden,
      };
      expect((await expectHidden(files)).problems).toEqual([
        expect.stringMatching(
          `^content/${first}-a.md:3:1  warning .* in a secret at content/${second}-b.md:4:1, so it is secret`,
        ),
      ]);
    },
  );

  it("with no warning where a secret takes one table from a public folder", async () => {
    const files = { ...VAULT, "content/1.md": "Open.\n\n![[deep/]]", "content/2.md": `${SECRET}![[vault]]` };
    expect((await expectHidden(files)).problems).toEqual([]);
  });

  it.each([
    [
      "a secret note among the tables",
      { "tables/plot.md": `${SECRET}![[vault]]\n\n${table("rats")}` },
      "tables/plot.md:4",
    ],
    ["a secret note that has no table", { "tables/plot.md": `${SECRET}![[deep/]]` }, "tables/plot.md:4"],
    [
      "a callout among the tables",
      { "tables/plot.md": `${table("rats")}\n> [!secret]\n> ![[vault]]` },
      "tables/plot.md:6",
    ],
    [
      "a sentence of a secret chapter",
      { "content/plot.md": `${SECRET}Below is ![[vault]], at last.` },
      "content/plot.md:4",
    ],
  ])("from %s", async (_, more, place) => {
    const alone = await expectHidden({ ...VAULT, ...more });
    expect(alone.problems).toContainEqual(
      expect.stringMatching(`^${place}:\\d+  warning .*tables/deep/vault.yaml:1:1`),
    );
    const both = await expectHidden({ ...VAULT, ...more, "content/a.md": "![[vault]]" });
    expect(both.problems).toContainEqual(expect.stringMatching(`^content/a.md:1:1  warning .*${place}`));
  });

  it("from a callout in a chapter", async () => {
    expect((await expectHidden({ ...VAULT, "content/a.md": "Open.\n\n> [!secret]\n> ![[vault]]" })).problems).toEqual(
      [],
    );
  });

  it("with the words around it in its own file", async () => {
    const note = `# Hush Vault\n\nThe hush door is ajar.\n\n${table("hush wyrms")}`;
    await expectHidden({ ...ROAD, "tables/vault.md": note, "content/plot.md": `${SECRET}![[vault]]` });
  });
});

describe("a secret's name is veiled", () => {
  const secrets = {
    "a chapter": { "content/The Hush Lair.md": `${SECRET}Bones.` },
    "a note": { "tables/The Hush Lair.md": `${SECRET}Bones.\n\n## A\n\n${table("rats")}\n## B\n\n${table("bats")}` },
    "a table": { "tables/lair.yaml": "title: The Hush Lair\nsecret: true\nentries: [rats]" },
  };
  const mentions = {
    "a chapter's title": { "content/a.md": "# To [[The Hush Lair]]\n\nGo." },
    "a title in front matter": { "content/a.md": "---\ntitle: To [[The Hush Lair]]\n---\nGo." },
    "a heading": { "content/a.md": "# Roads\n\n## To [[The Hush Lair]]\n\nGo." },
    "a sentence": { "content/a.md": "Go to [[The Hush Lair]]." },
    "a note's title": {
      "tables/a.md": `# To [[The Hush Lair]]\n\nGo.\n\n## A\n\n${table("owls")}\n## B\n\n${table("elk")}`,
    },
    "a table's title": { "tables/a.md": `## To [[The Hush Lair]]\n\n${table("owls")}\n## B\n\n${table("elk")}` },
    "an entry": { "tables/a.md": table("2d4 guards of [[The Hush Lair]]") },
  };
  it.each(Object.keys(secrets).flatMap((secret) => Object.keys(mentions).map((mention) => [secret, mention])))(
    "for %s, in %s",
    async (secret, mention) => {
      const { published } = await expectHidden({ ...ROAD, ...secrets[secret], ...mentions[mention] });
      expect(published).toContain("GM’s secret");
    },
  );
});
