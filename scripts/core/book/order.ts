import type { Placed } from "../compile/chapters.ts";
import type { Project, Sheet } from "../compile/project.ts";
import type { Passage } from "../compile/prose.ts";
import { linkedIds } from "../roll/library.ts";
import { naturalOrder, slug, titleFromName } from "../text/slug.ts";

export type Block = Passage | { id: string };

export interface Chapter {
  /** Its address on the site. */
  slug: string;
  title: string;
  secret: boolean;
  blocks: Block[];
}

export function isInFolder(sheet: Sheet, folder: string): boolean {
  return !folder || `${sheet.folder}/`.startsWith(`${folder}/`);
}

/**
 * For each table that prints only inside a procedure, that procedure's id: those written inside one, and a chart's
 * rows, unless something else places them or leads to them.
 */
export function hostsOf({ definitions, owners, chapters }: Project): Map<string, string> {
  const all = [...definitions.values()];
  const wanted = new Set([
    ...chapters.flatMap(({ blocks }) => blocks.flatMap((block) => ("id" in block ? block.id : []))),
    ...all.flatMap((each) =>
      each.kind === "chart" ? [] : [...linkedIds(each), (each.kind === "table" && each.parent) || ""],
    ),
  ]);
  const rows = all.flatMap((chart) => {
    if (chart.kind !== "chart" || chart.secret) return [];
    const ids = chart.pages.flatMap((page) => page.rows.map(({ table }) => table.link));
    return ids
      .filter((id) => !wanted.has(id) && definitions.get(id)?.kind === "table")
      .map((id) => [id, chart.id] as const);
  });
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
    if (table.kind !== "table" || !table.parent || byName.has(table.id)) continue;
    subtables.set(table.parent, [...(subtables.get(table.parent) ?? []), table.id]);
    follows.add(table.id);
  }
  const done = new Set<string | Passage>(hosts.keys());
  const withSubtables = (id: string): Block[] => {
    const [blocks, waiting]: [Block[], string[]] = [[], [id]];
    for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
      if (!done.has(next)) blocks.push({ id: next });
      done.add(next);
      waiting.push(...(subtables.get(next) ?? []).toReversed());
    }
    return blocks;
  };
  const isGroup = (id: string): boolean => definitions.get(id)!.kind === "group";
  const remainderOf = (sheet: Sheet, keeps: (id: string) => boolean = () => true): Block[] =>
    sheet.blocks.flatMap((block): Block[] => {
      if ("id" in block)
        return byName.has(block.id) || follows.has(block.id) || !keeps(block.id) ? [] : withSubtables(block.id);
      return done.has(block) ? [] : (done.add(block), [block]);
    });
  const expand = (block: Passage | Placed): Block[] => {
    if ("folder" in block)
      return sheets.filter((sheet) => isInFolder(sheet, block.folder)).flatMap((sheet) => remainderOf(sheet));
    return "id" in block ? withSubtables(block.id) : [block];
  };

  const written = project.chapters.map(({ name, title, secret, blocks }) => ({
    slug: name,
    title,
    secret,
    blocks: blocks.flatMap(expand),
  }));
  const rest = new Map<string | Sheet, Chapter>();
  for (const sheet of sheets.toSorted((a, b) => naturalOrder(a.folder, b.folder))) {
    const hasProse = sheet.blocks.some((block) => "tokens" in block);
    const folderTitle = sheet.folder ? sheet.folder.split("/").map(titleFromName).join(": ") : say("Tables");
    const key = hasProse ? sheet : sheet.folder;
    if (!rest.has(key))
      rest.set(key, {
        slug: hasProse ? sheet.path : sheet.folder || "tables",
        title: hasProse ? sheet.title : folderTitle,
        secret: false,
        blocks: [],
      });
    for (const block of remainderOf(sheet, (id) => !isGroup(id))) rest.get(key)!.blocks.push(block);
  }
  const groups = [...definitions.values()]
    .filter(({ id }) => isGroup(id) && !done.has(id))
    .sort((a, b) => naturalOrder(a.title, b.title));
  rest.set("/groups", {
    slug: "groups",
    title: say("Groups"),
    secret: false,
    blocks: groups.map(({ id }) => ({ id })),
  });
  return withOwnSlugs([...written, ...[...rest.values()].filter(({ blocks }) => blocks.length)]);
}

function withOwnSlugs(chapters: readonly Chapter[]): Chapter[] {
  const taken = new Set<string>();
  return chapters.map((chapter) => {
    const base = slug(chapter.slug).slice(0, 60) || "chapter";
    let own = base;
    for (let number = 2; taken.has(own); number++) own = `${base}-${number}`;
    taken.add(own);
    return { ...chapter, slug: own };
  });
}
