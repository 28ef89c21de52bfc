import { expect, it } from "vitest";
import { problemsIn } from "../support/project.ts";

const LINKS = {
  "content/booklet.yaml": "screen:\n  panels: [{ place: [wolves] }]",
  "content/1.md": "# One\n\nSee [[Grey Wolves]] and [[wolves]].\n\n![[wolves]]",
  "tables/a.yaml": "entries: ['[[wolves]]', '[[Grey Wolves|a pack]]']",
  "tables/b.yaml": "kind: frequency\nevery: 1 hour\nnormal: wolves",
  "tables/c.yaml": "subtable_of: wolves\nentries: [cubs, a den]",
};

it.each([
  ["tables/wolves.yaml", "title: Grey Wolves\nentries: [one, two"],
  ["tables/wolves.yaml", "title: Grey Wolves\nentries:\n  - one\n - two"],
  ["tables/wolves.yaml", "title: Grey Wolves\nentries:\n\t- one"],
  ["tables/wolves.yaml", "title: Grey Wolves\nentries:\n  - one\n - two: 3: 4"],
  ["tables/wolves.json", '{ "title": "Grey Wolves", "entries": ["one", }'],
  ["tables/z/beasts.yaml", "id: wolves\ntitle: 'Grey Wolves\nentries: [one, two]"],
])("gives only the slip in %s, when others link to its table", async (file, text) => {
  expect(await problemsIn({ ...LINKS, [file]: text })).toEqual([expect.stringMatching(`^${file}:\\d+:\\d+  error`)]);
});

it("still reports a link that the slip does not explain", async () => {
  const problems = await problemsIn({
    "tables/a.yaml": "entries: ['[[wolves]]', '[[bears]]']",
    "tables/wolves.yaml": "entries: ['[[bears]]', two",
  });
  expect(problems).toEqual([
    expect.stringContaining('The link "bears" leads to nothing.'),
    expect.stringMatching(/^tables\/wolves\.yaml/),
  ]);
});
