import { Refusal } from "../../core/problems/refusal.ts";
import type { Geometry } from "../../core/render/geometry.ts";
import { compact } from "./compact.ts";

const POINTS_PER_INCH = 72;

/**
 * Makes the browser's PDF small and its pages exact, and holds it to the number of sheets that were set. A PDF whose
 * layout we don't know stays as it was printed.
 */
export async function finish(printed: Buffer, geometry: Geometry, sheets: number): Promise<Buffer> {
  let pages = 0;
  const pdf = await compact(printed, (page) => {
    pages++;
    return page.replace(/\/MediaBox \[0 0 [\d.]+ ([\d.]+)\]/, (_, height: string) => boxesOf(geometry, Number(height)));
  });
  if (!pdf || pages === sheets) return pdf ?? printed;
  throw new Refusal(
    `${sheets} pages were set, but ${pages} were printed.`,
    "Look in the project's stylesheets for a rule that changes the size of a page.",
    1,
  );
}

/** The browser rounds its paper, so give each page its exact size, from the top left; and its trim, for a print shop. */
function boxesOf({ sheet, bleedIn }: Geometry, top: number): string {
  const box = (name: string, inset: number): string => {
    const sides = [
      inset,
      top - sheet.heightIn * POINTS_PER_INCH + inset,
      sheet.widthIn * POINTS_PER_INCH - inset,
      top - inset,
    ];
    return `/${name} [${sides.map((side) => Number(side.toFixed(2))).join(" ")}]`;
  };
  return [box("MediaBox", 0), ...(bleedIn ? [box("BleedBox", 0), box("TrimBox", bleedIn * POINTS_PER_INCH)] : [])].join(
    "\n",
  );
}
