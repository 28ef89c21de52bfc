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
const countAt = (bytes: Uint8Array, at: number): number => 256 * (bytes[at] ?? 0) + (bytes[at + 1] ?? 0);

/** WOFF2 names a table by its place in a list that the format gives, and 63 means that a tag follows. */
const WOFF2_TABLES = { glyf: 10, loca: 11, fvar: 47, other: 63 };

function isVariableWoff2(bytes: Uint8Array): boolean {
  for (let [left, at] = [countAt(bytes, 12), 48]; left > 0 && at < bytes.length; left--) {
    const [table, version] = [bytes[at]! & 63, bytes[at]! >> 6];
    if (table === WOFF2_TABLES.fvar) return true;
    at += table === WOFF2_TABLES.other ? 5 : 1;
    const isTransformed = version !== (table === WOFF2_TABLES.glyf || table === WOFF2_TABLES.loca ? 3 : 0);
    // One length follows, or two. Each byte of one but its last has its top bit set.
    for (let lengths = isTransformed ? 2 : 1; lengths > 0; at++) if (!((bytes[at] ?? 0) & 128)) lengths--;
  }
  return false;
}

function isVariable(bytes: Uint8Array): boolean {
  if (tagAt(bytes, 0) === "wOF2") return isVariableWoff2(bytes);
  const [length, first, step] = tagAt(bytes, 0) === "wOFF" ? [countAt(bytes, 12), 44, 20] : [countAt(bytes, 4), 12, 16];
  return Array.from({ length }, (_, table) => tagAt(bytes, first + table * step)).includes("fvar");
}

/** Chromium embeds a font only if it is static and has TrueType outlines. It draws any other as Type 3. */
export function fontWarnings(bytes: Uint8Array, name: string, place: Place): Problem[] {
  const isPostScript = tagAt(bytes, tagAt(bytes, 0).startsWith("wOF") ? 4 : 0) === "OTTO";
  if (!isPostScript && !isVariable(bytes)) return [];
  const [cause, fix] = isPostScript
    ? ["has PostScript outlines", "Use its TrueType version, which is usually a .ttf file."]
    : ["is variable", "Use its static version, which has a file for each weight."];
  const fact = `The font "${name}" ${cause}, so it prints as Type 3, which some print shops refuse.`;
  return [warning(place, "type-3-font", fact, fix)];
}
