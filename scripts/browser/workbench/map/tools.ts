// What a stroke across the map does with each tool.
import { type Hex, joined } from "../../../core/procedures/map/hex.ts";
import { NO_HEX } from "../../../core/procedures/map/written-hexes.ts";
import type { ChangeValue } from "../kind-editor.ts";
import type { YamlMap } from "../yaml/values.ts";
import { asRectangles, type Board, boardText, painted, patchAt, regionHexes, symbolAt } from "./board.ts";
import { itemsIn, stopsOf, textsIn } from "./written.ts";

export const TOOLS = {
  paint: { title: "Paint", hint: "Choose a terrain, then tap or drag across the map." },
  fill: { title: "Fill", hint: "Choose a terrain, then tap a patch to fill it." },
  place: { title: "Places", hint: "Tap a hex, then name what is there." },
  path: { title: "Paths", hint: "Tap each hex where the path turns, or drag along it." },
  region: { title: "Regions", hint: "Drag to add hexes to the region. Start inside it to take them away." },
};

/** What the painter has in hand. An index past the end of its list is a new path or region. */
export interface InHand {
  tool: keyof typeof TOOLS;
  symbol: string;
  hex?: Hex;
  index: number;
  /** The start of a path that has no second hex yet. */
  start?: Hex;
}

/** A map as a stroke leaves it, and how to write that. */
export interface Stroked {
  board: Board;
  lit: Iterable<Hex>;
  line: Hex[];
  write(change: ChangeValue): Partial<InHand> | void;
}

function pathStroke(
  written: YamlMap,
  hand: InHand,
  hexes: readonly Hex[],
  isThere: (hex: Hex) => boolean,
): Partial<Stroked> {
  const paths = itemsIn(written.paths);
  const [path, index] = [paths[hand.index], Math.min(hand.index, paths.length)];
  const all = [...(path ? stopsOf(path) : [hand.start ?? []].flat()), ...hexes];
  const through = all.filter((hex, at) => hex !== all[at - 1]);
  return {
    line: joined(through, isThere),
    write(change) {
      if (through.length < 2) return { start: through[0] };
      if (path) change(["paths", index, "through"], through);
      else change(["paths", index], { type: "road", through });
      return { index, start: undefined };
    },
  };
}

function regionStroke(written: YamlMap, hand: InHand, hexes: readonly Hex[]): Partial<Stroked> {
  const regions = itemsIn(written.regions);
  const [region, index] = [regions[hand.index], Math.min(hand.index, regions.length)];
  const lit = regionHexes(textsIn(region?.hexes));
  const isTaking = lit.has(hexes[0] ?? "");
  for (const hex of hexes) lit[isTaking ? "delete" : "add"](hex);
  return {
    lit,
    write(change) {
      if (!region) change(["regions", index], { name: "New region", hexes: asRectangles(lit) });
      // A region keeps its last hexes until it is removed, with its name and its note.
      else if (lit.size) change(["regions", index, "hexes"], asRectangles(lit));
      return { index };
    },
  };
}

/** With no hexes, it is the map as it stands. */
export function stroked(written: YamlMap, board: Board, hand: InHand, stroke: readonly Hex[]): Stroked {
  const isThere = (hex: Hex): boolean => (symbolAt(board, hex) ?? NO_HEX) !== NO_HEX;
  const [hexes, still] = [stroke.filter(isThere), { board, lit: [], line: [], write: () => {} }];
  if (hand.tool === "paint" || hand.tool === "fill") {
    if (!stroke.length) return still;
    const after = painted(board, hand.tool === "fill" ? patchAt(board, stroke[0]!) : new Set(stroke), hand.symbol);
    return { ...still, board: after, write: (change) => change(["hexes"], boardText(after)) };
  }
  if (hand.tool === "place") {
    const hex = hexes.at(-1);
    return { ...still, lit: [hex ?? hand.hex ?? []].flat(), write: () => ({ hex }) };
  }
  const own = hand.tool === "path" ? pathStroke(written, hand, hexes, isThere) : regionStroke(written, hand, hexes);
  return { ...still, ...own, ...(!hexes.length && { write: still.write }) };
}
