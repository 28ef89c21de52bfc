import { isInFolder, type Placed } from "../compile/chapters.ts";
import type { Project, Sheet } from "../compile/project.ts";
import type { Passage } from "../compile/prose.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { isTable } from "../procedures/table/rule.ts";
import { linkedIds } from "../roll/library.ts";
import type { Link } from "../text/pieces.ts";
import { folderName, naturalOrder, titleFromName } from "../text/slug.ts";

export type ChapterBlock = Passage | { id: string; wide?: true; secret?: true };

export interface Chapter {
  /** Its address on the site. */
  slug: string;
  /** The Markdown file that it was written in, if it is one. */
  file?: string;
  title: string;
  heading?: Passage;
  secret: boolean;
  blocks: ChapterBlock[];
}

/**
 * For each table that prints only inside a procedure, that procedure's id: those written inside one, and a chart's
 * rows, unless something else places them or leads to them.
 */
export function hostsOf({ definitions, owners, chapters }: Project): Map<string, string> {
  const all = [...definitions.values()];
  const wanted = new Set([
    ...chapters.flatMap(({ blocks }) => blocks.flatMap((block) => ("id" in block ? block.id : []))),
    ...all.flatMap((each) => {
      const hosted = new Set(
        hooksOf(each)
          .hosts(each)
          .map(({ link }) => link),
      );
      return [...linkedIds(each).filter((id) => !hosted.has(id)), hooksOf(each).parent(each) ?? ""];
    }),
  ]);
  const isFreeTable = ({ link }: Link): boolean =>
    !wanted.has(link) && definitions.has(link) && isTable(definitions.get(link)!);
  const rows = all.flatMap((host) =>
    host.secret
      ? []
      : hooksOf(host)
          .hosts(host)
          .filter(isFreeTable)
          .map(({ link }) => [link, host.id] as const),
  );
  return new Map([...rows, ...owners]);
}

/** The author's chapters, then whatever they don't place: a chapter for each folder and each file with prose, then the groups. */
export function chaptersOf(project: Project, hosts: ReadonlyMap<string, string>): Chapter[] {
  const { definitions, sheets, say } = project;
  const byName = new Set(
    project.chapters.flatMap(({ blocks }) => blocks.flatMap((block) => ("id" in block ? block.id : []))),
  );
  const subtables = new Map<string, string[]>();
  const follows = new Set<string>();
  for (const table of definitions.values()) {
    const parent = hooksOf(table).parent(table);
    if (!parent || byName.has(table.id)) continue;
    (subtables.get(parent) ?? subtables.set(parent, []).get(parent)!).push(table.id);
    follows.add(table.id);
  }
  const done = new Set<string | Passage>(hosts.keys());
  const withSubtables = (id: string): ChapterBlock[] => {
    const [blocks, waiting]: [ChapterBlock[], string[]] = [[], [id]];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      if (!done.has(next)) blocks.push({ id: next });
      done.add(next);
      waiting.push(...(subtables.get(next) ?? []).toReversed());
    }
    return blocks;
  };
  const isGathered = (id: string): boolean => hooksOf(definitions.get(id)!).gatheredIn !== undefined;
  const remainderOf = (sheet: Sheet, keeps: (id: string) => boolean = () => true): ChapterBlock[] =>
    sheet.blocks.flatMap((block): ChapterBlock[] => {
      if ("id" in block)
        return byName.has(block.id) || follows.has(block.id) || !keeps(block.id) ? [] : withSubtables(block.id);
      return done.has(block) ? [] : (done.add(block), [block]);
    });
  const expand = (block: Passage | Placed): ChapterBlock[] => {
    if ("tokens" in block) return [block];
    const { wide, secret } = block;
    const placed =
      "folder" in block
        ? sheets.filter((sheet) => isInFolder(sheet, block.folder)).flatMap((sheet) => remainderOf(sheet))
        : withSubtables(block.id);
    return placed.map((each) => ({ ...each, ...(wide && { wide }), ...(secret && { secret }) }));
  };

  // A secret takes what it places before anything else can.
  const secrets = project.chapters.flatMap(({ blocks }) => blocks.filter(({ secret }) => secret));
  const taken = new Map(secrets.map((block) => [block, expand(block)]));
  const written = project.chapters.map(({ name, file, title, heading, secret, blocks }) => ({
    file,
    heading,
    slug: name,
    title,
    secret,
    blocks: blocks.flatMap((block) => taken.get(block) ?? expand(block)),
  }));
  const rest = new Map<string | Sheet, Chapter>();
  for (const sheet of sheets.toSorted((a, b) => naturalOrder(a.folder, b.folder))) {
    const hasProse = sheet.blocks.some((block) => "tokens" in block);
    const folderTitle = sheet.folder ? sheet.folder.split("/").map(titleFromName).join(": ") : say("Tables");
    const key = hasProse ? sheet : sheet.folder;
    if (!rest.has(key))
      rest.set(key, {
        slug: hasProse ? sheet.path : sheet.folder || "tables",
        file: hasProse ? sheet.file : undefined,
        title: hasProse ? sheet.title : folderTitle,
        secret: false,
        blocks: [],
      });
    for (const block of remainderOf(sheet, (id) => !isGathered(id))) rest.get(key)!.blocks.push(block);
  }
  const gathered = [...definitions.values()].filter(({ id }) => isGathered(id) && !done.has(id));
  for (const definition of gathered.sort((a, b) => naturalOrder(a.title, b.title))) {
    const { slug, title } = hooksOf(definition).gatheredIn!;
    if (!rest.has(`/${slug}`)) rest.set(`/${slug}`, { slug, title: say(title), secret: false, blocks: [] });
    rest.get(`/${slug}`)!.blocks.push({ id: definition.id });
  }
  return withOwnSlugs([...written, ...[...rest.values()].filter(({ blocks }) => blocks.length)]);
}

function withOwnSlugs(chapters: readonly Chapter[]): Chapter[] {
  const taken = new Set<string>();
  return chapters.map((chapter) => {
    const base = folderName(chapter.slug, "chapter");
    let own = base;
    for (let number = 2; taken.has(own); number++) own = `${base}-${number}`;
    taken.add(own);
    return { ...chapter, slug: own };
  });
}
