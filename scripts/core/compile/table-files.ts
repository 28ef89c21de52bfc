import { dirname, extname, relative } from "pathe";
import { sameBytes } from "../files/bytes.ts";
import type { Files } from "../files/files.ts";
import { inputFiles, readInside, tablesFolder } from "../files/inputs.ts";
import { LIMITS } from "../problems/limits.ts";
import { listOf } from "../problems/phrases.ts";
import { error, type Problem, startOf, warning } from "../problems/problem.ts";
import { readTableFile, TABLE_EXTENSIONS } from "../read/file.ts";
import { isDraft, type Reading } from "../read/reading.ts";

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

const LOOKS_LIKE_TABLES = /\.(xls|xlsm|ods|numbers|docx?|odt|rtf|toml|html?)$/i;

export async function readTableFiles(files: Files, problems: Problem[], cache?: ReadingCache): Promise<TableFile[]> {
  const read: TableFile[] = [];
  const tables = tablesFolder(files);
  let definitions = 0;
  for (const file of inputFiles(files, [tables], problems)) {
    if (!TABLE_EXTENSIONS.includes(extname(file).toLowerCase())) {
      const report = files.only ? error : LOOKS_LIKE_TABLES.test(file) ? warning : undefined;
      if (report)
        problems.push(
          report(
            startOf(file),
            "unknown-form",
            "Tallybook doesn't read this kind of file.",
            `Save it as ${listOf(TABLE_EXTENSIONS, "or")}.`,
          ),
        );
      continue;
    }
    const bytes = readInside(files, file, problems);
    if (!bytes) continue;
    const known = cache?.get(file);
    const reading = known && sameBytes(known.bytes, bytes) ? known.reading : await readTableFile(file, bytes);
    cache?.set(file, { bytes, reading });
    for (const problem of reading.problems) problems.push(problem);
    const drafts = reading.parts.filter(isDraft);
    if (definitions + drafts.length > LIMITS.definitions) {
      const { place } = drafts[LIMITS.definitions - definitions]!.node;
      problems.push(
        error(place, "limit", "The project is past the limit of 5,000 definitions.", "Split it into several books."),
      );
      return [];
    }
    definitions += drafts.length;
    const path = relative(`/${tables}`, `/${file}`).slice(0, -extname(file).length);
    read.push({ ...reading, file, bytes, path, folder: dirname(path).replace(/^\.$/, "") });
  }
  return read;
}
