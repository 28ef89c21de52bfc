import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { built, PIXEL } from "../support/books.ts";
import { buildSite, everythingIn } from "../support/output.ts";
import { readPdf } from "../support/pdf.ts";
import { filesIn, makeProject, tallybook, writeFiles } from "../support/project.ts";

const T = { "tables/t.yaml": "entries: [eels]" };
const LAIR = { ...T, "tables/lair.yaml": "secret: true\nentries: [hush wyrms]" };
const FILES = {
  "content/booklet.yaml":
    "screen:\n  panels:\n    - { title: Open, place: [road, hushlair] }\n    - { title: Hush panel, place: [hushlair] }",
  "content/1.md": "See [[hushlair]], or [[hushlair|the old mill]].",
  "content/2-hush.md": "---\nsecret: true\n---\n# Hush chapter\nHush prose ![](hush.png)\n\n![[placed]]",
  "content/hush.png": PIXEL,
  "tables/road.yaml": "entries: [carts, '[[hushlair]]', '[[band]]']",
  "tables/check.yaml": "kind: frequency\nevery: 1 hour\nnormal: road\nspecial: hushlair",
  "tables/band.yaml": "kind: group\nmembers: [2 guards]",
  "tables/placed.yaml": "entries: [2 hush owls]",
  "tables/hushed/hushlair.yaml": "title: Hush Lair\nsecret: true\nentries: [3 hush wyrms, '[[band]]']",
  "tables/hushed/sub.yaml": "subtable_of: hushlair\nentries: [4 hush rats]",
  "tables/notes.md":
    "---\nsecret: true\n---\n# Hush notes\n\nHush words.\n\n## Hush list\n\n| d4 | Result |\n|-|-|\n| 1-4 | hush moths |\n",
};

it("has secrets in no file of dist/, and all in the GM's PDFs", async () => {
  const folder = built(FILES);
  const published = await everythingIn(join(folder, "dist"));
  expect(published.match(/.{0,40}hush.{0,40}/gi)).toBeNull();
  expect(published).toContain("the old mill");
  expect(existsSync(join(folder, "dist/assets/media"))).toBe(false);
  const { text } = await readPdf(join(folder, "dist-gm/booklet.pdf"));
  for (const words of ["Hush prose", "hush owls", "hush wyrms", "hush rats", "Hush words", "hush moths"])
    expect(text).toContain(words);
  expect((await readPdf(join(folder, "dist-gm/screen.pdf"))).pages).toHaveLength(2);
});

it("leaves no older PDF behind that shows a secret, and no GM's copy once there are none", async () => {
  const folder = built({ ...T, "tables/lair.yaml": "entries: [hush wyrms]" });
  writeFiles(folder, { "tables/lair.yaml": "secrte: true\nentries: [hush wyrms]" });
  expect(tallybook(["build", folder, "--only", "site,booklet", "--draft"]).stderr).toContain("Removed the old folded");
  expect(await everythingIn(join(folder, "dist"))).not.toContain("hush");
  writeFiles(folder, { "tables/lair.yaml": "entries: [hush wyrms]" });
  tallybook(["build", folder]);
  expect(filesIn(join(folder, "dist-gm")).filter((file) => file.endsWith(".pdf"))).toEqual([]);
});

it.each([
  ["a callout", { "content/a.md": "Open.\n\n> [!secret]\n> hush" }],
  ["a comment", { "content/a.md": "Open.\n\n%% hush %%" }],
  ["more in a callout", { "content/a.md": "Open.\n\n> [!secret]\n> old\n>\n> hush" }],
])("leaves no older page behind when words move into %s", async (_, change) => {
  const folder = built({ ...T, "content/a.md": "Open.\n\n> [!secret]\n> old\n\nhush" }, "--only", "site");
  writeFiles(folder, change);
  expect(tallybook(["build", folder, "--only", "booklet"]).stderr).toContain("Removed the old site");
  expect(await everythingIn(join(folder, "dist"))).not.toContain("hush");
});

it("keeps the GM's edition in the project whatever --out says, and out of git", async () => {
  const folder = makeProject(LAIR);
  const { stdout } = tallybook(["build", "--only", "site", "--out", "docs/book"], { cwd: folder });
  expect(stdout).toContain("Left out 1 secret. The GM's edition is in dist-gm: don't publish it.");
  expect(await everythingIn(join(folder, "docs"))).not.toContain("hush");
  expect(readFileSync(join(folder, "dist-gm/.gitignore"), "utf8")).toBe("*\n");
  expect(readFileSync(join(folder, "dist-gm/tables/lair/index.html"), "utf8")).toContain("hush wyrms");
});

it("writes the GM's edition where --gm-out says, unless that would be published", () => {
  const [folder, elsewhere] = [makeProject(LAIR), makeProject()];
  expect(buildSite(folder, "--gm-out", elsewhere).status).toBe(0);
  expect([filesIn(elsewhere).includes("tables/lair/index.html"), existsSync(join(folder, "dist-gm"))]).toEqual([
    true,
    false,
  ]);
  for (const args of [
    ["--gm-out", join(folder, "dist/gm")],
    ["--gm-out", join(folder, "dist")],
    ["--out", join(folder, "dist-gm")],
  ])
    expect(buildSite(folder, ...args), args.join(" ")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("would be published"),
    });
});

it("lists the secrets in check", () => {
  const folder = makeProject({
    ...LAIR,
    "content/a.md": "Open.\n\n> [!secret]\n> hush",
    "content/b.md": "---\npublish: false\n---\n# Plot",
  });
  expect(tallybook(["check", folder]).stdout).toContain(`Secret, and so only in the GM's edition:
content/a.md:3:1  a passage
content/b.md:1:1  the chapter "Plot"
tables/lair.yaml:1:1  "Lair"
`);
  expect(JSON.parse(tallybook(["check", folder, "--json"]).stdout).secrets).toHaveLength(3);
});
