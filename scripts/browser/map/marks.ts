import { centreOf, hexagonAt, shown, spotOf } from "../../core/procedures/map/draw/plane.ts";
import type { Hex } from "../../core/procedures/map/hex.ts";

/** What is drawn over the map, each as its hexes. */
export interface MapMarks {
  route: readonly Hex[];
  stops: readonly Hex[];
  /** Where a journey met something. */
  met: readonly Hex[];
  party: readonly Hex[];
  cursor: readonly Hex[];
}

const at = (hex: Hex): string => shown(centreOf(spotOf(hex)));
const outline = (hex: Hex): string => hexagonAt(centreOf(spotOf(hex)));
const PENNANT = "m-26 26v-84l58 20-58 20";

const SHAPES: Record<keyof MapMarks, (hex: Hex, index: number) => string> = {
  route: (hex, index) => `${index ? "L" : "M"}${at(hex)}`,
  stops: (hex) => `M${at(hex)}h.1`,
  met: outline,
  party: (hex) => `M${at(hex)}${PENNANT}`,
  cursor: outline,
};

export function drawMarks(svg: SVGSVGElement, marks: MapMarks): void {
  for (const path of svg.children) {
    const name = path.classList[0] as keyof MapMarks;
    path.setAttribute("d", marks[name].map(SHAPES[name]).join(""));
  }
}
