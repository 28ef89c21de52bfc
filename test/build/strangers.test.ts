import { once } from "node:events";
import { execFile } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { built, chartOf } from "../support/books.ts";
import { everythingIn } from "../support/output.ts";
import { readPdf } from "../support/pdf.ts";
import { COMMAND, filesIn, makeProject, problemsIn, tallybook, writeFiles } from "../support/project.ts";

const T = { "tables/t.yaml": "entries: [eels]" };

describe("no code from a project runs", () => {
  it("in front matter, data files or configuration", () => {
    const folder = makeProject();
    const code = `require("fs").writeFileSync(${JSON.stringify(join(folder, "ran"))}, "")`;
    writeFiles(folder, {
      ...T,
      "content/a.md": `---js\n{ title: ${code} }\n---\n{{ goblin }} {% set x = 1 %}`,
      "content/b.md": "---\npermalink: ../../escaped.html\n---\nText",
      ...Object.fromEntries(
        [".eleventy.js", "eleventy.config.cjs", "content/a.11tydata.cjs", "_data/x.cjs", "content/p.11ty.cjs"].map(
          (file) => [file, code],
        ),
      ),
    });
    const before = filesIn(join(folder, ".."));
    expect(tallybook(["build", "--only", "site"], { cwd: folder }).status).toBe(0);
    expect(filesIn(join(folder, "..")).filter((file) => !file.includes("/dist/"))).toEqual(before);
    expect(readFileSync(join(folder, "dist/chapters/a/index.html"), "utf8")).toContain("{{ goblin }} {% set x = 1 %}");
  });

  it("in a layout, unless it is trusted", async () => {
    const layout =
      '{% extends "stock/kinds/table.njk" %}{% block content %}{{ super() }}<p class="block">Mine {{ 6 * 7 }}</p>{% endblock %}';
    const folder = makeProject({ ...T, "layouts/kinds/table.njk": layout });
    expect(tallybook(["build", folder, "--draft"])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^layouts\/kinds\/table.njk:1:1 {2}error[^]*--trust-layouts/),
    });
    expect(tallybook(["build", folder, "--trust-layouts"]).status).toBe(0);
    expect((await readPdf(join(folder, "dist/booklet.pdf"))).text).toMatch(/eels[^]*Mine 42/);
    writeFiles(folder, { "layouts/kinds/table.njk": "\n{% iff %}" });
    expect(tallybook(["build", folder, "--trust-layouts"]).stderr).toMatch(
      /^layouts\/kinds\/table.njk:2:4 {2}error {2}This layout failed: unknown block tag: iff\n/,
    );
  });
});

describe("no file outside a project reaches its output", () => {
  it("through a link or a path", async () => {
    const elsewhere = makeProject({
      "private.yaml": "entries: [PRIVATE]",
      "private.md": "PRIVATE",
      "private.png": "PRIVATE",
      "private.css": "PRIVATE {}",
    });
    const folder = makeProject({
      "tables/t.yaml": "entries: [{ name: a, icon: ../../private.png }]",
      "content/booklet.yaml": "cover: ../../private.png",
      "content/a.md": `![](<${join(elsewhere, "private.png")}>)`,
      "layouts/a.css": `a { background: url("../../private.png") } b { background: url(${pathToFileURL(elsewhere)}/private.png) }`,
      "../private.png": "PRIVATE",
    });
    const links = {
      "tables/in": "",
      "tables/l.yaml": "private.yaml",
      "content/l.md": "private.md",
      "layouts/l.css": "private.css",
    };
    for (const [link, target] of Object.entries(links)) symlinkSync(join(elsewhere, target), join(folder, link));
    const { problems } = JSON.parse(tallybook(["check", folder, "--json"]).stdout);
    expect(problems.map(({ file }) => file)).toEqual([
      "content/a.md",
      "content/booklet.yaml",
      "content/l.md",
      "layouts/a.css",
      "layouts/a.css",
      "layouts/l.css",
      "tables/in",
      "tables/l.yaml",
      "tables/t.yaml",
    ]);
    expect(tallybook(["build", folder, "--draft"]).status).toBe(0);
    expect(await everythingIn(join(folder, "dist"))).not.toContain("PRIVATE");
  });

  it.each([
    '@import "x.css";',
    'a { background: image-set("x.png" 1x) }',
    "a { background: u\\72l(x.png) }",
    "a { background: url(https://example.com/x.png) }",
  ])("through %s", async (css) => {
    expect(await problemsIn({ ...T, "layouts/a.css": css })).toEqual([
      expect.stringMatching(/^layouts\/a.css:1:\d+ {2}error/),
    ]);
  });

  it("and building asks nothing of any server, even for an SVG or a trusted layout", async () => {
    const requests = [];
    const server = createServer((request, response) => response.end(void requests.push(request.url))).listen(
      0,
      "127.0.0.1",
    );
    await once(server, "listening");
    const url = `http://127.0.0.1:${server.address().port}`;
    const elsewhere = makeProject({ "private.txt": "PRIVATE" });
    const framed = `<iframe src="${pathToFileURL(elsewhere)}/private.txt"></iframe>`;
    const folder = makeProject({
      ...T,
      "content/a.md": "![](map.svg)",
      "content/map.svg": `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99"><script>fetch("${url}/script")</script><image href="${url}/svg"/></svg>`,
      "layouts/partials/credits.njk": `${framed}<link rel="stylesheet" href="${url}/layout">`,
    });
    await promisify(execFile)(process.execPath, [COMMAND, "build", folder, "--trust-layouts"]).finally(() =>
      server.close(),
    );
    expect(requests).toEqual([]);
    expect((await readPdf(join(folder, "dist/booklet.pdf"))).text).not.toContain("PRIVATE");
    expect(filesIn(join(folder, "dist")).filter((file) => file.endsWith(".svg"))).toEqual([]);
  });
});

it("prints an author's markup as text, from every key of every kind", async () => {
  const text = "<x-bad>\"'&amp;";
  const each = (keys) => Object.fromEntries(keys.split(" ").map((key) => [key, text]));
  const definitions = [
    {
      id: "t",
      ...each("title level note heading"),
      entries: [
        {
          ...each("name one cr source role note roams lair"),
          pool: `9 ${text}`,
          extra: { [text]: text },
          tallies: { [text]: 1 },
        },
        { name: `[[g|${text}]]` },
      ],
    },
    {
      id: "g",
      kind: "group",
      ...each("title level"),
      members: [{ ...each("name cr role source note class"), pool: "9" }],
    },
    { kind: "frequency", every: "1 day", normal: "t", factors: { [text]: 1 } },
    {
      kind: "hexcrawl",
      areas: [{ ...each("name level time note"), density: "x1", table: "t" }],
      paces: { [text]: 3 },
      triggers: [text],
      start: [text],
    },
    { kind: "quick-fight", bands: [{ ...each("name cost"), roll: "1+" }] },
    {
      kind: "wilderness",
      chance: { [text]: { normal: 1, cautious: 1, hiding: 1 } },
      regions: [{ ...each("terrain climate"), table: "t" }],
    },
  ];
  const folder = built({
    "tables/all.yaml": definitions.map((definition) => JSON.stringify(definition)).join("\n---\n"),
    "tables/chart.yaml": chartOf(
      (_, row) => (row ? ["x"] : [each("name roams lair")]),
      `terrain: ${JSON.stringify({ [text]: "flat" })}`,
    ),
    "content/booklet.yaml": JSON.stringify({
      ...each("title subtitle author credits licence"),
      sources: { [text]: text },
      words: { Odds: text, "Table {number}": text },
      screen: { panels: [{ title: text, place: ["t"] }] },
    }),
    "content/a.md": `# ${text}\n${text}`,
  });
  const pages = filesIn(join(folder, "dist")).filter((file) => file.endsWith(".html"));
  for (const page of pages) expect(readFileSync(join(folder, "dist", page), "utf8"), page).not.toContain("<x-bad");
  expect((await readPdf(join(folder, "dist/booklet.pdf"))).text.split("<x-bad>").length).toBeGreaterThan(30);
});
