import { basename, posix } from "node:path";
import { error, isError, type Place, type Problem, startOf } from "../problems/problem.ts";
import { inOrder } from "../problems/show.ts";
import { type Asset, readAsset } from "../project/assets.ts";
import { filesUnder, type Folder, openFolder, readInside } from "../project/folder.ts";
import { type Layouts, readLayouts } from "../project/layouts.ts";
import { readSettings, wordsIn } from "../project/settings.ts";
import { type Draft, isDraft } from "../read/reading.ts";
import type { Library } from "../roll/library.ts";
import { titleFromName } from "../text/slug.ts";
import { sayWith } from "../words/say.ts";
import { compileChapters, type Placing, type WrittenChapter } from "./chapters.ts";
import { type Compiled, compileDefinitions } from "./definitions.ts";
import { resolveIcons } from "./icons.ts";
import { nameAll, Names } from "./names.ts";
import { compileProse, type Passage, type ProseContext } from "./prose.ts";
import { compileSettings, type Settings } from "./settings.ts";
import { type ReadingCache, readTableFiles, type TableFile } from "./table-files.ts";

/** A file of tables: its definitions in order, and any prose around them. */
export interface Sheet {
  title: string;
  path: string;
  folder: string;
  blocks: (Passage | { id: string })[];
}

/** Everything in a project, read and checked. It can be used, as a draft, even when `problems` has errors. */
export interface Project extends Compiled, Omit<Library, "definitions"> {
  folder: Folder;
  settings: Settings;
  chapters: WrittenChapter[];
  sheets: Sheet[];
  /** Each definition as it was written, by id. */
  sources: Map<string, Draft>;
  names: Names;
  /** The authors' own icons, by the URL that entries hold. */
  pictures: Map<string, Asset>;
  layouts: Layouts;
  problems: Problem[];
}

interface LoadOptions {
  cache?: ReadingCache;
  /** Rolling needs no chapters, and starts sooner without them. */
  skipsChapters?: boolean;
}

/** Reads and checks a project, a bare folder of tables, or one file. */
export async function loadProject(path: string, { cache, skipsChapters }: LoadOptions = {}): Promise<Project> {
  const problems: Problem[] = [];
  const folder = openFolder(path);
  const content = filesUnder(folder, "content", problems);
  const written = readSettings(folder, content, problems);
  const words = wordsIn(written, problems);
  const say = sayWith(words);

  const files = await readTableFiles(folder, problems, cache);
  const filed = files.flatMap(({ parts, path, secret }) =>
    parts.filter(isDraft).map((draft, _, all) => ({ draft, path, isAlone: all.length === 1, isInSecretFile: secret })),
  );
  const named = nameAll(filed, problems);
  const names = new Names(named);
  const compiled = compileDefinitions(named, names, { advice: written.written.advice ?? false, say, words }, problems);

  const context: ProseContext & Placing = {
    problems,
    places: true,
    folders: [...new Set(files.flatMap(({ folder }) => foldersAbove(folder)))],
    findId: (target, place) => names.find(target, place, problems),
    readImage: (image, place) => readAsset(folder, image, place, problems),
  };
  const chapters = compileChapters(await readChapters(folder, skipsChapters ? [] : content, problems), context);
  const ids = new Map(named.map(({ draft, id }) => [draft, id]));
  if (!named.length && !chapters.length && !problems.some(isError)) problems.push(nothingFound(folder));

  const title =
    (folder.only ? titleOfFile(files[0], compiled) : titleFromName(basename(folder.root))) || say("Encounters");
  const sheets = files.map((file) =>
    sheetOf(folder.only ? { ...file, title } : file, ids, notesContext(context, names, folder)),
  );
  return {
    ...compiled,
    ...{ folder, say, chapters, sheets, names },
    settings: compileSettings(written, { title, words }, context),
    sources: new Map(named.map(({ id, draft }) => [id, draft])),
    pictures: resolveIcons({ ...compiled, say }, folder, problems),
    layouts: readLayouts(folder, problems),
    problems: inOrder(problems),
  };
}

async function readChapters(
  folder: Folder,
  content: readonly string[],
  problems: Problem[],
): Promise<Map<string, string>> {
  const chapters = new Map<string, string>();
  for (const file of content.filter((name) => /\.(md|markdown)$/i.test(name))) {
    const { decode } = await import("../read/decode.ts");
    chapters.set(file, decode(readInside(folder, file, problems) ?? new Uint8Array()));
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
function notesContext({ problems }: ProseContext, names: Names, folder: Folder): ProseContext {
  const readImage = (image: string, place: Place): Asset | undefined => {
    const own: Problem[] = [];
    const asset = readAsset(folder, image, place, own);
    problems.push(...own.map((problem): Problem => ({ ...problem, severity: "warning" })));
    return asset;
  };
  return { problems, places: false, findId: (target, place) => names.find(target, place, [], true), readImage };
}

function sheetOf(
  { title, path, folder, parts, secret }: TableFile,
  ids: ReadonlyMap<Draft, string>,
  context: ProseContext,
): Sheet {
  const blocks = parts.flatMap((part): Sheet["blocks"] =>
    isDraft(part)
      ? [{ id: ids.get(part)! }]
      : compileProse(part.markdown, part.place, context).flatMap((block) =>
          "tokens" in block ? { ...block, secret } : [],
        ),
  );
  return { title: title ?? titleFromName(posix.basename(path)), path, folder, blocks };
}

function nothingFound({ only, tables }: Folder): Problem {
  if (only)
    return error(
      startOf(only),
      "no-tables",
      "There is no table to roll in this file.",
      "A table needs a column of ranges or of tallies, or a list of entries.",
    );
  return error(
    startOf(tables || "."),
    "no-tables",
    "There are no tables here.",
    'Put table files in a folder named "tables", or start a project with "tallybook init".',
  );
}
