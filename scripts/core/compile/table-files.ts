import { dirname, extname } from "pathe";
import { sameBytes } from "../files/bytes.ts";
import type { Files } from "../files/files.ts";
import { inputFiles, readInside, tablesFolder } from "../files/inputs.ts";
import { LIMITS } from "../problems/limits.ts";
import { listOf } from "../problems/phrases.ts";
import { error, type Problem, startOf } from "../problems/problem.ts";
import { filesNamedBy } from "../procedures/map/written-hexes.ts";
import { isYaml, readTableFile, TABLE_EXTENSIONS } from "../read/file.ts";
import { otherForm } from "../read/forms/others.ts";
import { isDraft, type Reading } from "../read/reading.ts";
import { nameKey, slug } from "../text/slug.ts";
import { withDraftsOf } from "./reuse.ts";

export interface TableFile extends Reading {
  file: string;
  bytes: Uint8Array;
  /** Within the folder of tables, without its extension. */
  path: string;
  /** Within the folder of tables; "" at its top. */
  folder: string;
}

/** Lets a preview read again only the files whose bytes have changed. */
export type ReadingCache = Map<string, { bytes: Uint8Array; reading: Reading }>;

const PICTURES = /\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?|heic|ico)$|(^|\/)desktop\.ini$|(^|\/)thumbs\.db$/i;

export async function readTableFiles(files: Files, problems: Problem[], cache?: ReadingCache): Promise<TableFile[]> {
  const tables = tablesFolder(files);
  const all = inputFiles(files, [tables], problems);
  const readings = new Map<string, Reading & { bytes: Uint8Array }>();
  const read = async (file: string): Promise<void> => {
    const bytes = readInside(files, file, problems);
    if (!bytes) return;
    const known = cache?.get(file);
    const reading =
      known && sameBytes(known.bytes, bytes)
        ? known.reading
        : withDraftsOf(known?.reading, await readTableFile(file, bytes));
    cache?.set(file, { bytes, reading });
    readings.set(file, { ...reading, bytes });
  };
  // Only YAML can name another file, and a file that is named is never a table.
  for (const file of all) if (isYaml(file)) await read(file);
  const drafts = [...readings.values()].flatMap(({ parts }) => parts.filter(isDraft));
  const named = new Set(drafts.flatMap(({ node }) => filesNamedBy(node)));
  for (const file of all.filter((each) => !isYaml(each) && !named.has(each))) {
    if (TABLE_EXTENSIONS.includes(extname(file).toLowerCase())) await read(file);
    else problems.push(...unknownForm(file, files, Boolean(tables)));
  }
  const wanted = new Map<string, Map<string, string>>();
  for (const [id, column] of [...readings.values()].flatMap((reading) => reading.wanted ?? []))
    wanted.set(slug(id), (wanted.get(slug(id)) ?? new Map<string, string>()).set(nameKey(column), column));
  const tableFiles: TableFile[] = [];
  let definitions = 0;
  for (const file of all.filter((each) => readings.has(each) && !named.has(each))) {
    const reading = readings.get(file)!;
    const made = (reading.onDemand ?? []).flatMap(({ id, make }) =>
      [...(wanted.get(slug(id))?.values() ?? [])].map(make),
    );
    for (const problem of [reading, ...made].flatMap((each) => each.problems)) problems.push(problem);
    const parts = made.length ? [...reading.parts, ...made.flatMap((each) => each.drafts)] : reading.parts;
    const own = parts.filter(isDraft);
    const { place } = own[LIMITS.definitions - definitions]?.node ?? {};
    if (place) {
      const fact = "The project is past the limit of 5,000 definitions.";
      problems.push(error(place, "limit", fact, "Split it into several books."));
      return [];
    }
    definitions += own.length;
    const path = file.slice(tables ? tables.length + 1 : 0, -extname(file).length);
    tableFiles.push({ ...reading, parts, file, path, folder: dirname(path).replace(/^\.$/, "") });
  }
  return tableFiles;
}

/** A bare folder may hold anything, so there only what could have tables in it is named. */
function unknownForm(file: string, files: Files, isInTables: boolean): Problem[] {
  const known = otherForm(file);
  if (!known && !files.only && (!isInTables || PICTURES.test(file))) return [];
  const fix = `Save it as ${listOf(TABLE_EXTENSIONS, "or")}, or move it out of the folder.`;
  const problem = known ?? error(startOf(file), "unknown-form", "Tallybook doesn't read this kind of file.", fix);
  return [{ ...problem, severity: files.only ? "error" : "warning" }];
}
