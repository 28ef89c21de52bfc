import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { openTables, Refusal } from "../../scripts/node/index.ts";
import { stockPath } from "../../scripts/node/stock.ts";
import { slug } from "../../scripts/core/text/slug.ts";
import { makeProject, tallybook, writeFiles } from "../support/project.ts";

const PAGES = [
  "README.md",
  ...readdirSync(stockPath("docs"))
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];
const textOf = (page) => readFileSync(stockPath(page), "utf8");

/** A page's examples: files, which name themselves in a first comment or are tables as they stand, and commands. */
function stepsIn(page) {
  return [...textOf(page).matchAll(/^```(\w*)\n([^]*?)^```$/gm)].flatMap(([, language, code], index) => {
    if (language === "sh")
      return code
        .split("\n")
        .filter((line) => /^(tallybook (?!serve)|cd (?!dist))/.test(line))
        .map((line) => line.replace(/ &&$/, ""))
        .map((line) => ({ words: line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', "")) }));
    const loose = language === "csv" ? "csv" : /^d\d+ /.test(code) && "txt";
    const file = loose ? `tables/example-${index}.${loose}` : /^\W+((?:tables|content|layouts)\/\S+)/.exec(code)?.[1];
    if (language === "yaml" && !/^(name|on):/m.test(code))
      expect(file, `a YAML example in ${page} names its file`).toBeDefined();
    return file ? [{ file, code }] : [];
  });
}

it.each(PAGES.filter((page) => stepsIn(page).length))("every example in %s works", (page) => {
  const steps = stepsIn(page);
  let cwd = makeProject();
  const run = (...args) => {
    const { status, stdout, stderr } = tallybook(args, { cwd });
    expect({ status, stderr }, `${args.join(" ")}\n${stdout}`).toEqual({ status: 0, stderr: "" });
  };
  // A page that writes no table of its own is about the starter project.
  if (!steps.some(({ file }) => file?.startsWith("tables/"))) run("init");
  for (const { file, code, words } of steps) {
    if (file) writeFiles(cwd, { [file]: code });
    else if (words[0] === "cd") cwd = join(cwd, words[1]);
    else run(...words.slice(1));
  }
  run("check", "--strict");
  run("build", "--trust-layouts");
});

it.each(PAGES)("every link in %s leads somewhere", (page) => {
  const prose = textOf(page).replace(/```[^]*?```|`[^`]*`/g, (code) => (code.startsWith("```") ? "" : "code"));
  const broken = [...prose.matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)(?:#([^)]*))?/g)].filter(([, path, heading]) => {
    const target = path ? join(dirname(page), path) : page;
    return (
      !existsSync(stockPath(target)) ||
      (heading &&
        !textOf(target)
          .match(/^#+ .*/gm)
          .map(slug)
          .includes(heading))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it("the table functions do what the commands do", async () => {
  const folder = makeProject({
    "fen.yaml": "entries:\n  - { name: 1d4 eels, pool: 5, tallies: 3 }\n  - owls",
    "bad.yaml": "entries: ['[[nowhere]]']",
  });
  const tables = await openTables(folder, { seed: "a" });
  expect([tables.roll("fen", {}, [1, 4]).text, tables.roll("Fen", {}, [1, 4]).text]).toEqual(["4 eels", "eels ×1"]);
  expect([tables.odds("fen")[1], tables.expected("fen")[1]]).toEqual([
    { name: "owls", chance: "1/4" },
    { name: "owls", expected: "1/4" },
  ]);
  expect([tables.list().map(({ id }) => id), tables.problems.map(({ code }) => code)]).toEqual([
    ["bad", "fen"],
    ["broken-link"],
  ]);
  expect(() => tables.roll("bad")).toThrow(Refusal);
});

it("the sample is clean and builds whole", () => {
  const out = join(makeProject(), "out");
  expect(tallybook(["check", stockPath(), "--strict"]).status).toBe(0);
  expect(tallybook(["build", stockPath(), "--out", out, "--paper", "a5", "--theme", "ink"])).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(readdirSync(out).filter((file) => file.endsWith(".pdf"))).toHaveLength(8);
});
