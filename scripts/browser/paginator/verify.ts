import { type CoarsePicture, LEAST_DPI } from "../../core/render/report.ts";
import { type Misfit, misfitOf } from "./report.ts";

/** Every row and cell of the chart, which must all be on the pages at the end. */
export function countRows(parent: ParentNode): number {
  return parent.querySelectorAll("tbody > tr, .cell, .area").length;
}

/**
 * A fixed page clips in silence, so look for columns that run off it, or into its footnotes. A column that was opened
 * too far, because its rows came out taller than measured, is closed again first.
 */
export function overflows(sheet: HTMLElement): { misfits: Misfit[]; isAdjusted: boolean } {
  // A reader's pages may be scaled to the window.
  const scale = sheet.getBoundingClientRect().width / sheet.offsetWidth || 1;
  const lastIn = (column: Element): Element | undefined =>
    [...column.children].findLast((each) => !each.matches(".footnotes"));
  const excessOf = (column: HTMLElement): number => {
    const floor =
      column.querySelector(":scope > .footnotes")?.getBoundingClientRect().top ??
      column.closest(".body")!.getBoundingClientRect().bottom;
    return (lastIn(column)!.getBoundingClientRect().bottom - floor) / scale;
  };
  const columns = [...sheet.querySelectorAll<HTMLElement>(".band > .column")].filter((column) =>
    lastIn(column)?.matches(":not(.plate, .full)"),
  );
  const over = columns.map((column) => ({ column, excess: excessOf(column) })).filter(({ excess }) => excess > 1);
  for (const { column, excess } of over) {
    const rows = column.querySelectorAll(".scroll:first-of-type tbody > tr").length;
    for (const block of column.children as HTMLCollectionOf<HTMLElement>) {
      const slack = parseFloat(block.style.getPropertyValue("--slack") || "0");
      const closed = Math.floor((slack - excess / rows - 0.05) * 16) / 16;
      if (rows) block.style.setProperty("--slack", `${Math.max(-3, closed)}px`);
    }
  }
  const tall = over.filter(({ column }) => excessOf(column) > 3);
  return { misfits: tall.map(({ column }) => misfitOf("tall", lastIn(column)!)), isAdjusted: over.length > 0 };
}

export const PIXELS_PER_INCH = 96;

export function brokenPictures(sheet: HTMLElement): Misfit[] {
  return [...sheet.querySelectorAll("img")]
    .filter(({ naturalWidth }) => !naturalWidth)
    .map((image) => misfitOf("picture", image));
}

/** The pictures on a sheet for a print shop that have too few dots to the inch, as they are placed. */
export function coarsePictures(sheet: HTMLElement): CoarsePicture[] {
  if (!("bleed" in document.documentElement.dataset)) return [];
  return [...sheet.querySelectorAll("img")].flatMap((image) => {
    const { naturalWidth, naturalHeight, clientWidth, clientHeight, src } = image;
    if (!naturalWidth || /\.svg$|^data:image\/svg/i.test(src)) return [];
    const isWhole = /contain|scale-down/.test(getComputedStyle(image).objectFit);
    const scale = Math[isWhole ? "min" : "max"](clientWidth / naturalWidth, clientHeight / naturalHeight);
    const { owner, place } = misfitOf("picture", image);
    const dpi = Math.round(PIXELS_PER_INCH / scale);
    return dpi < LEAST_DPI ? { owner, place, dpi, inches: (naturalWidth * scale) / PIXELS_PER_INCH } : [];
  });
}

let drawing: CanvasRenderingContext2D | undefined;

/** The characters in a text that would print as an empty box: they measure exactly as one that no font has. */
export function missingCharacters(text: string): string[] {
  const unusual = new Set(text.match(/[^\0-\u024f\u2010-\u2026\p{C}\p{Z}\p{M}]|\p{Co}|\p{Cn}/gu));
  if (!unusual.size) return [];
  const canvas = (drawing ??= document.createElement("canvas").getContext("2d")!);
  canvas.font = `100px ${getComputedStyle(document.documentElement).getPropertyValue("--sans")}`;
  const shapeOf = (character: string): string => {
    const { width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxLeft } =
      canvas.measureText(character);
    return [width, actualBoundingBoxAscent, actualBoundingBoxDescent, actualBoundingBoxLeft].join();
  };
  const box = shapeOf("\u{10FFFD}");
  return [...unusual].filter((character) => shapeOf(character) === box);
}
