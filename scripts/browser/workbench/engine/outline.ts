import { secretIds, secretsOf } from "../../../core/book/secret-list.ts";
import { passageWords } from "../../../core/compile/prose-words.ts";
import { tablesFolder } from "../../../core/files/inputs.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { isTable } from "../../../core/procedures/table/rule.ts";
import { type DocumentName, DOCUMENTS } from "../../../core/render/document-list.ts";
import { documentNames, geometryOf } from "../../../core/render/documents.ts";
import { textAt } from "../../../core/schema/node.ts";
import { chapterPath } from "../../../core/site/navigation.ts";
import { titleFromName } from "../../../core/text/slug.ts";
import { type BookDraft, currentDraft, hasSrd } from "./draft.ts";

/** A chapter, or one of the definitions in a file. */
export interface OutlineItem {
  file: string;
  index: number;
  line: number;
  /** In a workbook, the sheet that the line is on. */
  sheet?: string;
  /** A definition's kind, or "chapter". */
  kind: string;
  /** For a chapter, its address on the site. */
  id: string;
  title: string;
  number?: string;
  isSecret: boolean;
  /** It is a table of tallies, with creatures in it: the best to be shown first. */
  isTypical?: boolean;
  /** How an imported table was read. */
  understood?: string;
  /** A chapter's headings. */
  sections?: string[];
}

export interface OutlineDocument {
  name: DocumentName;
  title: string;
  sheet: { widthIn: number; heightIn: number };
}

/** What the page shows of the whole book. */
export interface BookOutline {
  title: string;
  tablesFolder: string;
  items: OutlineItem[];
  problems: Problem[];
  documents: OutlineDocument[];
  secrets: number;
  characters?: string;
  hasBestiary: boolean;
}

function itemsOf({ project, whole }: BookDraft): OutlineItem[] {
  const secret = secretIds(whole);
  const counts = new Map<string, number>();
  const written = [...project.sources].map(([id, { node, understood }]): OutlineItem => {
    const { file, line, sheet } = node.place;
    const definition = project.definitions.get(id);
    const index = counts.get(file) ?? 0;
    counts.set(file, index + 1);
    return {
      ...{ file, index, line, sheet, id, understood },
      kind: definition?.kind ?? "bestiary",
      title: definition?.title ?? textAt(node, "title") ?? titleFromName(id),
      number: whole.numbers.get(id),
      isSecret: secret.has(id),
      isTypical:
        definition &&
        isTable(definition) &&
        definition.entries.some(({ tallies, cr, match }) => tallies && (cr ?? match)),
    };
  });
  const printed = new Map([...whole.numbers.keys()].map((id, at) => [id, at]));
  written.sort((a, b) => (printed.get(a.id) ?? printed.size) - (printed.get(b.id) ?? printed.size));
  const chapters = project.chapters.map(({ file, title, secret, blocks }): OutlineItem => {
    const own = whole.chapters.find((chapter) => chapter.file === file);
    const id = own ? chapterPath(own) : file;
    const sections = blocks.flatMap((block) =>
      "tokens" in block && block.tokens[0]?.type === "heading_open" ? passageWords(block, whole) : [],
    );
    return {
      file,
      index: 0,
      line: 1,
      kind: "chapter",
      id,
      title: own?.title ?? title,
      sections,
      isSecret: Boolean(secret),
    };
  });
  return [...chapters, ...written];
}

export async function outline(): Promise<BookOutline> {
  const draft = await currentDraft();
  const { project, whole } = draft;
  return {
    title: project.settings.title,
    tablesFolder: project.sheets.length ? tablesFolder(project.files) : "tables",
    items: itemsOf(draft),
    problems: project.problems,
    documents: documentNames(whole, true).map((name) => ({
      name,
      title: DOCUMENTS[name].title,
      sheet: geometryOf(whole, name, { wantsScreen: true }).sheet,
    })),
    secrets: secretsOf(whole).length,
    characters: project.characters,
    hasBestiary: hasSrd(project),
  };
}
