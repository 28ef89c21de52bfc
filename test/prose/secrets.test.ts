import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { PIXEL } from "../support/books.ts";
import { editions } from "./support.ts";

const between = (markdown) => `# Town\n\nBefore.\n\n${markdown}\n\nAfter.\n`;

describe("is in the GM's edition alone, and marked there", () => {
  test.each([
    "> [!secret]\n> XYZZY",
    "> [!secret] XYZZY",
    ">[!SECRET]- Folded\n>XYZZY",
    "> [!Secret]+\n> one\n>\n> XYZZY",
    "> [!secrets]\n> XYZZY",
    "> [!gm-secret]\n> XYZZY",
    "> [!gm]\n> XYZZY",
    "> [!dm-only]\n> XYZZY",
    "> [!private]\n> XYZZY",
    "> [!geheim]\n> XYZZY",
    "> [!secret|wide]\n> XYZZY",
    "> [! secret ]\n> XYZZY",
    "> \\[!secret\\]\n> XYZZY",
    "> ![secret]\n> XYZZY",
    "> [secret]\n> XYZZY",
    "> **[!secret]**\n> XYZZY",
    ">\u00a0[!secret]\n>\u00a0XYZZY",
    "   > [!secret]\n   > XYZZY",
    "    > [!secret]\n    > XYZZY",
    "[!secret]\nXYZZY",
    "> [!secret] Title\nXYZZY runs on without a sign",
    "> [!secret]\n> one\nXYZZY",
    "> [!secret]\n> one\n- XYZZY",
    "> [!secret]\n\nXYZZY",
    "> [!secret]\n> %% a note %%\n> XYZZY",
    "> [!secret]\n%% a note %%\n> XYZZY",
    "> [!secret]\n> ## XYZZY\n> words",
    "> [!secret]\n> | a | b |\n> |-|-|\n> | XYZZY | c |",
    "> [!secret]\n> ```\n> XYZZY\n> ```",
    "> [!secret]\n> one\n> \\page\n> XYZZY",
    "> [!secret]\n> one\n> [!note]\n> XYZZY",
    "> [!secret]\n> > [!note]\n> > XYZZY",
    "> [!note] Open\n> Seen.\n> > [!secret]\n> > XYZZY",
    "> Seen.\n> [!secret]\n> XYZZY",
    "- Seen.\n  > [!secret]\n  > XYZZY\n- Seen too.",
    "1. > [!secret] XYZZY\n2. Seen.",
    "{{note\nSeen.\n\n> [!secret]\n> XYZZY\n}}",
    "{{secret\nXYZZY\n}}",
    "{{note,secret\nXYZZY\n}}",
    "Seen {{secret XYZZY}} too.",
    '<section class="secret">XYZZY</section>',
    '<section class="secret" id="secret-a1">\n<p>XYZZY</p>\n</section>',
    "<section id=a class='big secret'>\n\none\n\n## XYZZY\n\n</section>",
    "<SECTION CLASS=secret>XYZZY</SECTION>",
    '<section\n  class="secret">\nXYZZY\n</section>',
    '<section class="secret"><section>one</section>XYZZY</section>',
    '<div class="secret">XYZZY</div>',
    'Seen <span class="secret">XYZZY</span> too.',
    'Some *a <span class="secret">b* XYZZY</span> too.',
    '[a <span class="secret">XYZZY</span>](https://example.com)',
    '![a <span class="secret">XYZZY</span>](https://example.com/a.png)',
    '| a | b |\n|-|-|\n| Seen | <span class="secret">XYZZY</span> |',
    '- Seen.\n<section class="secret">\n- XYZZY\n</section>\n- Seen too.',
    '## Inn <span class="secret">XYZZY</span>',
    "> [!secret]\n> Words.[^1]\n\n[^1]: XYZZY",
    "Seen.[^1]\n\n> [!secret]\n> [^1]: XYZZY",
    "> [!secret]\n> [Words][1]\n\n[1]: https://example.com/XYZZY",
    "[Seen][1]\n\n> [!secret]\n> Words.\n>\n> [1]: https://example.com/XYZZY\n> XYZZY",
  ])("%j", async (markdown) => {
    const { gm, players } = await editions(between(markdown));
    expect(players.everything()).not.toMatch(/xyzzy/i);
    expect(players.html).toMatch(/^<p>Before\.<\/p>.*<p>After\.<\/p>$/);
    expect(players.html.split("Seen").length).toBe(markdown.split("Seen").length);
    expect(players.html).not.toContain("secret-tag");
    expect(gm.html).toContain("XYZZY");
    expect([gm.book.edition, gm.html]).toEqual(["gm", expect.stringContaining("secret")]);
  });
});

describe("is in no edition", () => {
  test.each([
    "Seen %% XYZZY %% too.",
    "Seen%%XYZZY%%",
    "%%\nXYZZY\n\n## XYZZY\n%%",
    "%% one\n\n![[XYZZY]]\n\ntwo %%",
    "- Seen %% XYZZY\n- XYZZY %%",
    "## Inn %% XYZZY %%",
    "| a | b |\n|-|-|\n| Seen %% XYZZY | x %% | c |",
    "> [!note] Seen %% XYZZY %%\n> words",
    "<!-- XYZZY -->",
    "Roll d% %% XYZZY %%",
    "Roll d%%%XYZZY%%",
    "A lone ` tick %% XYZZY %%",
    "%%\n```\nXYZZY\n```\n%%",
  ])("%j", async (markdown) => {
    const { gm } = await editions(between(markdown));
    expect(gm.everything()).not.toMatch(/xyzzy/i);
    expect(gm.html).toMatch(/^<p>Before\.<\/p>.*<p>After\.<\/p>$/);
  });
});

test("a comment or a secret that is never closed hides the rest, with a warning", async () => {
  for (const opener of ["%%", "<!--", '<section class="secret">', "{{secret"]) {
    const { players, problems } = await editions(between(`${opener}\nXYZZY`));
    expect([players.html, problems]).toEqual(["<p>Before.</p>", ["5 unclosed"]]);
  }
});

test("code shows the signs of a secret as they are typed", async () => {
  const { gm } = await editions(
    '`%% a %%` and `[!secret]`\n\n```\n> [!secret]\n<section class="secret">\n%% b %%\n```',
  );
  expect(gm.book.edition).toBe("public");
  expect(gm.html).toMatch(/%% a %%.*\[!secret\].*\[!secret\].*section.*%% b %%/);
});

test("a slip in a callout's type is an error, and is not published by a draft", async () => {
  for (const slip of ["secert", "scret", "secrett"]) {
    const { players, problems } = await editions(between(`> [!${slip}]\n> XYZZY`));
    expect([players.html, problems]).toEqual(["<p>Before.</p><p>After.</p>", ["5 near-secret"]]);
  }
});

test("a secret in a chapter's title is not in its public title", async () => {
  const { players } = await editions('# Inn <span class="secret">XYZZY</span> %% PLUGH %%\n\nWords.');
  expect(players.everything()).not.toMatch(/xyzzy|plugh/i);
});

test("a table that a secret callout places is secret, and a picture that only secrets show is in no public file", async () => {
  const { gm, players } = await editions({
    "content/a.md": between("> [!secret]\n> ![[vault]]\n> ![a plan](plan.png)\n> ![[plan.png]]{page}"),
    "content/plan.png": PIXEL,
    "tables/vault.yaml": "entries: [XYZZY, gold]",
  });
  const pictures = ({ files }) => [...files().keys()].filter((path) => path.startsWith("assets/media/"));
  expect([pictures(gm).length, pictures(players).length]).toEqual([1, 0]);
  expect(players.everything()).not.toMatch(/xyzzy|vault|a plan/i);
  expect(gm.book.chapters[0].blocks).toContainEqual(expect.objectContaining({ id: "vault" }));
});

test("footnotes are numbered in each edition by itself", async () => {
  const { gm, players } = await editions("> [!secret]\n> One.[^a]\n\nTwo.[^b]\n\n[^a]: First.\n[^b]: Second.");
  expect(gm.html).toContain("<b>2</b> Second.");
  expect(players.html).toContain("<b>1</b> Second.");
});

describe("a secret note's name", () => {
  const LAIR = {
    "content/9-lich-lair.md": "---\nsecret: true\naliases: [Bone Hall]\n---\n# The Lich's Lair\n## Crypt\nx",
  };

  test.each([
    "# To [[The Lich's Lair]]\n\nWords.",
    "## To [[The Lich’s Lair]]",
    "See [[lich-lair]].",
    "See [[9-lich-lair.md]].",
    "See [[Bone Hall]].",
    "See [[lich-lair#Crypt]].",
    "See [[lich-lair|The Lich's Lair]].",
    "See [The Lich's Lair](9-lich-lair.md).",
    "See [the *Lich's* lair](./9-lich-lair.md#crypt).",
    "> [!note] [[lich-lair]]\n> Words.",
    "Words.[^1]\n\n[^1]: [[lich-lair]]",
  ])("is “GM’s secret” in %j", async (markdown) => {
    const { gm, players, problems } = await editions({ ...LAIR, "content/1.md": markdown });
    expect(problems).toEqual([]);
    expect(players.everything()).not.toMatch(/\blich|crypt\b|bone hall/i);
    expect(players.printed("booklet")).toContain("GM’s secret");
    expect(gm.printed("booklet")).not.toContain("GM’s secret");
  });

  test("gives way to the author's own words, which then lead nowhere", async () => {
    const { gm, players } = await editions({
      ...LAIR,
      "content/1.md": "[[lich-lair|North]] or [south](9-lich-lair.md)",
    });
    expect(players.html).toBe("<p>North or south</p>");
    expect(gm.html).toContain('<a href="/chapters/lich-lair">North</a>');
  });

  test("is hidden when it is a heading in a secret part of a public chapter", async () => {
    const { players } = await editions({
      "content/1.md": "See [[inn#The Cellar Cult]] and [The Cellar Cult](inn.md#the-cellar-cult).",
      "content/inn.md": "Beds.\n\n> [!secret]\n> ## The Cellar Cult\n> Words.",
    });
    expect(players.everything()).not.toMatch(/cellar.cult/i);
  });
});

test("no jumble of Markdown around a secret lets it out", async () => {
  const noise = fc.constantFrom(
    ...[
      "- item",
      "1. item",
      "> quote",
      "> [!note] Title",
      "## Heading",
      "words",
      "*open",
      "| a | b |\n|-|-|\n| c | d |",
    ],
    ...[
      "{{note",
      "{{wide",
      "}}",
      "\\page",
      "[^1]: note",
      "mark[^1]",
      "---",
      "    code",
      "[link](",
      "<div>",
      "</div>",
      "",
    ],
  );
  const around = fc.array(noise, { maxLength: 4 });
  const gap = fc.constantFrom("\n", "\n\n");
  const secret = fc.tuple(around, around, gap, fc.nat(2)).map(([first, last, joiner, form]) => {
    const inside = [...first, "XYZZY", ...last].join(joiner);
    if (form === 0) return `> [!secret]\n${inside.replace(/^/gm, "> ")}`;
    return form === 1 ? `<section class="secret">\n${inside}\n</section>` : `%%\n${inside}\n%%`;
  });
  const chapter = fc
    .tuple(around, secret, around, gap)
    .map(([first, hidden, last, joiner]) => ["# Title", ...first, hidden, ...last].join(joiner));
  await fc.assert(
    fc.asyncProperty(chapter, async (markdown) => {
      const { players } = await editions(markdown);
      expect(players.html + JSON.stringify(players.book.chapters)).not.toContain("XYZZY");
    }),
    { seed: 12, numRuns: Number(process.env.RUNS ?? 300) },
  );
});

test.each([
  "```ad-secret\ntitle: XYZZY\ncollapse: open\nXYZZY\n\nXYZZY\n```",
  "````ad-secret\n```\nXYZZY\n```\n\nXYZZY\n````",
  "~~~ ad-secret\nXYZZY\n~~~",
  "```secret\nXYZZY\n```",
  "````ad-note\nOpen.\n```ad-secret\nXYZZY\n```\n````",
  "::: secret\nXYZZY\n\nXYZZY\n:::",
  ":::secret[XYZZY]\nXYZZY\n:::",
  "::: Secret XYZZY\n::: note\nXYZZY\n:::\nXYZZY\n:::",
  ":::: {.callout .secret}\nXYZZY\n:::\nXYZZY\n::::",
  "> ::: secret\n> XYZZY\n>\n> XYZZY\n> :::",
  "- ::: secret\n  XYZZY\n  :::",
  "::: gm-only\r\nXYZZY\r\n:::",
  '!!! secret "XYZZY"\n\n    XYZZY\n\n    XYZZY',
  "??? secret\nXYZZY",
  "%%\n```\n%%\n\n::: secret\nXYZZY\n:::",
])("another program's container keeps a secret: %j", async (markdown) => {
  const { gm, players, problems } = await editions(`Before.\n\n${markdown}\n\nAfter.`);
  expect([gm.html.includes("XYZZY"), players.everything().includes("XYZZY"), problems]).toEqual([true, false, []]);
  expect(players.html).toMatch(/Before.*After/);
});

test("a container that is never closed hides the rest, and a comment in one is in no edition", async () => {
  const { gm, players, problems } = await editions("```ad-note\nOpen. %% PLUGH %%\n```\n\n::: secret\nA\n\n# XYZZY");
  expect([gm.html.includes("PLUGH"), players.html.includes("XYZZY"), problems]).toEqual([false, false, ["5 unclosed"]]);
});

test.each([
  ["::: secret", ":::"],
  ["```ad-secret", "```"],
])("%s in a note among the tables keeps its table and its words secret", async (opening, closing) => {
  const table = (title, word) => `## ${title}\n\n| d2 | Who |\n|-|-|\n| 1 | ${word} |\n| 2 | owls |`;
  const note = `${table("Fen", "eels")}\n\n${opening}\nXYZZY\n\n${table("Vault", "XYZZY")}\n\nXYZZY\n${closing}\n\nAfter.`;
  const { gm, players, problems } = await editions({ "tables/a.md": note });
  expect([gm.book.definitions.size, players.book.definitions.size, problems]).toEqual([2, 1, []]);
  expect([gm.html.match(/XYZZY/g).length, players.everything().includes("XYZZY")]).toEqual([2, false]);
  expect(players.html).toContain("After.");
});
