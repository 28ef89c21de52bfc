// An imported file as Tallybook's own: its tables as YAML, and any prose among them as a chapter.
import { basename, relative } from "pathe";
import type { Project, Sheet } from "../../../core/compile/project.ts";
import { readTableFiles } from "../../../core/compile/table-files.ts";
import { withOwnLinks } from "../../../core/export/links.ts";
import { documentOf } from "../../../core/export/yaml.ts";
import { escapeMarkdown } from "../../../core/read/inline.ts";
import { isDraft, type Prose } from "../../../core/read/reading.ts";
import { linkedIds } from "../../../core/roll/library.ts";
import { slug } from "../../../core/text/slug.ts";
import { freePath, IS_PICTURE, nextChapterPath } from "../book/arrange.ts";
import { currentDraft, held } from "./draft.ts";

export interface Conversion {
  /** The files that go: the one that was asked for, then any that link to it by names that only it knows. */
  replaced: string[];
  /** The first is the YAML of the one that was asked for. */
  made: Map<string, string>;
}

const PICTURE = /!\[\[([^[\]|\n]+)[^[\]\n]*\]\]|!\[([^\]\n]*)\]\(<?([^)>\n"]*)[^)\n]*\)/g;

const idsIn = ({ blocks }: Sheet): string[] => blocks.flatMap((block) => ("id" in block ? block.id : []));

function yamlOf(sheet: Sheet, project: Project): string {
  return idsIn(sheet)
    .map((id) => documentOf(id, project, true))
    .join("---\n");
}

/** Notes may show a picture that is not there, and a chapter may not. */
function withOwnPictures(markdown: string): string {
  return markdown.replace(PICTURE, (written, embedded?: string, words = "", address?: string) => {
    if (embedded && !IS_PICTURE.test(embedded)) return written.slice(1);
    const name = basename((embedded ?? address!).trim().replaceAll("%20", " "));
    const path = [...held.keys()].find((each) => basename(each) === name);
    return path ? `![${words}](<${relative("/content", `/${path}`)}>)` : words;
  });
}

async function chapterOf(sheet: Sheet, project: Project): Promise<string | undefined> {
  const passages = sheet.blocks.filter((block) => "tokens" in block);
  if (!passages.length) return undefined;
  const [{ parts, secret } = { parts: [] }] = await readTableFiles({ ...project.files, only: sheet.file }, []);
  const ids = idsIn(sheet);
  const isSecret = secret || ids.every((id) => project.definitions.get(id)!.secret);
  const written = ({ markdown, secret }: Prose): string => {
    const text = withOwnLinks(withOwnPictures(markdown.trim()), sheet.file, project, true);
    return secret ? `> [!secret]\n${text.replace(/^/gm, "> ")}` : text;
  };
  const body = parts.map((part) => (isDraft(part) ? `![[${ids.shift()}]]` : written(part)));
  return `${[...(isSecret ? ["---\nsecret: true\n---"] : []), `# ${escapeMarkdown(sheet.title)}`, ...body].join("\n\n")}\n`;
}

/** An Obsidian block id or a Foundry id is lost with its file, so whatever may link by one is converted too. */
function withLinkers(first: Sheet, { sheets, sources, definitions }: Project): Set<Sheet> {
  const all = new Set([first]);
  for (const sheet of all) {
    const aliased = new Set(idsIn(sheet).filter((id) => sources.get(id)!.aliases?.length));
    const linksHere = (id: string): boolean =>
      Boolean(sources.get(id)!.imported) && linkedIds(definitions.get(id)!).some((target) => aliased.has(target));
    if (aliased.size) for (const other of sheets) if (idsIn(other).some(linksHere)) all.add(other);
  }
  return all;
}

/** The YAML that a file's tables are shown from until it is converted. */
export async function asYaml(file: string): Promise<string> {
  const { project } = await currentDraft();
  const sheet = project.sheets.find((each) => each.file === file);
  return sheet ? yamlOf(sheet, project) : "";
}

export async function conversion(file: string): Promise<Conversion> {
  const { project } = await currentDraft();
  const sheets = [
    ...withLinkers(
      project.sheets.find((each) => each.file === file)!,
      project,
    ),
  ];
  const made = new Map<string, string>();
  const taken = (): string[] => [...held.keys(), ...made.keys()];
  for (const sheet of sheets) {
    made.set(freePath(sheet.file.replace(/\.\w+$/, ".yaml"), taken()), yamlOf(sheet, project));
    const chapter = await chapterOf(sheet, project);
    if (chapter) made.set(nextChapterPath(slug(basename(sheet.path)) || "notes", taken()), chapter);
  }
  return { replaced: sheets.map((sheet) => sheet.file), made };
}
