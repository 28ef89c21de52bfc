import type { Token } from "markdown-it";
import { basename } from "pathe";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, warning } from "../problems/problem.ts";
import { wikilink } from "../text/parse.ts";
import { slug } from "../text/slug.ts";
import { namesOfNote, type NoteLink } from "./prose-notes.ts";
import { tokenLike, typedWords } from "./prose-tree.ts";
import type { ProseContext } from "./prose.ts";

/** The place of the next thing in a block that was typed so. */
export type PlaceOf = (typed: string) => Place;

export function decodedAddress(address: string): string {
  return address.replace(/(%[\da-f]{2})+/gi, (escaped) => {
    try {
      return decodeURIComponent(escaped);
    } catch {
      return escaped;
    }
  });
}

function noteLink(target: string, words: string, place: Place, { findNote }: ProseContext): NoteLink | undefined {
  const [path = "", ...headings] = target.split("#");
  const note = findNote?.(path.trim(), place);
  if (!note) return undefined;
  const [heading, named] = [slug(headings.at(-1) ?? ""), slug(words)];
  const section = note.headings?.has(heading) ? heading : undefined;
  // Homebrewery's `#p3` and Obsidian's `#^block` have no meaning here.
  if (!section && !path.trim()) return { file: "" };
  const asTyped = [slug(target), slug(basename(target)), slug(target.replace(/#\^.*/, "")), heading].includes(named);
  const namesNote = asTyped || [...namesOfNote(note), slug(basename(path))].includes(named);
  return { file: note.file, section, names: section && asTyped ? "section" : namesNote ? "note" : undefined };
}

/** `[[target]]` is dice, a definition or a note, in that order. A definition's token has its pieces as `meta`. */
function resolveWikilink(token: Token, before: Token | undefined, place: Place, context: ProseContext): Token[] {
  const { content: target, info: label } = token;
  if (before?.type === "text" && /(^|\s)!$/.test(before.content)) {
    before.content = before.content.slice(0, -1);
    const fix = "Put it on a line of its own, or drop the ! to refer to it.";
    if (context.places) context.problems.push(error(place, "placement", `"![[${target}]]" is inside other text.`, fix));
  }
  const words =
    label ||
    target
      .replace(/(?<=.)#\^.*/, "")
      .split("#")
      .filter(Boolean)
      .join(": ");
  let note: NoteLink | undefined;
  token.meta = wikilink(target, label, () => {
    if (!context.hasId?.(target, place)) note = noteLink(target, words, place, context);
    return note ? undefined : context.findId(target, place);
  });
  if (!note) return [token];
  return [
    Object.assign(tokenLike(token, "link_open", "a", 1), { meta: note }),
    Object.assign(tokenLike(token, "text", "", 0), { content: words }),
    tokenLike(token, "link_close", "a", -1),
  ];
}

/** `[words](02-coast.md#Tides)`. Any other address that isn't on the web means nothing outside the author's own disk. */
function resolveAddress(tokens: readonly Token[], at: number, placeOf: PlaceOf, context: ProseContext): void {
  const address = decodedAddress(tokens[at]!.attrGet("href") ?? "");
  if (/^([a-z][a-z\d+.-]+:|\/\/|$)/i.test(address) || /\.(?!md(#|$)|markdown(#|$))\w+$/i.test(address.split("#")[0]!))
    return;
  let end = at;
  while (tokens[end]!.type !== "link_close") end++;
  const place = placeOf("](");
  tokens[at]!.meta = noteLink(address, typedWords(tokens.slice(at, end)), place, context);
  if (tokens[at]!.meta || !context.places || !context.findNote) return;
  const fact = `There is no chapter ${quoted(address)}, so these words lead nowhere.`;
  context.problems.push(warning(place, "broken-link", fact, "Name a file in content/, such as 02-coast.md."));
}

/** Resolves the links in a run of inline tokens. A link to a note is a `link_open` whose `meta` is a `NoteLink`. */
export function withLinksResolved(tokens: readonly Token[], placeOf: PlaceOf, context: ProseContext): Token[] {
  return tokens.flatMap((token, index) => {
    if (token.type === "link_open") resolveAddress(tokens, index, placeOf, context);
    if (token.type !== "wikilink") return token;
    return resolveWikilink(token, tokens[index - 1], placeOf(`[[${token.content}`), context);
  });
}
