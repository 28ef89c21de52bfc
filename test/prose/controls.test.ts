import { describe, expect, test } from "vitest";
import { PIXEL } from "../support/books.ts";
import { editions } from "./support.ts";

const FILES = { "content/a.png": PIXEL, "content/art/deep cave.png": PIXEL, "tables/fen.yaml": "entries: [a, b]" };

/** The classes of each block of the chapter in the booklet, and the rest as `editions` gives it. */
async function chapter(markdown, files = {}) {
  const { gm, problems } = await editions({ ...FILES, ...files, "content/01-a.md": markdown });
  const blocks = gm
    .printed("booklet")
    .matchAll(/<div class="prose ?([^"]*)" data-place="content\/01-a|<div (data-wide)>/g);
  return { ...gm, problems, classes: [...blocks].map(([, classes, wide]) => wide ?? classes) };
}

describe("breaks", () => {
  test.each([
    "one\n\\page\ntwo",
    "one\n\n  \\page  \n\ntwo",
    "one\r\n\\page\r\ntwo",
    "- one\n\\pagebreak\ntwo",
    "one\n\\newpage\ntwo",
  ])("%j starts a page, and is nothing on the site", async (markdown) => {
    const { classes, html } = await chapter(markdown);
    expect(classes).toEqual(["", "page-break", ""]);
    expect(html).not.toContain("page");
  });

  test("a break in a box cuts the box in two", async () => {
    expect((await chapter("{{note\none\n\\column\ntwo\n}}")).classes).toEqual(["sidebar", "column-break", "sidebar"]);
  });

  test("are text within a line and in code", async () => {
    const { classes, html } = await chapter("Type \\page here.\n\n```\n\\page\n```\n\n`\\column`");
    expect([classes, html.match(/\\(page|column)/g).length]).toEqual([["", "", ""], 3]);
  });
});

describe("sidebars", () => {
  test.each([
    ["> [!note] Tides\n> Twice a *day*.", "note"],
    ["> [!WARNING]- Tides\n> Twice a *day*.", "note"],
    [">[!my-own]Tides\nTwice a *day*.", "note"],
    ["> [!read] Tides\n> Twice a *day*.", "read-aloud"],
    ["> [!read-aloud] Tides\n> Twice a *day*.", "read-aloud"],
    ["{{note\n##### Tides\nTwice a *day*.\n}}", "note"],
    ["{{descriptive\n##### Tides\nTwice a *day*.}}", "read-aloud"],
    ["::: tip Tides\nTwice a *day*.\n:::", "note"],
    ["```ad-tip\ntitle: Tides\ncollapse: open\nTwice a *day*.\n```", "note"],
    ["{{ note\n##### Tides\n\nTwice a *day*.\n\n}}", "note"],
  ])("%j", async (markdown, kind) => {
    const { html, classes, problems } = await chapter(markdown);
    expect(html.replace(/ (role|data-type)="[^"]*"/g, "")).toBe(
      `<div class="callout ${kind}"><p class="callout-title">Tides</p><p>Twice a <em>day</em>.</p></div>`,
    );
    expect([classes, problems]).toEqual([["sidebar"], []]);
  });

  test("may be a title alone, a line of Homebrewery's, or have no title", async () => {
    const { html, classes } = await chapter("> [!tip] Run.\n\n{{note Hide.}}\n\n> [!read]\n> Dark.");
    expect(classes).toEqual(["sidebar", "sidebar", "sidebar"]);
    expect(html.replace(/<[^>]*>/g, "")).toBe("Run.Hide.Dark.");
  });

  test("keep an author's markup as text", async () => {
    const { html } = await chapter(
      '> [!"><b>] <script>x</script>\n> ![" onerror="x](a.png "<i>")[^<u>]\n\n[^<u>]: <s>',
    );
    expect(html).not.toMatch(/<(script|i|u|s)>|"><b>\]|" onerror/);
  });
});

describe("Homebrewery", () => {
  test("{{wide spans the page with all that it holds", async () => {
    const { classes } = await chapter("{{wide\n## Head\nWords.\n\n![[fen]]\n}}\n\n{{note,wide\nBox.\n}}\n\nAfter.");
    expect(classes).toEqual(["keep wide", "wide", "data-wide", "sidebar wide", ""]);
  });

  test("any other block keeps its text, with a warning", async () => {
    const { html, problems } = await chapter("{{monster,frame\n## Ogre\nBig.\n}}\n\nA {{color:red red}} word.");
    expect(html.replace(/<[^>]*>/g, "|").replace(/\|+/g, "|")).toMatch(/^\|Ogre\|Big\.\|A +red word\.\|$/);
    expect(problems).toEqual(["1 unknown-block", "6 unknown-block"]);
  });

  test("braces that name no block are the author's text", async () => {
    expect(await chapter("A {{ goblin }} and {{name}}.")).toMatchObject({
      html: "<p>A {{ goblin }} and {{name}}.</p>",
      problems: [],
    });
  });
});

describe("pictures", () => {
  test.each([
    ['![a cave](a.png "The cave")', "figure"],
    ['![a cave](a.png "The cave"){wide}', "figure wide"],
    ['![a cave](a.png "The cave") { .wide }', "figure wide"],
    ['![a cave](a.png "The cave")\n{wide}', "figure wide"],
    ['![a cave](a.png "The cave"){page}', "figure full"],
    ['![a cave](art/deep%20cave.png "The cave"){width=50%}', "figure"],
    ['![a cave](<art/deep cave.png> "The cave"){wide width="50 %"}', "figure wide"],
    ['![a cave](art/deep cave.png "The cave")', "figure"],
    ["![a cave](a.png “The cave”)", "figure"],
  ])("%j", async (markdown, expected) => {
    const { html, classes, problems } = await chapter(markdown);
    expect([classes, problems]).toEqual([[expected], []]);
    expect(html).toMatch(
      /^<figure><img src="\/media\/\w+\.png" alt="a cave"[^>]*><figcaption>The cave<\/figcaption><\/figure>$/,
    );
    expect(html.includes("width: 50%")).toBe(markdown.includes("50"));
  });

  test("are found by name, as Obsidian embeds them", async () => {
    const { html, classes } = await chapter("![[deep cave.png|120]]\n\n![[a.png]]{page}");
    expect(classes).toEqual(["figure", "figure full"]);
    expect(html).toContain("width: 120px");
  });

  test("warn of an option that they lack", async () => {
    const { project } = await editions({ ...FILES, "content/a.md": "\n![](a.png){wdie}" });
    expect(project.problems).toMatchObject([{ line: 2, code: "unknown-option", fix: 'Did you mean "wide"?' }]);
  });
});

test("![[id]]{wide} is a table across the page", async () => {
  expect(await chapter("![[fen]]{wide}")).toMatchObject({ classes: ["data-wide"], problems: [] });
});

test("the site's home page shows a finished front cover", async () => {
  const { gm } = await editions({ ...FILES, "content/booklet.yaml": "front: a.png" });
  expect(new Map(gm.files()).get("index.html")).toMatch(/<img src="[^"]*media\/\w+\.png"/);
});

describe("footnotes", () => {
  test("are numbered in the order of their marks, and print once", async () => {
    const { html } = await chapter("[^z]: Last.\n\nOne[^b] two[^z] three[^B].\n\n[^b]: First,\nand *more*.");
    expect(html.replace(/<[^>]*>/g, "")).toBe("One1 two2 three1.1 First, and more.2 Last.");
    expect(html.match(/href="#([^"]*)"/)[1]).toBe(html.match(/ id="([^"]*)"/)[1]);
  });

  test("that lack their text or their mark are warned of", async () => {
    const { html, problems } = await chapter("One[^1].\n\n[^2]: Lost.");
    expect([html, problems]).toEqual(["<p>One[^1].</p>", ["1 footnote", "3 footnote"]]);
  });
});

describe("a link to a chapter", () => {
  const COAST = { "content/02-coast.md": "# The Coast\n## High Tides\nWords." };

  test.each([
    "[it](02-coast.md)",
    "[it](./02-coast.md)",
    "[it](../content/02-coast.md)",
    "[it](02-coast)",
    "[[coast|it]]",
    "[[The Coast|it]]",
    "[it](02-coast.md#the-coast)",
  ])("%s leads there, and gives the page in print", async (link) => {
    const { html, paper } = await chapter(link, COAST);
    expect(html).toContain('<a href="/chapters/coast">it</a>');
    expect(paper).toMatch(/<a href="#chapter_coast">it .*data-page="chapter_coast"/);
  });

  test.each([
    "[it](02-coast.md#high-tides)",
    "[it](02-coast.md#High%20Tides)",
    "[it](02-coast.md#High Tides)",
    "[[coast#High Tides|it]]",
  ])("%s leads to a heading", async (link) => {
    const { html } = await chapter(link, COAST);
    expect(html).toMatch(/<a href="\/chapters\/coast#_high-tides">it<\/a>.*<h2 id="_high-tides">/);
  });

  test("that isn't there is a warning, and keeps its words", async () => {
    expect(await chapter("\n[it](03-hills.md)")).toMatchObject({ html: "<p>it</p>", problems: ["2 broken-link"] });
  });
});

describe("what Obsidian and Homebrewery add within a line", () => {
  test.each([
    ["A ==*big* eel==.", "<p>A <mark><em>big</em> eel</mark>.</p>"],
    ["If a==b or c == d, `==x==`.", "<p>If a==b or c == d, <code>==x==</code>.</p>"],
    [
      "- [ ] Mud\n- [x] [x] Sand",
      '<ul><li><span class="task"></span> Mud</li><li><span class="task" data-done></span> [x] Sand</li></ul>',
    ],
    ["One<br>two <br/> <b>three</b> ^a1b2c3", "<p>One<br>two <br> &lt;b&gt;three&lt;/b&gt; </p>"],
    ["**AC** :: 13\n**HP** :: 22\nA std::map", "<p><strong>AC</strong>  13<br><strong>HP</strong>  22 A std::map</p>"],
  ])("%j", async (markdown, html) => {
    expect(await chapter(markdown)).toMatchObject({ html, problems: [] });
  });

  test("a footnote in place is numbered with the others, and may refer to a table", async () => {
    const { html, problems } = await chapter("One^[See [[fen]], *soon*.] two[^a].\n\n[^a]: Last.");
    expect([html.replace(/<[^>]*>/g, ""), problems]).toEqual([
      expect.stringMatching(/^One1 two2\.1 See Fen.*, soon\.2 Last\.$/),
      [],
    ]);
  });

  test.each([
    'Seen^[and <span class="secret">XYZZY</span>].',
    'Seen <span class="secret">not^[XYZZY]</span>.',
    'Seen^[and <span class="secret">XYZZY] XYZZY</span>.',
    'Seen ==and <span class="secret">XYZZY== XYZZY</span>.',
  ])("keeps the secret in %j", async (markdown) => {
    const { gm, players } = await editions(markdown);
    expect([gm.html.includes("XYZZY"), players.everything().includes("XYZZY")]).toEqual([true, false]);
  });
});
