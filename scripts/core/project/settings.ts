import * as z from "zod";
import type { Files } from "../files/files.ts";
import { readInside } from "../files/inputs.ts";
import { stockLabels } from "../files/stock.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Problem, startOf, warning } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { decodeUnicode } from "../read/unicode.ts";
import { parseYaml } from "../read/yaml.ts";
import { checked } from "../schema/checked.ts";
import { field, flag, keys, listOfSome, mapOf, oneOf, text } from "../schema/fields.ts";
import { mapNode, type Node, placeAt } from "../schema/node.ts";
import { slug } from "../text/slug.ts";
import type { Words } from "../words/say.ts";
import { PAPER_NAMES, parsePaper, THEMES } from "./paper.ts";

const screen = keys({
  paper: field(parsePaper, "Write letter, a4, or a size from 2 to 48 inches such as 4x6in or 100x150mm.").optional(),
  orientation: oneOf(["landscape", "portrait"]).optional(),
  panels: listOfSome(keys({ title: text.optional(), place: z.union([listOfSome(text), text]) })).optional(),
});

export const settingsSchema = keys({
  title: text.optional(),
  subtitle: text.optional(),
  author: text.optional(),
  credits: z.union([text, z.array(text)]).optional(),
  licence: text.optional(),
  lang: field(
    (tag) => /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.exec(tag)?.[0].replaceAll("_", "-"),
    "Write a language tag, such as en, de or pt-BR.",
  ).optional(),
  paper: oneOf(PAPER_NAMES).optional(),
  theme: oneOf(THEMES).optional(),
  cover: text.optional().describe("A picture for the cover."),
  sources: mapOf(text).optional().describe("Each abbreviation, and the book that it stands for."),
  screen: z.union([screen, flag]).optional(),
  capitals: flag.optional().describe("Print each entry's name with a capital."),
  advice: flag.optional().describe("Also warn about matters of taste."),
  words: mapOf(text).optional().describe("Each printed label to replace, and your wording."),
});

/** The settings as written, and their node, for places. */
export interface WrittenSettings {
  written: z.output<typeof settingsSchema>;
  node: Node;
}

export function readSettings(files: Files, contentFiles: readonly string[], problems: Problem[]): WrittenSettings {
  const [file, other] = contentFiles.filter((name) => /^content\/booklet\.ya?ml$/i.test(name));
  if (other)
    problems.push(error(startOf(other), "duplicate", `The settings are in both ${file} and ${other}.`, "Keep one."));
  const bytes = file ? readInside(files, file, problems) : undefined;
  const parsed = bytes && parseYaml(file!, decodeUnicode(bytes));
  problems.push(...(parsed?.problems ?? []));
  const [node = mapNode({}, startOf(file ?? "content/booklet.yaml")), second] = parsed?.documents ?? [];
  if (second)
    problems.push(error(second.place, "duplicate", 'The settings go on after a line of "---".', "Remove that line."));
  return { written: checked(settingsSchema, node, problems) ?? {}, node };
}

const LAST_SLOT = / \{\w+\}$/;

/** Matches the keys of `words` to the labels that we print, whatever their case. "Table" also matches "Table {number}". */
export function wordsIn({ written, node }: WrittenSettings, stock: Files, problems: Problem[]): Words {
  if (!written.words) return {};
  const labels = stockLabels(stock);
  const words: Words = {};
  for (const [key, wording] of Object.entries(written.words)) {
    const matches = labels.filter((label) =>
      [label, label.replace(LAST_SLOT, "")].some((form) => slug(form) === slug(key)),
    );
    // A label spelled exactly wins over one that is only matched.
    for (const label of matches.filter((each) => each === key || !Object.hasOwn(written.words!, each))) {
      words[label] = slug(label) === slug(key) ? wording : wording + LAST_SLOT.exec(label)![0];
    }
    const fix = didYouMean(key, labels, '"tallybook words" lists every label.');
    if (!matches.length)
      problems.push(
        warning(placeAt(node, "words", key), "unknown-word", `Tallybook prints no label ${quoted(key)}.`, fix),
      );
  }
  return words;
}
