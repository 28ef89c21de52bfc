import type { Node } from "../schema/node.ts";
import { childOf } from "../schema/node.ts";
import type { Project } from "./project.ts";
import type { FindNote } from "./prose-notes.ts";

/** A `[[name]]` that is shown as plain words, and so would give a secret's name away. */
export interface Mention {
  words: string;
  /** The definitions that it may mean. In a title or in stats, such a link is only words. */
  ids: string[];
  /** Else the note that it means. */
  note?: string;
}

const NAME_IN_BRACKETS = /\[\[([^[\]|\n]+)\]\]/g;
const known = new WeakMap<Node, string[]>();

function namesInText(text: string): string[] {
  return text.includes("[[") ? Array.from(text.matchAll(NAME_IN_BRACKETS), ([, name]) => name!.trim()) : [];
}

function namesIn(node: Node): string[] {
  if (node.kind === "text") return namesInText(node.value);
  return (node.kind === "list" ? node.items : node.pairs.flat()).flatMap(namesIn);
}

/** What each definition mentions, by its id; and what the title of each chapter does, by its file. */
export function mentionsIn(
  { sources, names, chapters, sheets }: Pick<Project, "sources" | "names" | "chapters" | "sheets">,
  findNote: FindNote,
): Map<string, Mention[]> {
  const all = new Map<string, Mention[]>();
  const add = (key: string, file: string, asWords: string[], others: readonly string[] = []): void => {
    const mentions = [...new Set([...asWords, ...others])].flatMap((words): Mention[] => {
      const ids = names.meanings(words, file).map(({ id }) => id);
      if (ids.length) return asWords.includes(words) ? [{ words, ids }] : [];
      const note = findNote(words.replace(/[#^].*/, ""), { file, line: 1, column: 1 })?.file;
      return note ? [{ words, ids, note }] : [];
    });
    if (mentions.length) all.set(key, mentions);
  };
  for (const [id, { node, imported }] of sources) {
    // In our own files, a link in the text is to a definition or is an error.
    if (imported && !known.has(node)) known.set(node, namesIn(node));
    const asWords = [childOf(node, "title"), childOf(node, "creatures")].flatMap((each) => (each ? namesIn(each) : []));
    add(id, node.place.file, asWords, known.get(node));
  }
  for (const { file, title } of [...chapters, ...sheets]) add(file, file, namesInText(title));
  return all;
}
