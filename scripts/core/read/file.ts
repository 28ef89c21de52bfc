import { extname } from "pathe";
import { LIMITS } from "../problems/limits.ts";
import { error, placesIn, startOf, warning } from "../problems/problem.ts";
import { mapNode } from "../schema/node.ts";
import { rollTablesIn } from "./foundry/detect.ts";
import type { Reading } from "./reading.ts";
import { decodeUnicode } from "./unicode.ts";
import { parseYaml } from "./yaml.ts";

type Reader = (file: string, bytes: Uint8Array) => Promise<Reading>;
type TextReader = (file: string, text: string) => Reading | Promise<Reading>;

async function readYaml(file: string, bytes: Uint8Array): Promise<Reading> {
  const { documents, problems } = parseYaml(file, decodeUnicode(bytes));
  const parts: Reading["parts"] = [];
  for (const node of documents) {
    const rollTables = rollTablesIn(node);
    if (rollTables.length) {
      const { readRollTable } = await import("./foundry/foundry.ts");
      for (const table of rollTables) parts.push(readRollTable(table, problems));
    } else if (node.kind === "text") {
      const fix = 'Write "entries:", and under it a "- " line for each entry.';
      problems.push(error(node.place, "not-a-table", "This is only text, not a table.", fix));
    } else parts.push({ node: node.kind === "map" ? node : mapNode({ entries: node }, node.place) });
  }
  return { parts, problems };
}

/** A reader of lines of text, which is only loaded when a file needs it. */
function ofText(load: () => Promise<TextReader>): Reader {
  return async (file, bytes) => {
    const { decode } = await import("./decode.ts");
    const text = decode(bytes).replace(/\r\n?/g, "\n");
    if (text.split("\n", LIMITS.lines + 1).length > LIMITS.lines) {
      const place = { ...startOf(file), line: LIMITS.lines };
      return {
        parts: [],
        problems: [
          error(place, "limit", "This file is past the limit of 100,000 lines.", "Split it into smaller files."),
        ],
      };
    }
    const reading = await (await load())(file, text);
    const lost = text.indexOf("\ufffd");
    const fix = "Type it again, and save the file as UTF-8.";
    if (lost >= 0)
      reading.problems.push(warning(placesIn(file, text)(lost), "encoding", "A character here can't be read.", fix));
    return reading;
  };
}

const readCsv = ofText(async () => (await import("./csv.ts")).readCsv);

const READERS: Record<string, Reader> = {
  ".yaml": readYaml,
  ".yml": readYaml,
  ".json": readYaml,
  ".csv": readCsv,
  ".tsv": readCsv,
  ".xlsx": async (file, bytes) => (await import("./xlsx/xlsx.ts")).readXlsx(file, bytes),
  ".md": ofText(async () => (await import("./markdown/markdown.ts")).readMarkdown),
  ".txt": ofText(async () => (await import("./text/text.ts")).readText),
};

export const TABLE_EXTENSIONS: readonly string[] = Object.keys(READERS);

/** Reads a file that ends in one of `TABLE_EXTENSIONS`, in any case. `file` is its name in messages. */
export async function readTableFile(file: string, bytes: Uint8Array): Promise<Reading> {
  return READERS[extname(file).toLowerCase()]!(file, bytes);
}
