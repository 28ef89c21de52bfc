import { error, type Problem } from "../problems/problem.ts";
import { mapNode, type Node } from "../schema/node.ts";
import { rollTablesIn } from "./foundry/detect.ts";
import type { Reading } from "./reading.ts";
import { decodeUnicode } from "./unicode.ts";
import { Unreadable } from "./unreadable.ts";
import { parseYaml } from "./yaml.ts";

export const TABLE_EXTENSIONS: readonly string[] =
  ".yaml .yml .json .csv .tsv .xlsx .md .markdown .txt .docx .html .htm".split(" ");

export const isYaml = (file: string): boolean => /\.(?:ya?ml|json)$/i.test(file);

/** Reads a file that ends in one of `TABLE_EXTENSIONS`, in any case. `file` is its name in messages. */
export async function readTableFile(file: string, bytes: Uint8Array): Promise<Reading> {
  try {
    return await (isYaml(file) ? readYaml : (await (imported ??= import("./imported.ts"))).readImported)(file, bytes);
  } catch (fault) {
    if (!(fault instanceof Unreadable)) throw fault;
    return { parts: [], problems: [fault.cause as Problem] };
  }
}

async function readYaml(file: string, bytes: Uint8Array): Promise<Reading> {
  const { documents, problems } = parseYaml(file, decodeUnicode(bytes));
  const parts: Reading["parts"] = [];
  for (const node of documents) {
    const rollTables = rollTablesIn(node);
    if (rollTables.length) {
      const { readRollTable } = await import("./foundry/foundry.ts");
      for (const table of rollTables) parts.push(...readRollTable(table));
    } else if (node.kind === "text") {
      const fix = 'Write "entries:", and under it a "- " line for each entry.';
      problems.push(error(node.place, "not-a-table", "This is only text, not a table.", fix));
    } else if (isForeign(file, node)) {
      const fact = "This JSON is neither a table of Tallybook's nor a Foundry RollTable.";
      problems.push(error(node.place, "unknown-form", fact, "Put its entries in a spreadsheet, one to a row."));
    } else parts.push({ node: node.kind === "map" ? node : mapNode({ entries: node }, node.place) });
  }
  return { parts, problems };
}

/** Some other program's data has none of our keys, and would be an error at each of its own. */
function isForeign(file: string, node: Node): boolean {
  const keys = node.kind === "map" && /\.json$/i.test(file) ? node.pairs.map(([key]) => key.value) : [];
  return keys.length > 0 && !keys.some((key) => /^(?:kind|entries|members|id|title)$/i.test(key));
}

/** Asking for a module takes time even when it is loaded, and a book may have hundreds of files. */
let imported: Promise<typeof import("./imported.ts")> | undefined;
