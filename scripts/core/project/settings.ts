import * as z from "zod";
import { bestiaryKeys } from "../bestiary/settings.ts";
import type { Files } from "../files/files.ts";
import { readInside } from "../files/inputs.ts";
import { stockLabels } from "../files/stock.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Problem, startOf, warning } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { decodeUnicode } from "../read/unicode.ts";
import { parseYaml } from "../read/yaml.ts";
import { checked } from "../schema/checked.ts";
import { field, flag, keys, listOfSome, mapOf, oneOf, text, whole } from "../schema/fields.ts";
import { mapNode, type Node, placeAt } from "../schema/node.ts";
import { slug } from "../text/slug.ts";
import type { Words } from "../words/say.ts";
import { HOW_TO_WRITE_PAPER, PAPER_NAMES, parseBookletPaper, parsePaper, THEMES } from "./paper.ts";

const picture = text.meta({ format: "picture" });
const prose = text.meta({ format: "prose" });
const placed = text.meta({ format: "placement" });

const panel = keys({
  title: text.optional(),
  place: z
    .union([listOfSome(placed), placed])
    .describe("Tables, folders of them, pictures, or a chapter's section, such as rules#Cover."),
  stats: flag.optional().describe("Add a line of stats for each creature of its tables."),
});

const screen = keys({
  paper: field(parsePaper, "Write letter, a4, or a size from 2 to 48 inches such as 4x6in or 100x150mm.")
    .meta({ examples: ["letter", "a4", "4x6in"] })
    .optional()
    .describe("The size of one panel."),
  orientation: oneOf(["landscape", "portrait"]).optional(),
  panels: listOfSome(panel).optional().describe("Without them, every table is spread over as many as it takes."),
});

export const settingsSchema = keys({
  title: text.optional(),
  subtitle: text.optional(),
  author: text.optional(),
  credits: z.union([prose, z.array(prose)]).optional(),
  licence: prose.optional(),
  lang: field(
    (tag) => /^[a-z]{2,3}([-_][a-z\d]{2,8})*$/i.exec(tag)?.[0].replaceAll("_", "-"),
    "Write a language tag, such as en, de or pt-BR.",
  )
    .meta({ title: "Language", examples: ["en", "de", "es", "fr", "it", "pt"] })
    .optional(),
  paper: field(parseBookletPaper, HOW_TO_WRITE_PAPER)
    .meta({ examples: [...PAPER_NAMES, "6x9in"] })
    .optional()
    .describe("A paper's name, or a size such as 6x9in."),
  theme: oneOf(THEMES).optional().describe("Ink has no colours or fills, and survives a photocopier."),
  cover: z.union([flag, picture]).optional().describe("Whether there is a cover, or a picture to go above its title."),
  front: picture.optional().describe("A finished front cover. Nothing is printed over it."),
  back: picture.optional().describe("A finished back cover. Nothing is printed over it."),
  contents: flag.optional().describe("Print the contents. By default they come in as the book grows."),
  index: flag.optional().describe("Print the index of creatures. By default it comes in as the book grows."),
  tabs: flag.optional().describe("Mark each chapter at the edge of its pages."),
  odds: flag.optional().describe("Print each entry's chance, on every table or on none."),
  pad: whole(1, 64).optional().describe("Add blank pages, up to a multiple of this many."),
  sources: mapOf(text).optional().describe("Each abbreviation, and the book that it stands for."),
  screen: z.union([screen, flag]).optional().describe("Panels for a GM screen."),
  ...bestiaryKeys,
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
