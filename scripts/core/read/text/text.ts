import { basename, extname } from "pathe";
import { quoted } from "../../problems/phrases.ts";
import { type Problem, startOf } from "../../problems/problem.ts";
import { readCsv, separatorOf } from "../csv.ts";
import { dieOfList, dieToRoll } from "../grid/die.ts";
import { cellOf, cutAt, type Grid, type Row } from "../grid/grid.ts";
import { dieIn, looksLikeHeader, looksLikeTitle, meaningOf, namesRoll, withoutDie } from "../grid/headers.ts";
import { RANDOM, STEPS } from "../grid/purposes.ts";
import { readGrid } from "../grid/tables.ts";
import { isRule } from "../markdown/blocks.ts";
import { readMarkdown } from "../markdown/markdown.ts";
import { notRolled } from "../not-rolled.ts";
import type { Reading } from "../reading.ts";
import { commaRows, missedRunOn, type Paragraph } from "../run-on.ts";
import { isAboutTheRest } from "../sheets.ts";
import { readRollColumns } from "./columns.ts";
import { type Line, linesOf, pairColumns } from "./lines.ts";
import { isDieLine, readEntries, startsTable } from "./pasted.ts";
import { readTrailingOdds } from "./trailing.ts";

/** Roll Table Importer's files describe a table on a line that starts so. */
const DESCRIPTION = /^### /;

/** Reads a .txt file: cells saved from a spreadsheet, tables pasted from a PDF, a plain list, or only prose. */
export async function readText(file: string, text: string): Promise<Reading> {
  if (text.split("\n", 500).some(isRule)) return readMarkdown(file, text);
  if (isAboutTheRest(basename(file, extname(file))))
    return { parts: text.trim() ? [{ markdown: text.trim(), place: startOf(file) }] : [], problems: [] };
  if (isDelimited(text)) return readCsv(file, text);
  const lines = pairColumns(linesOf(file, text));
  const reading: Reading = { parts: [], problems: [] };
  let waiting: Line[] = [];
  for (let at = 0; at < lines.length;) {
    const trailing = readTrailingOdds(lines, at);
    const wide = trailing ?? (waiting.at(-1)?.range ? undefined : readRollColumns(lines, at));
    if (wide) {
      const [first] = wide.rows as [Row];
      const header = trailing?.headed ? [] : takeColumnNames(waiting, first.length);
      const { title, intro } = takeTop(waiting);
      addBetween(reading, waiting);
      addTable(reading, {
        rows: [...header, ...wide.rows],
        place: lines[at]!.whole.place,
        title,
        intro: intro.join("\n"),
      });
      [at, waiting] = [wide.end, []];
      continue;
    }
    if (!startsTable(lines, at)) {
      waiting.push(lines[at++]!);
      continue;
    }
    const { above, title, intro } = takeTop(waiting);
    const { rows, end } = readEntries(lines, at, intro.at(-1) ?? "");
    addBetween(reading, waiting);
    addTable(reading, { rows: [...above, ...rows], place: rows[0]![0]!.place, title, intro: intro.join("\n") });
    [at, waiting] = [end, []];
  }
  if (!reading.parts.length && !reading.problems.length && isList(waiting)) addLists(reading, waiting);
  else addBetween(reading, waiting);
  return reading;
}

function isDelimited(text: string): boolean {
  const lines = text.split("\n", 200).filter((line) => line.trim());
  const share = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length / lines.length;
  return (
    (share(/\S\t+\S/) >= 0.8 || share(/^"?[\d–-]+"?[;|,](?! ?\d+\b[^;|,]*$)|[;|,]\d+%?$/) >= 0.6) &&
    separatorOf(text) !== undefined
  );
}

/** Takes a header with a word for each column, such as "Day Night Encounter", off the end of the lines above a table. */
function takeColumnNames(waiting: Line[], width: number): Row[] {
  const line = waiting.at(-1);
  const words = [line?.aligned, line?.whole.bare.split(" ")].find((cells) => cells?.length === width);
  // Two words over two columns are more often a title.
  if (!words || (width === 2 && !words.some((word) => namesRoll(cellOf(word, line!.whole.place))))) return [];
  const { place } = waiting.pop()!.whole;
  return [words.map((word) => cellOf(word, place))];
}

/** Takes a table's title, header and description off the end of the lines above it. */
function takeTop(waiting: Line[]): { above: Row[]; title?: string; intro: string[] } {
  const isShort = (line: Line | undefined): boolean =>
    line !== undefined && line.whole.bare.length <= 80 && !/[^.]\.$/.test(line.whole.bare);
  const notes = DESCRIPTION.test(waiting.at(-1)?.whole.text ?? "") ? [waiting.pop()!.whole] : [];
  // A PDF may put each cell of the header on a line of its own.
  const size = isDieLine(waiting.at(-1))
    ? 1
    : isDieLine(waiting.at(-2)) && !withoutDie(waiting.at(-2)!.whole.bare) && isShort(waiting.at(-1))
      ? 2
      : 0;
  const header = waiting.splice(waiting.length - size).map((line) => line.whole);
  const words = header.map((cell) => cell.bare).join(" ");
  const heading = withoutDie(words).replace(/^roll(?: an?)?$/i, "");
  const isOwnTitle = heading && !meaningOf(cellOf(heading, startOf("")));
  const titleLine =
    isShort(waiting.at(-1)) && (!isOwnTitle || waiting.length === 1 || waiting.at(-1)!.afterEmpty)
      ? waiting.pop()
      : undefined;
  const title = titleLine?.whole.bare.replace(/^#+ |:$/g, "") ?? (heading || undefined);
  const place = (header[0] ?? notes[0])?.place;
  const above = place
    ? [[cellOf(dieIn(words)?.notation ?? "Roll", place), cellOf(titleLine && heading ? heading : "Name", place)]]
    : [];
  const described = notes.flatMap((note) => [
    [cellOf(title ?? "", note.place)],
    [cellOf(note.text.replace(DESCRIPTION, "").replaceAll("\\n", " "), note.place)],
  ]);
  return {
    above: [...(title ? described : []), ...above],
    title,
    intro: [waiting.at(-1)?.whole.bare ?? "", title ?? "", ...(words ? [words] : [])],
  };
}

function addTable(reading: Reading, grid: Grid): void {
  const { drafts, problems } = readGrid(grid);
  for (const draft of drafts) reading.parts.push(draft);
  for (const problem of problems) reading.problems.push(problem);
}

/** A short first line over three or more others that don't wrap as prose does, and are not steps. */
function isTitledList([title, ...items]: readonly Line[]): boolean {
  const words = title?.whole.bare ?? "";
  // In a narrow column, short lines wrap too.
  const wraps = /^\p{Lu}/u.test(items[0]?.whole.bare ?? "") && items.some((line) => /^\p{Ll}/u.test(line.whole.bare));
  return items.length > 2 && !wraps && /^[^\p{Ll}][^.!,]{0,39}$/u.test(words) && !STEPS.test(words) && isList(items);
}

/** What lies between tables is prose, except a list whose title has a die that it fills, or says that it is rolled. */
function addBetween(reading: Reading, lines: readonly Line[]): void {
  let prose: Line[] = [];
  const paragraphs = cutAt(
    lines,
    [...lines.keys()].filter((index) => lines[index]!.afterEmpty),
  );
  for (const [index, paragraph] of paragraphs.entries()) {
    const [title, ...items] = paragraph;
    if (!title) continue;
    const { bare, place } = title.whole;
    const die = dieToRoll("", `${bare} `);
    const isRolled = die
      ? items.length > 1 && dieOfList(items.length, die.notation)
      : isTitledList(paragraph) && (RANDOM.test(bare) || looksLikeTitle(title.whole));
    const rows = isRolled ? items.map((line) => [line.whole]) : die && items[0] && commaRows(paragraphOf(items, bare));
    if (rows) {
      addProse(reading, prose);
      addTable(reading, {
        rows,
        place,
        title: withoutDie(bare.replace(/^#+ /, "")) || undefined,
        intro: bare,
        headed: false,
      });
      prose = [];
    } else {
      for (const line of paragraph) prose.push(line);
      // A title may stand apart from its list.
      const above = paragraphs[index - 1]?.length === 1 ? paragraphs[index - 1]! : [];
      reading.problems.push(...missedLines(paragraph, above, Boolean(die)));
    }
  }
  addProse(reading, prose);
}

function paragraphOf(lines: readonly Line[], title: string = ""): Paragraph {
  return { text: lines.map(({ whole }) => whole.text).join(" "), title, place: lines[0]!.whole.place };
}

/** The warning for a paragraph that stays prose although it may be a list, or entries that run on. */
function missedLines(paragraph: readonly Line[], above: readonly Line[], opensWithDie: boolean): Problem[] {
  const { bare } = paragraph[0]!.whole;
  const title = [[...above, ...paragraph], paragraph].find(isTitledList)?.[0]!.whole;
  if (title && !STEPS.test(bare))
    return [notRolled(title.place, `The list under ${quoted(title.bare)}`, "number its lines")];
  const isTitled = opensWithDie && paragraph.length > 1 && !/: \S/.test(bare);
  return missedRunOn(isTitled ? paragraphOf(paragraph.slice(1), bare) : paragraphOf(paragraph, above[0]?.whole.bare));
}

function addProse(reading: Reading, lines: readonly Line[]): void {
  const markdown = lines
    .map((line) => (line.afterEmpty ? "\n" : "") + line.whole.text)
    .join("\n")
    .trim();
  if (markdown) reading.parts.push({ markdown, place: lines[0]!.whole.place });
}

/** Prose wraps in the middle of a sentence, or comes in long paragraphs. */
function isList(lines: readonly Line[]): boolean {
  if (isDieLine(lines[0])) return lines.length > 1;
  const wraps = lines.filter(
    (line, index) =>
      index > 0 &&
      /^\p{Ll}/u.test(line.whole.text) &&
      /^.{50}.*[^.!?]$/.test(lines[index - 1]!.whole.text) &&
      /^\p{Lu}/u.test(lines[0]!.whole.text),
  );
  const paragraphs = lines.filter((line, index) => (line.afterEmpty || index === 0) && /[.!?:]$/.test(line.whole.text));
  return (
    lines.length > 1 &&
    wraps.length < lines.length / 5 &&
    !(paragraphs.length >= lines.length / 2 && lines.length < 4) &&
    paragraphs.filter((line) => line.whole.text.length > 200).length < lines.length / 3
  );
}

/** A list starts at the top, and at each title after an empty line. A title has a die or a colon, or stands apart. */
function addLists(reading: Reading, lines: readonly Line[]): void {
  const isSpaced = lines.filter((line) => line.afterEmpty).length > lines.length / 2;
  const isMarked = (line: Line): boolean => /^d[\d%]+(?: |$)|^#+ |:$/i.test(line.whole.bare);
  const isTitle = (line: Line, index: number): boolean =>
    index === 0
      ? isMarked(line) ||
        looksLikeHeader([line.whole]) ||
        looksLikeTitle(line.whole) ||
        (!isSpaced && lines[1]!.afterEmpty)
      : line.afterEmpty && isMarked(line);
  const starts = [...lines.keys()].filter((index) => index === 0 || isTitle(lines[index]!, index));
  starts.forEach((start, index) => {
    const [first, ...rest] = lines.slice(start, starts[index + 1]).map((line) => line.whole);
    const words = isTitle(lines[start]!, start) ? first!.bare.replace(/^#+ |:$/g, "") : undefined;
    const rows = (words === undefined ? [first!, ...rest] : rest).map((cell) => [cell]);
    addTable(reading, {
      rows,
      place: first!.place,
      title: withoutDie(words ?? "") || undefined,
      intro: words,
      headed: false,
    });
  });
}
