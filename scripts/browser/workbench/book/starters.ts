// What each new thing starts as.
import { basename, dirname, extname, join } from "pathe";
import { slug } from "../../../core/text/slug.ts";
import type { OutlineItem } from "../engine/outline.ts";
import { blockYaml } from "../yaml/write.ts";
import { isMap, valueOf, type YamlMap } from "../yaml/values.ts";
import { type FileMap, freePath, nextChapterPath, numbered, stemOf } from "./arrange.ts";
import { change, files, textOf } from "./files.ts";
import { items, outline } from "./outline.ts";
import type { Subject } from "./subject.ts";
import { editorOf, pane, selection } from "./selection.ts";
import { newStamp } from "./shelf.ts";

/** The countries that print on Letter. */
const USES_LETTER = /-(US|CA|MX|CL|CO|PH|VE)\b|^en$/i;

export function asFiles(texts: Record<string, string>): FileMap {
  return new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));
}

export function newSettings(title: string): Record<string, string> {
  const paper = USES_LETTER.test(navigator.language) ? "letter" : "a4";
  return { "content/booklet.yaml": `${blockYaml({ title, paper, capitals: true })}\n` };
}

export interface Starter {
  title: string;
  /** What it is for, where its name doesn't say. */
  about?: string;
  /** A file that names no kind is of this one. */
  isDefault?: true;
  /** Its keys, given the id of a table to lead to. */
  keys(table: string): YamlMap;
}

const CHART_PAGES = ["Civilized", "Natural", "Frontier", "Monstrous", "Fantastic", "Deadly"];

export const STARTERS: Record<string, Starter> = {
  table: { title: "Table", keys: () => ({}), isDefault: true },
  group: { title: "Group", about: "Creatures that are met together. A table can lead to it.", keys: () => ({}) },
  frequency: {
    title: "Encounter check",
    about: "One roll every so often says whether anything comes.",
    keys: (table) => ({ every: "1 hour", normal: table }),
  },
  hexcrawl: {
    title: "Hexcrawl",
    about: "Each area has a table, and a density that says how often to use it.",
    keys: (table) => ({ areas: [{ name: "The wilds", density: "x1", table }] }),
  },
  wilderness: {
    title: "Wilderness check",
    about: "An hourly chance by the kind of land, and a table for each terrain.",
    keys: (table) => ({
      chance: { Wild: { normal: "8%", cautious: "4%", hiding: "2%" } },
      regions: [{ terrain: "forest", table }],
    }),
  },
  dungeon: {
    title: "Dungeon",
    about: "A table for each level, and a chance of visitors from other levels.",
    keys: (table) => ({ levels: [table], master: [{ roll: "01-00", shift: 0 }] }),
  },
  "quick-fight": { title: "Quick fight", about: "One roll settles what an easy fight costs.", keys: () => ({}) },
  chart: {
    title: "Picture chart",
    about: "Six pages of silhouettes, with a row for each type of land.",
    keys: (table) => ({ pages: CHART_PAGES.map((title) => ({ title, rows: { any: table } })) }),
  },
  map: {
    title: "Map",
    keys: (table) => ({
      check: table || "none",
      key: { G: "Grassland", F: "Forest", H: "Hills", "~": { name: "Sea", check: "none" } },
      hexes: "G G G G G G G G\n".repeat(6),
    }),
  },
  bestiary: { title: "Bestiary", keys: () => ({ creatures: [{ name: "new creature" }] }) },
};

function add(path: string, text: string): void {
  const file = freePath(path, files.peek().keys());
  change([[file, text]], { select: { file, index: 0, isNew: true, editor: newStamp() } });
  pane.value = "editor";
}

export function addDefinition(kind: string): void {
  const { title: what, keys, isDefault } = STARTERS[kind]!;
  const title = `New ${what.toLowerCase()}`;
  const table = items.peek().find(({ number }) => number)?.id ?? "";
  const written = blockYaml({ ...(!isDefault && { kind }), title, ...keys(table) });
  add(join(outline.peek()?.tablesFolder ?? "tables", `${slug(title)}.yaml`), `${written}\n`);
}

/** A copy of a definition, in a file of its own beside the first. */
export function duplicate({ file, root }: Subject, { title, isSecret }: OutlineItem): void {
  const value = valueOf(root);
  const { id, number, ...keys } = isMap(value) ? value : ({ entries: value } as YamlMap);
  add(
    join(dirname(file), "new-copy.yaml"),
    `${blockYaml({ ...keys, title: `Copy of ${title}`, ...(isSecret && { secret: true }) })}\n`,
  );
}

const NUMBER = /^\d+[-_ .]+/;

export function addChapter(): void {
  add(nextChapterPath("new-chapter", files.peek().keys()), "# New chapter\n\n");
}

/** All are numbered afresh. */
export function moveChapter(file: string, by: number): void {
  const order = items.peek().flatMap((item) => (item.kind === "chapter" ? item.file : []));
  const at = order.indexOf(file);
  if (!order[at + by] || !order.every((path) => files.peek().has(path))) return;
  order.splice(at + by, 0, ...order.splice(at, 1));
  const paths = order.map((path, index) =>
    join(dirname(path), numbered(index + 1, basename(path).replace(NUMBER, ""))),
  );
  const relinked = (path: string): string | Uint8Array => {
    const relink = (link: string, name: string): string =>
      link.replace(name, basename(paths[order.findIndex((each) => basename(each) === name)] ?? name));
    const text = textOf(path).replace(/\]\((?:\.\/)?([^()/#]+\.md)/g, relink);
    return text === textOf(path) ? files.peek().get(path)! : text;
  };
  change(
    [
      ...order.map((path) => [path, undefined] as const),
      ...order.map((path, index) => [paths[index]!, relinked(path)] as const),
    ],
    {
      select: { file: paths[at + by]!, index: 0 },
    },
  );
}

/** A new file takes its title as its name, and so as its id, while nothing has come to use the old one. */
export function nameAfterTitle(file: string, title: string): string {
  const [old, name] = [stemOf(file), slug(title).slice(0, 60)];
  const [isUnnamed, number = ""] = /^new-|^(\d+-)new-chapter$/.exec(old) ?? [];
  const isUsed = (): boolean =>
    [...files.peek().keys()].some((path) => /\.(ya?ml|md)$/.test(path) && textOf(path).includes(old));
  if (!isUnnamed || !name || number + name === old || isUsed()) return file;
  const path = freePath(join(dirname(file), number + name + extname(file)), files.peek().keys());
  change(
    [
      [file, undefined],
      [path, files.peek().get(file)],
    ],
    {
      gesture: `${file} title`,
      select: selection.peek().file === file ? { file: path, index: 0, editor: editorOf(selection.peek()) } : undefined,
    },
  );
  return path;
}
