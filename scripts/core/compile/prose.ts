import type { default as MarkdownIt, Token } from "markdown-it";
import type { Place, Problem } from "../problems/problem.ts";
import type { Asset } from "../project/assets.ts";
import { withCallouts } from "./prose-callouts.ts";
import { withBrewBlocks, withContainers, withSecretSections } from "./prose-fences.ts";
import { withFootnotesAtMarks } from "./prose-footnotes.ts";
import { secretLinesOf, withSecretsHidden } from "./prose-hiding.ts";
import { type PlaceOf, withLinksResolved } from "./prose-links.ts";
import type { FindNote } from "./prose-notes.ts";
import { readPictures, sizingOf, withFigures } from "./prose-pictures.ts";
import { hide, secretOf } from "./prose-secrets.ts";
import { ANY_MARK, excessOf, ProseSource, uncommented } from "./prose-source.ts";
import { proseParser } from "./prose-syntax.ts";
import { type ProseNode, copyOf, eachBranch, tokensOf, treeOf } from "./prose-tree.ts";

/** A heading, paragraph, list, sidebar, picture or break, with its links resolved and its pictures read. */
export interface Passage {
  tokens: Token[];
  place: Place;
  secret?: true;
  /** It spans the page. */
  wide?: true;
}

/** `![[id]]` or `![[folder/]]`. */
export interface Placement {
  target: string;
  place: Place;
  secret?: true;
  wide?: true;
}

export interface ProseContext {
  problems: Problem[];
  findId(target: string, place: Place): string | undefined;
  /** Whether a target means any definition. If so, it does not mean a note. */
  hasId?(target: string, place: Place): boolean;
  findNote?: FindNote;
  readImage(written: string, place: Place): Asset | undefined;
  /** Whether `![[…]]` places definitions. In someone's notes it embeds another note, and is read as a link. */
  places: boolean;
}

/** Whether a chapter's block is a `\page` or a `\column`. */
export function isBreak(block?: object): boolean {
  return Boolean(block && "tokens" in block && (block as Passage).tokens[0]!.type === "break");
}

let parser: MarkdownIt | undefined;

/** Parses Markdown that starts at `start` into its top-level blocks. */
export function compileProse(markdown: string, start: Place, context: ProseContext): (Passage | Placement)[] {
  const { problems } = context;
  const typed = new ProseSource(markdown.replace(/\r\n?/g, "\n").replace(ANY_MARK, ""), start);
  const excess = excessOf(typed);
  if (excess) return (problems.push(excess), []);
  // Containers come first, because a comment in one that is fenced as code is still a comment.
  const steps = [withContainers, uncommented, withSecretSections, withBrewBlocks];
  const source = steps.reduce((edited, step) => step(edited, problems), typed);
  const env = { places: context.places };
  const parsed = treeOf((parser ??= proseParser()).parse(source.text, env));
  const secretLines = secretLinesOf(parsed, source, problems);
  const hidden = withSecretsHidden(withCallouts(parsed), secretLines, source);

  const resolve = (inline: Token, lines: [number, number]): Token => {
    readPictures(inline.children!, placeFinder(source, lines), context);
    inline.children = withLinksResolved(inline.children!, placeFinder(source, lines), context);
    return inline;
  };
  let lines: [number, number];
  eachBranch(hidden, ({ token }) => {
    lines = token.map ?? lines;
    if (token.type === "inline") resolve(token, lines);
  });
  const illustrated = withFigures(hidden, (caption, like) =>
    resolve(copyOf(like, { children: parser!.parseInline(caption, env)[0]!.children }), like.map!),
  );
  const placeOf = ({ map, type }: Token): Place => placeFinder(source, map!)(type === "placement" ? "![[" : "");
  return withFootnotesAtMarks(illustrated, placeOf, problems)
    .flatMap(partsOf)
    .map((branch): Passage | Placement => {
      const { token } = branch;
      const [place, secret] = [placeOf(token), secretOf(token) && { secret: true as const }];
      const isPlacement = token.type === "placement";
      const wide = (isPlacement && sizingOf(token.info, ["wide"], place, problems).wide) || isWide(branch);
      const block = isPlacement ? { target: token.content, place } : { tokens: tokensOf(branch), place };
      return { ...block, ...secret, ...(wide && { wide: true as const }) };
    });
}

/** Each search goes on from the last, so that a line of many links is read once. */
function placeFinder(source: ProseSource, [from, to]: [number, number]): PlaceOf {
  const start = source.startOf(from);
  const text = source.text.slice(start, source.startOf(to));
  let [at, misses] = [0, 0];
  return (typed) => {
    const found = misses < 10 ? text.indexOf(typed, at) : -1;
    if (found < 0) misses++;
    else at = found + 1;
    return source.placeAt(start + Math.max(0, found));
  };
}

function isWide({ wide, children }: ProseNode): boolean {
  return Boolean(wide) || children.some(isWide);
}

function standsApart({ token: { type, info } }: ProseNode): boolean {
  return type === "placement" || type === "break" || (type === "figure_open" && info === "page");
}

/** A placed table, a break and a full-page picture can't be inside a box, so the box is cut in two around each. */
function partsOf(branch: ProseNode): ProseNode[] {
  const { token, wide } = branch;
  const children = branch.children.flatMap(partsOf);
  if (!children.some(standsApart))
    return token.type === "callout_open" && !children.length ? [] : [{ ...branch, children }];
  const parts: ProseNode[] = [];
  for (const child of children) {
    if (standsApart(child)) {
      if (secretOf(token)) hide(child.token, secretOf(token)!);
      parts.push({ ...child, wide: child.wide || wide });
    } else if (parts.length && !standsApart(parts.at(-1)!)) parts.at(-1)!.children.push(child);
    else
      parts.push({
        token: copyOf(token, { map: parts.length ? child.token.map : token.map }),
        children: [child],
        wide,
      });
  }
  return parts;
}
