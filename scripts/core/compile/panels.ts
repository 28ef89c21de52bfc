import { listOf, quoted } from "../problems/phrases.ts";
import { error, type Place } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { isSameName } from "../text/slug.ts";
import { type Placed, type Placing, resolvePlacement } from "./chapters.ts";
import { typedWords } from "./prose-tree.ts";
import { compileProse, type Passage, type ProseContext } from "./prose.ts";

/**
 * What a panel shows: definitions, a picture, a note's title, or the prose that is written at a place. Prose is only
 * pointed to, so that a panel shows no more of it than the edition has.
 */
export type OnPanel = Placed | { picture: Passage } | { titleOf: string } | { prose: Place };

/** A chapter, or a file among the tables. */
export interface Writing {
  file: string;
  heading?: Passage;
  blocks: readonly (Passage | Placed | { id: string })[];
}

export type PanelContext = ProseContext & Placing & { writings: readonly Writing[] };

const PICTURE_FILE = /\.(png|jpe?g|gif|webp|svg)$/i;

function headingOf(block: Writing["blocks"][number]): { level: number; words: string } | undefined {
  if (!("tokens" in block)) return undefined;
  // A secret section is a callout that starts with its heading.
  const at = Number(block.tokens[0]!.type === "callout_open");
  const [{ type, tag }, words] = [block.tokens[at]!, block.tokens[at + 1]];
  if (type !== "heading_open" && type !== "callout_title_open") return undefined;
  return { level: at ? Infinity : Number(tag[1]), words: typedWords(words!.children!) };
}

/** A heading and what is under it, as far as the next of its rank. A sidebar is a section too, by its title. */
function sectionIn({ blocks }: Writing, name: string): Writing["blocks"] | undefined {
  const headings = blocks.map(headingOf);
  const from = headings.findIndex((heading) => heading && isSameName(heading.words, name));
  if (from < 0) return undefined;
  const { level } = headings[from]!;
  if (level === Infinity) return [blocks[from]!];
  const to = headings.findIndex((heading, index) => index > from && heading && heading.level <= level);
  return blocks.slice(from, to < 0 ? undefined : to);
}

function pointersTo(blocks: Writing["blocks"], place: Place): OnPanel[] {
  return blocks.map((block) => ("tokens" in block ? { prose: block.place } : { ...block, place, secret: undefined }));
}

function noteOnPanel(target: string, place: Place, context: PanelContext): OnPanel[] | undefined {
  const [path = "", ...headings] = target.split("#").map((part) => part.trim());
  const file = path && context.findNote?.(path, place)?.file;
  const writing = context.writings.find((each) => each.file === file);
  const name = headings.at(-1);
  if (!writing) {
    const found = context.writings.flatMap(
      (each) => (!file && (!path || !name) && [sectionIn(each, name ?? path)]) || [],
    );
    const [section, other] = found.filter((each) => each !== undefined);
    return section && !other ? pointersTo(section, place) : undefined;
  }
  const isWhole = !name || (writing.heading && isSameName(headingOf(writing.heading)!.words, name));
  const section = name ? sectionIn(writing, name) : undefined;
  if (section) return pointersTo(section, place);
  if (isWhole) return [{ titleOf: writing.file }, ...pointersTo(writing.blocks, place)];
  const others = writing.blocks.flatMap((block) => headingOf(block)?.words ?? []);
  const otherwise = others.length
    ? `Its headings are ${listOf(others.slice(0, 12).map(quoted))}.`
    : "Add that heading.";
  const fact = `There is no heading ${quoted(name)} in ${writing.file}.`;
  context.problems.push(error(place, "broken-link", fact, didYouMean(name, others, otherwise)));
  return [];
}

/** One item of a panel's `place`: a definition, a folder, a picture, a note, or `note#Heading`. */
export function resolveOnPanel(written: string, place: Place, context: PanelContext): OnPanel[] {
  const target = written.trim().replace(/^!?\[\[(.*?)(\|.*)?\]\]$/, "$1");
  const isId = target.endsWith("/") || context.hasId?.(target, place);
  if (!isId && (PICTURE_FILE.test(target) || target.startsWith("!["))) {
    const markdown = target.startsWith("![") ? target : `![](<${target}>)`;
    const passages = compileProse(markdown, place, { ...context, places: false }).filter((block) => "tokens" in block);
    return passages.map((picture) => ({ picture }));
  }
  const note = isId ? undefined : noteOnPanel(target, place, context);
  return note ?? [resolvePlacement({ target, place }, context) ?? []].flat();
}
