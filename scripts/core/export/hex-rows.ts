import type { Files } from "../files/files.ts";
import { readInside } from "../files/inputs.ts";
import { filesNamedBy } from "../procedures/map/written-hexes.ts";
import { decode } from "../read/decode.ts";
import { listNode, type MapNode, type Pair, textNode } from "../schema/node.ts";

/** A map's keys with its `hexes` as a list of rows. If they were in a file of their own, an export would lose them. */
export function withHexRows(node: MapNode, files: Files): Pair[] {
  return node.pairs.map(([key, value]) => {
    if (key.value !== "hexes" || value.kind !== "text") return [key, value];
    const bytes = filesNamedBy(node).flatMap((path) => readInside(files, path, []) ?? [])[0];
    const lines = (bytes ? decode(bytes) : value.value).split(/[\r\n]+/).filter((line) => line.trim());
    return [
      key,
      listNode(
        lines.map((line) => textNode(line, value.place)),
        value.place,
      ),
    ];
  });
}
