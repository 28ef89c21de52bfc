import { basename, dirname, join } from "pathe";
import type { Place } from "../problems/problem.ts";
import { frontMatterOf } from "../read/front-matter.ts";
import { isDraft, type Reading } from "../read/reading.ts";
import { childOf, textAt } from "../schema/node.ts";
import { slug } from "../text/slug.ts";

/** A Markdown file of the project: a chapter, or someone's note among the tables. */
export interface Note {
  file: string;
  title?: string;
  /** The other names that its front matter gives it. */
  aliases?: string[];
  /** The slug of each of its headings, secret or not. */
  headings?: ReadonlySet<string>;
}

/** The `meta` of a link to a note. Whether an edition has that note is known only when it is rendered. */
export interface NoteLink {
  file: string;
  /** The slug of a heading that it has. */
  section?: string;
  /** What the link's words only name. They would give that away if it is secret. */
  names?: "note" | "section";
}

export type FindNote = (target: string, from: Place) => Note | undefined;

const withoutExtension = (file: string): string => file.replace(/\.(md|markdown)$/i, "");

/** The names that a note goes by, from the surest to the loosest. */
export function namesOfNote({ file, title, aliases = [] }: Note): string[] {
  const [path, name] = [withoutExtension(file), withoutExtension(basename(file))];
  return [
    path,
    path.replace(/^[^/]*\//, ""),
    name,
    name.replace(/^\d+[-_ .]+(?=.)/, ""),
    title ?? name,
    ...aliases,
  ].map(slug);
}

/** Finds a note by its path from the file that links to it, or as Obsidian does, by its name wherever it is. */
export function noteFinder(notes: readonly Note[]): FindNote {
  const byName = new Map<string, Note>();
  const named = notes.flatMap((note) => namesOfNote(note).map((name, tier) => ({ name, tier, note })));
  for (const { name, note } of named.sort((a, b) => a.tier - b.tier)) if (!byName.has(name)) byName.set(name, note);
  return (target, { file }) => {
    const path = withoutExtension(target || basename(file)).replaceAll("\\", "/");
    return [join(dirname(file), path), path, basename(path)].map((name) => byName.get(slug(name))).find(Boolean);
  };
}

const HEADING = /^[ \t>]*#{1,6}[ \t]+(.{1,300})|^[ \t>]*(\S.{0,300})\n[ \t>]*(?:=+|-{2,})[ \t]*$/gm;

function headingsIn(markdown: string): Set<string> {
  return new Set(Array.from(markdown.matchAll(HEADING), ([, signed, underlined]) => slug(signed ?? underlined!)));
}

function chapterNote(file: string, text: string): Note {
  const { keys, body } = frontMatterOf(file, text.replace(/\r\n?/g, "\n"));
  const aliases = childOf(keys, "aliases") ?? childOf(keys, "alias");
  return {
    file,
    title: (keys && textAt(keys, "title")) ?? /^# +(.+)/m.exec(body)?.[1],
    aliases: (aliases?.kind === "list" ? aliases.items : [aliases]).flatMap((each) =>
      each?.kind === "text" ? each.value : [],
    ),
    headings: headingsIn(body),
  };
}

/** The project's notes, from its chapters' text and its files of tables. It is asked before any of them is compiled. */
export function notesIn(
  chapters: ReadonlyMap<string, string>,
  tableFiles: readonly (Reading & { file: string })[],
): Note[] {
  const amongTables = tableFiles.map(({ file, title, parts }) => {
    const markdown = parts.map((part) => (isDraft(part) ? "" : part.markdown)).join("\n");
    return { file, title, headings: headingsIn(markdown) };
  });
  return [...Array.from(chapters, ([file, text]) => chapterNote(file, text)), ...amongTables];
}
