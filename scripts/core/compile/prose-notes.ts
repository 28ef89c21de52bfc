import { basename, dirname, join } from "pathe";
import type { Place } from "../problems/problem.ts";
import { frontMatterOf } from "../read/front-matter.ts";
import { textAt } from "../schema/node.ts";
import { slug } from "../text/slug.ts";

/** A Markdown file of the project: a chapter, or someone's note among the tables. */
export interface Note {
  file: string;
  title?: string;
}

/** The `meta` of a link to a note. Whether an edition has that note is known only when it is rendered. */
export interface NoteLink {
  file: string;
  /** The slug of a heading in it. */
  section?: string;
  /** The link's words only name the note or the heading, and so would give a secret one away. */
  isName: boolean;
}

export type FindNote = (target: string, from: Place) => Note | undefined;

const withoutExtension = (file: string): string => file.replace(/\.(md|markdown)$/i, "");

/** The names that a note goes by, from the surest to the loosest. */
export function namesOfNote({ file, title }: Note): string[] {
  const [path, name] = [withoutExtension(file), withoutExtension(basename(file))];
  return [path, path.replace(/^[^/]*\//, ""), name, name.replace(/^\d+[-_ .]+(?=.)/, ""), title ?? name].map(slug);
}

/** Finds a note by its path from the file that links to it, or as Obsidian does, by its name wherever it is. */
export function noteFinder(notes: readonly Note[]): FindNote {
  const byName = new Map<string, Note>();
  const named = notes.map((note) => ({ note, names: namesOfNote(note) }));
  for (const tier of named[0]?.names.keys() ?? [])
    for (const { note, names } of named) if (!byName.has(names[tier]!)) byName.set(names[tier]!, note);
  return (target, { file }) => {
    const path = withoutExtension(target || basename(file)).replaceAll("\\", "/");
    return [join(dirname(file), path), path, basename(path)].map((name) => byName.get(slug(name))).find(Boolean);
  };
}

/** The project's notes, from its chapters' text and its files of tables. It is asked before any of them is compiled. */
export function notesIn(chapters: ReadonlyMap<string, string>, tableFiles: readonly Note[]): Note[] {
  const written = [...chapters].map(([file, text]): Note => {
    const { keys, body } = frontMatterOf(file, text.replace(/\r\n?/g, "\n"));
    return { file, title: (keys && textAt(keys, "title")) ?? /^# +(.+)/m.exec(body)?.[1] };
  });
  return [...written, ...tableFiles.map(({ file, title }) => ({ file, title }))];
}
