import { basename } from "pathe";
import type { Files } from "../files/files.ts";
import { filesUnder, readInside, tablesFolder } from "../files/inputs.ts";
import { error, isError, type Place, type Problem, startOf } from "../problems/problem.ts";
import { inOrder } from "../problems/show.ts";
import { type Asset, readAsset } from "../project/assets.ts";
import { type Layouts, readLayouts } from "../project/layouts.ts";
import { readSettings, wordsIn } from "../project/settings.ts";
import { type Draft, isDraft } from "../read/reading.ts";
import { decodeUnicode } from "../read/unicode.ts";
import type { Library } from "../roll/library.ts";
import { childOf } from "../schema/node.ts";
import { titleFromName } from "../text/slug.ts";
import { type Language, languageOf } from "../words/languages.ts";
import { sayWith } from "../words/say.ts";
import { matchCreatures } from "./bestiary.ts";
import { compileChapters, type Placing, type WrittenChapter } from "./chapters.ts";
import { compileWithSheets } from "./creature-sheets.ts";
import { type Compiled, compileDefinitions } from "./definitions.ts";
import { type Icons, resolveIcons } from "./icons.ts";
import { type Mention, mentionsIn } from "./mentions.ts";
import { nameAll, Names } from "./names.ts";
import { noteFinder, notesIn } from "./prose-notes.ts";
import { compileProse, type Passage, type ProseContext } from "./prose.ts";
import { withPlacingsSettled } from "./secret-placings.ts";
import { compileSettings, type Settings } from "./settings.ts";
import { slipFinder } from "./slips.ts";
import { type ReadingCache, readTableFiles, type TableFile } from "./table-files.ts";

/** A file of tables: its definitions in order, and any prose around them. */
export interface Sheet {
  title: string;
  file: string;
  path: string;
  folder: string;
  blocks: (Passage | { id: string })[];
}

/** Everything in a project, read and checked. It can be used, as a draft, even when `problems` has errors. */
export interface Project extends Compiled, Icons, Omit<Library, "definitions"> {
  files: Files;
  /** The layouts, fonts and scripts that come with Tallybook. */
  stock: Files;
  settings: Settings;
  language: Language;
  chapters: WrittenChapter[];
  sheets: Sheet[];
  /** Each definition as it was written, by id. */
  sources: Map<string, Draft>;
  names: Names;
  mentions: ReadonlyMap<string, Mention[]>;
  layouts: Layouts;
  problems: Problem[];
}

export interface CompileOptions {
  cache?: ReadingCache;
  /** Rolling needs no chapters, and starts sooner without them. */
  skipsChapters?: boolean;
}

/** Reads and checks a project, a bare folder of tables, or one file. */
export async function compileProject(
  files: Files,
  stock: Files,
  { cache, skipsChapters }: CompileOptions = {},
): Promise<Project> {
  const problems: Problem[] = [];
  const content = filesUnder(files, "content", problems);
  const written = readSettings(files, content, problems);
  const language = await languageOf(written.written.lang);
  const words = { ...language.words, ...wordsIn(written, stock, problems) };
  const say = sayWith(words);

  const tableFiles = await readTableFiles(files, problems, cache);
  const filed = tableFiles.flatMap(({ parts, path, secret }) =>
    parts.filter(isDraft).map((draft, _, all) => ({ draft, path, isAlone: all.length === 1, isInSecretFile: secret })),
  );
  const named = nameAll(filed, problems);
  const names = new Names(named, slipFinder(tableFiles));
  // Only a procedure reads a file of its own, and the decoders are slow to load.
  const hasProcedure = named.some(({ draft }) => childOf(draft.node, "kind"));
  const decode = hasProcedure ? (await import("../read/decode.ts")).decode : decodeUnicode;
  const options = { advice: written.written.advice ?? false, say, words, files, decode };
  const compiled = compileWithSheets(named, (all, found) => compileDefinitions(all, names, options, found), problems);
  const { bestiary, characters } = written.written;
  const statBlocks = await matchCreatures(compiled, bestiary, problems);

  const chapterTexts = await readChapters(files, skipsChapters ? [] : content, problems);
  const findNote = noteFinder(notesIn(chapterTexts, tableFiles));
  const context: ProseContext & Placing = {
    problems,
    places: true,
    folders: [...new Set(tableFiles.flatMap(({ folder }) => foldersAbove(folder)))],
    findId: (target, place) => names.find(target, place, problems),
    hasId: (target, { file }) => names.meanings(target, file).length > 0,
    findNote,
    readImage: (image, place) => readAsset(files, image, place, problems),
  };
  const chapters = compileChapters(chapterTexts, context);
  const ids = new Map(named.map(({ draft, id }) => [draft, id]));
  if (!named.length && !chapters.length && !problems.some(isError)) problems.push(nothingFound(files));

  const title = (files.only ? titleOfFile(tableFiles[0], compiled) : titleFromName(files.name)) || say("Encounters");
  const sheets = tableFiles.map((file) =>
    sheetOf(files.only ? { ...file, title } : file, ids, notesContext(context, names, files)),
  );
  const icons = await resolveIcons({ ...compiled, say }, files, problems);
  const placed = withPlacingsSettled({ ...compiled, chapters, sheets, names }, context.folders, problems);
  return {
    ...{ ...compiled, ...icons, ...placed },
    ...{ files, stock, say, language, names, statBlocks, characters },
    mentions: mentionsIn({ ...compiled, chapters, sheets, names }, findNote),
    settings: compileSettings(written, { title, words }, { ...context, writings: [...chapters, ...sheets] }),
    layouts: readLayouts(files, stock, problems),
    problems: inOrder(problems),
  };
}

async function readChapters(
  files: Files,
  content: readonly string[],
  problems: Problem[],
): Promise<Map<string, string>> {
  const chapters = new Map<string, string>();
  for (const file of content.filter((name) => /\.(md|markdown)$/i.test(name))) {
    const { decode } = await import("../read/decode.ts");
    chapters.set(file, decode(readInside(files, file, problems) ?? new Uint8Array()));
  }
  return chapters;
}

/** A book of one file is named after it or its only table, unless that would give a secret away. */
function titleOfFile(file: TableFile | undefined, { definitions }: Compiled): string | undefined {
  const [first, second] = definitions.values();
  if (!file || file.secret || first?.secret) return undefined;
  return file.title ?? (first && !second ? first.title : titleFromName(file.path));
}

/** `a/b` gives "", `a` and `a/b`. */
function foldersAbove(folder: string): string[] {
  return ["", ...folder.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"))];
}

/** Prose among tables is someone's notes: a link or a picture that isn't in the project does not stop the book. */
function notesContext(context: ProseContext, names: Names, files: Files): ProseContext {
  const { problems } = context;
  const readImage = (image: string, place: Place): Asset | undefined => {
    const own: Problem[] = [];
    const asset = readAsset(files, image, place, own);
    problems.push(...own.map((problem): Problem => ({ ...problem, severity: "warning" })));
    return asset;
  };
  return { ...context, places: false, findId: (target, place) => names.find(target, place, [], true), readImage };
}

function sheetOf(
  { title, file, path, folder, parts, secret }: TableFile,
  ids: ReadonlyMap<Draft, string>,
  context: ProseContext,
): Sheet {
  const blocks = parts.flatMap((part): Sheet["blocks"] =>
    isDraft(part)
      ? [{ id: ids.get(part)! }]
      : compileProse(part.markdown, part.place, context).flatMap((block) =>
          "tokens" in block ? { ...block, secret: secret ?? part.secret ?? block.secret } : [],
        ),
  );
  return { title: title ?? titleFromName(basename(path)), file, path, folder, blocks };
}

function nothingFound(files: Files): Problem {
  if (files.only)
    return error(
      startOf(files.only),
      "no-tables",
      "There is no table to roll in this file.",
      "A table needs a column of ranges or of tallies, or a list of entries.",
    );
  return error(
    startOf(tablesFolder(files) || "."),
    "no-tables",
    "There are no tables here.",
    'Put table files in a folder named "tables", or start a project with "tallybook init".',
  );
}
