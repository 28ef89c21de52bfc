import { extname } from "node:path";
import { error } from "../problems/problem.ts";
import { mapNode } from "../schema/node.ts";
import { decode } from "./decode.ts";
import type { Reading } from "./reading.ts";
import { parseYaml } from "./yaml.ts";

type Reader = (file: string, bytes: Uint8Array) => Reading | Promise<Reading>;

function readYaml(file: string, bytes: Uint8Array): Reading {
  const { documents, problems } = parseYaml(file, decode(bytes));
  const parts = documents.flatMap((node) => {
    if (node.kind !== "text") return [{ node: node.kind === "map" ? node : mapNode({ entries: node }, node.place) }];
    problems.push(
      error(
        node.place,
        "not-a-table",
        "This is only text, not a table.",
        'Write "entries:", and under it a "- " line for each entry.',
      ),
    );
    return [];
  });
  return { parts, problems };
}

const READERS: Record<string, Reader> = { ".yaml": readYaml, ".yml": readYaml, ".json": readYaml };

export const TABLE_EXTENSIONS: readonly string[] = Object.keys(READERS);

/** Reads a file that ends in one of `TABLE_EXTENSIONS`, in any case. `file` is its name in messages. */
export async function readTableFile(file: string, bytes: Uint8Array): Promise<Reading> {
  return READERS[extname(file).toLowerCase()]!(file, bytes);
}
