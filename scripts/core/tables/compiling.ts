import { limitBrokenBy } from "../dice/notation.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem } from "../problems/problem.ts";
import { type Node, placeAt } from "../schema/node.ts";
import { parseText } from "../text/parse.ts";
import type { Link, Text } from "../text/pieces.ts";
import type { Say } from "../words/say.ts";
import type { Heading, Table } from "./table.ts";

/** What compiling one definition needs from the project around it. */
export interface Compiling {
  id: string;
  title: string;
  problems: Problem[];
  /** Whether to warn about taste as well as mistakes. */
  advice: boolean;
  /** It came from another form than YAML, whose reader has settled what its numbers are. */
  isImported: boolean;
  say: Say;
  /** The id that a link means. If there is none, that has been reported, where it is a mistake. */
  findId(target: string, place: Place): string | undefined;
  /** Makes a table that was written inside this definition one of the project's own, and returns a link to it. */
  adopt(table: Table): Link;
  /** A file that the definition names, as text: the first of these paths that is there. If there is none, that has been reported. */
  readFile(paths: readonly string[], place: Place): { file: string; text: string } | undefined;
}

export function compileText(source: string, place: Place, context: Compiling): Text {
  const text = parseText(source, (target) => context.findId(target, place));
  return text.map((piece) => {
    if (typeof piece === "string" || !("dice" in piece)) return piece;
    const limit = limitBrokenBy(piece.dice);
    if (!limit) return piece;
    context.problems.push(
      error(
        place,
        "limit",
        `${quoted(piece.written)} is past ${limit}.`,
        "Use smaller dice, or put `backticks` around it so that it is not rolled.",
      ),
    );
    return piece.written;
  });
}

/** A key's value that names a definition, with or without `[[ ]]`. */
export function compileLink(written: string, place: Place, context: Compiling): Link {
  const target = written.replace(/^\[\[(.*?)(\|.*)?\]\]$/, "$1");
  const id = context.findId(target, place);
  return id === undefined ? { link: "", label: target } : { link: id };
}

/** The links of a key that lists definitions, each once. */
export function compileLinks(
  written: readonly string[] | undefined,
  node: Node,
  key: string,
  context: Compiling,
): Link[] | undefined {
  const links = written?.map((target, index) => compileLink(target, placeAt(node, key, index), context));
  return links && [...new Map(links.map((link) => [link.link || link, link])).values()];
}

export interface WrittenHeading {
  level?: string;
  note?: string;
  with?: string[];
}

export function compileHeading(written: WrittenHeading, node: Node, context: Compiling): Heading {
  return {
    id: context.id,
    title: context.title,
    level: written.level,
    note: written.note === undefined ? undefined : compileText(written.note, placeAt(node, "note"), context),
    with: compileLinks(written.with, node, "with", context),
    place: node.place,
  };
}
