import type { Book } from "../book/book.ts";
import type { Files } from "../files/files.ts";
import { inputFiles, readInside, tablesFolder } from "../files/inputs.ts";
import { listOf, quoted } from "../problems/phrases.ts";
import { error, type Place, placesIn, type Problem, startOf, warning } from "../problems/problem.ts";
import { decodeUnicode } from "../read/unicode.ts";
import { LEAST_DPI, type Misfit, type Report } from "./report.ts";

const SETTINGS = startOf("content/booklet.yaml");

/** What the paginator could not fit, and any picture too coarse for a print shop, at the places where they were written. */
export function misfitProblems({ misfits, coarse = [] }: Report, book: Book, pdf: string): Problem[] {
  const errors = misfits.map((misfit) => {
    const definition = book.definitions.get(misfit.owner ?? "");
    const [fact, fix] = wordsFor(misfit, definition ? quoted(definition.title) : "This", pdf);
    return error(placeOf(misfit, book), misfit.kind === "picture" ? "bad-picture" : "does-not-fit", fact, fix);
  });
  const warnings = coarse.map((picture) =>
    warning(
      placeOf(picture, book),
      "coarse-picture",
      `A picture here prints at ${picture.dpi} dpi, and a print shop wants at least ${LEAST_DPI}.`,
      `Use a copy that is ${Math.ceil(picture.inches * LEAST_DPI)} pixels wide or more, or place it smaller.`,
    ),
  );
  return [...errors, ...warnings];
}

function placeOf({ owner = "", place = "" }: Pick<Misfit, "owner" | "place">, book: Book): Place {
  const [, file, line, column] = /^(.*):(\d+):(\d+)$/.exec(place) ?? [];
  return book.definitions.get(owner)?.place ?? (file ? { file, line: Number(line), column: Number(column) } : SETTINGS);
}

function wordsFor({ kind, names = [] }: Misfit, subject: string, pdf: string): [fact: string, fix: string] {
  const leftOver = listOf(names.map(quoted));
  const skip = pdf === "booklet-folded.pdf" ? " Or leave the folded booklet out with --only." : "";
  if (kind === "wide")
    return [
      `${subject} is too wide to be read on a page of ${pdf}.`,
      `Give it fewer columns, or split it in two.${skip}`,
    ];
  if (kind === "tall")
    return [
      `${subject} has a part that is taller than a page of ${pdf}.`,
      `Shorten its longest entry or note, or move that text to a chapter.${skip}`,
    ];
  if (kind === "panel")
    return [
      `This panel is too full: at 7.5 pt, the smallest type, there is no room for ${leftOver}.`,
      "Move some of it to another panel, or use larger paper.",
    ];
  if (kind === "plate")
    return [
      `The chart's row ${leftOver} doesn't fit a page of ${pdf}.`,
      `Give it fewer entries, or shorter names.${skip}`,
    ];
  return ["A picture here can't be shown.", "Check that the file opens, and save it again as PNG, JPEG or SVG."];
}

/** A warning at the first use of each character that would print as an empty box. */
export function missingCharacterWarnings(characters: ReadonlySet<string>, project: Files): Problem[] {
  if (!characters.size) return [];
  const files = inputFiles(project, ["content", tablesFolder(project)], []);
  const texts = files
    .filter((file) => /\.(ya?ml|json|[ct]sv|md|txt)$/i.test(file))
    .map((file) => ({ file, text: decodeUnicode(readInside(project, file, []) ?? new Uint8Array()) }));
  const byFile = new Map<string, { place: Place; found: string[] }>();
  for (const character of characters) {
    const { file, text } = texts.find(({ text }) => text.includes(character)) ?? {
      file: files[0] ?? SETTINGS.file,
      text: character,
    };
    if (!byFile.has(file)) byFile.set(file, { place: placesIn(file, text)(text.indexOf(character)), found: [] });
    byFile
      .get(file)!
      .found.push(`${character} (U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")})`);
  }
  const fix = "It prints as an empty box. Install a font that has it, or name one in a stylesheet.";
  return [...byFile.values()].map(({ place, found }) =>
    warning(place, "missing-character", `No font has ${listOf(found, "or")}.`, fix),
  );
}
