import { type Place, type Problem, warning } from "../problems/problem.ts";

const STOCK_FACES = { "--serif": "Alegreya", "--sans": "Alegreya Sans" };

const COMMENTS_AND_FACES = /\/\*.*?\*\/|@font-face\s*\{[^}]*\}/gs;
/** A rule for every element, which leaves our variables nothing to set. */
const SETS_EVERY_FONT = /(?:^|[},]|\b(?:html|body) )\s*\*\s*(?:,[^{}]*)?\{[^{}]*?\bfont(?:-family)?\s*:([^;}]*)/;

/** Which of our two families a book is still set in, under the project's own stylesheets. */
export function stockFacesIn(stylesheets: readonly string[]): string[] {
  const css = stylesheets.join("\n").replace(COMMENTS_AND_FACES, "");
  const everywhere = SETS_EVERY_FONT.exec(css)?.[1];
  const kept = Object.entries(STOCK_FACES).filter(([variable]) =>
    everywhere === undefined ? !new RegExp(`${variable}\\s*:`).test(css) : everywhere.includes(variable),
  );
  const named: string[] = css.match(/\bAlegreya( Sans)?(?=\s*["',;}!]|\s*$)/gm) ?? [];
  return Object.values(STOCK_FACES).filter((face) => named.includes(face) || kept.some(([, each]) => each === face));
}

const tagAt = (bytes: Uint8Array, at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));

/** Chromium can embed only TrueType outlines as a font. It draws any others letter by letter, as Type 3. */
export function fontWarnings(bytes: Uint8Array, name: string, place: Place): Problem[] {
  const isWrapped = tagAt(bytes, 0).startsWith("wOF");
  if (tagAt(bytes, isWrapped ? 4 : 0) !== "OTTO") return [];
  const fact = `The font "${name}" has PostScript outlines, so PDFs hold it as Type 3, which some print shops refuse.`;
  return [warning(place, "type-3-font", fact, "Use its TrueType version, which is usually a .ttf file.")];
}
