// The rules of docs/architecture.md that neither the linter nor the type checker can hold.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { COMPILERS } from "../../scripts/core/procedures/compilers.ts";
import { stockPath } from "../../scripts/node/stock.ts";
import { filesIn } from "../support/project.ts";

const sources = ["scripts", "layouts"].flatMap((folder) =>
  filesIn(stockPath(folder))
    .filter((file) => /\.(tsx?|js|css|njk)$/.test(file))
    .map((file) => ({ file: `${folder}/${file}`, text: readFileSync(stockPath(folder, file), "utf8") })),
);

it("has no source file of more than 300 lines", () => {
  expect(sources.filter(({ text }) => text.trimEnd().split("\n").length > 300).map(({ file }) => file)).toEqual([]);
});

it("exports no two types of one name", () => {
  const files = new Map();
  for (const { file, text } of sources)
    for (const [, name] of text.matchAll(/^export (?:interface|type|(?:abstract )?class) (\w+)/gm))
      files.set(name, [...(files.get(name) ?? []), file]);
  expect([...files].filter(([, each]) => each.length > 1)).toEqual([]);
});

it("tests for a kind by its name at most five times outside the kinds' folders", () => {
  const test = new RegExp(`(?:[kK]ind\\)? [!=]==? |case )"(${Object.keys(COMPILERS).join("|")})"`, "g");
  const outside = sources.filter(({ file }) => !/^(scripts\/core\/procedures\/[\w-]+|layouts\/kinds)\//.test(file));
  // YAML has maps too.
  const isYaml = (text, name) => name === "map" && /schema\/node\.ts|"\.\/node\.ts|kind: "list"/.test(text);
  const found = outside.flatMap(({ file, text }) =>
    [...text.matchAll(test)].filter(([, name]) => !isYaml(text, name)).map(([words]) => `${file}: ${words}`),
  );
  expect(found.slice(5), found.join("\n")).toEqual([]);
});
