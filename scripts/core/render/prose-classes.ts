import type { Token } from "markdown-it";
import { secretOf } from "../compile/prose-secrets.ts";
import type { Passage } from "../compile/prose.ts";
import { type Asset, hasShapeOf } from "../project/assets.ts";
import type { Geometry } from "./geometry.ts";

/** How a passage is set on paper, as the classes that the paginator reads. */
export function passageClasses({ tokens, wide }: Passage, geometry?: Geometry): string {
  const { type, info } = tokens[0]!;
  if (type === "break") return `${info}-break`;
  if (type === "figure_open" && info === "page")
    return fillsPage(tokens, geometry) ? "figure full bare" : "figure full";
  return [CLASSES[type], wide && "wide"].filter(Boolean).join(" ");
}

const CLASSES: Record<string, string> = { heading_open: "keep", callout_open: "sidebar", figure_open: "figure" };

/** A picture that was drawn to the page's shape, and has no caption, runs off its edges. A home printer's can't. */
function fillsPage(tokens: readonly Token[], geometry?: Geometry): boolean {
  const picture = tokens[1]!.children![0]!;
  if (!geometry || geometry.isFolded || tokens.length > 3 || picture.attrGet("style") || secretOf(tokens[0]!))
    return false;
  return hasShapeOf(picture.meta as Asset | undefined, geometry.paper);
}
