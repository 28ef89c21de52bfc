/** Plain text has no marks, so its blocks are found by their numbers and their gaps. */

import { basename, extname } from "pathe";
import { quoted } from "../../problems/phrases.ts";
import { type Problem, startOf } from "../../problems/problem.ts";
import { ambiguity } from "../ambiguity.ts";
import { isDieLine, lineOf, type LineRun, numberedRun, type TextLine } from "../layouts/pasted.ts";
import { columnsRun, trailingRun } from "../layouts/runs.ts";
import type { SourceBlock, SourceFile } from "../shape/block.ts";
import { type Cell, cellOf, cutBefore, joined, madeOf, placeIn, type Row, spansOf } from "../shape/cells.ts";
import { dieOfList, dieToRoll } from "../shape/die.ts";
import { dieIn, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { isYes, type KeyLines, keysIn } from "../shape/key-lines.ts";
import { isChain } from "../shape/spans.ts";
import { fromCsv, separatorOf } from "./csv.ts";
import { isRule } from "./markdown-blocks.ts";
import { fromMarkdown } from "./markdown.ts";
import { isAboutTheRest } from "./sheets.ts";

/** A range as Chinese and Japanese keyboards type it. */
const FULL_WIDTH = /^[\d０-９]{1,4}(?:[-－～〜][\d０-９]{1,4})?[：．）]|^[０-９]{1,4}(?:[-－～〜][０-９]{1,4})?(?=\s)/;

/** Reads a .txt file: cells saved from a spreadsheet, tables pasted from a PDF, plain lists, or only prose. */
export async function fromText(file: string, text: string): Promise<SourceFile> {
  const written = text.split("\n");
  if (written.slice(0, 500).some(isRule) || /^\s*---\n\w+:/.test(text) || /%%|\[!secret/i.test(text)) {
    const note = await fromMarkdown(file, text);
    if (note.blocks.some((block) => block.rows || block.secret)) return note;
    const plain = fromPlain(file, note.plain!);
    return {
      ...plain,
      secret: note.secret || plain.secret,
      title: note.title,
      problems: [...note.problems, ...plain.problems],
    };
  }
  const sample = written.slice(0, 200).filter((line) => line.trim() && !/^[a-z_]+: /.test(line));
  const share = (pattern: RegExp): number => sample.filter((line) => pattern.test(line)).length / sample.length;
  const isDelimited = share(/\S\t+\S/) >= 0.8 || share(/^"?[\d–-]+"?[;|,](?! ?\d+\b[^;|,]*$)|[;|,]\d+%?$/) >= 0.6;
  return isDelimited && separatorOf(text)
    ? fromCsv(file, text)
    : fromPlain(
        file,
        written.map((line, at) => ({ text: line, place: { ...startOf(file), line: at + 1 } })),
      );
}

export function fromPlain(file: string, source: readonly Pick<Cell, "text" | "place">[]): SourceFile {
  const problems: Problem[] = [];
  const keysAbove = new Map<Cell, KeyLines>();
  let [keys, afterGap, secret]: [KeyLines | undefined, boolean, boolean] = [undefined, false, false];
  const found = source.flatMap(({ text, place }): TextLine[] => {
    afterGap ||= !text.trim();
    if (/^[\s=_*–—-]*$|^```/.test(text)) return [];
    const words = text
      .trim()
      .replace(/^[-*•·▪◦] +/, "")
      .replace(FULL_WIDTH, (range) => `${range.normalize("NFKC").replace("〜", "-")} `);
    const whole = Object.assign(cellOf(words, placeIn(place, text.search(/\S/), text.trim().length)), { afterGap });
    const own = keysIn([whole], place.line < 6, problems);
    if (own) [keys, secret] = [{ ...keys, ...own }, secret || Boolean(isYes(own.secret))];
    if (own) return [];
    if (keys) keysAbove.set(whole, keys);
    const line = {
      ...lineOf(whole),
      isProse: isYes(keys?.prose),
      aligned: /\S(?:\s\s|\t)\s*\S/.test(words) ? words.split(/\s{2,}|\t/) : undefined,
    };
    [keys, afterGap] = [undefined, false];
    return [line];
  });
  const lines = pairColumns(found);
  const blocks: SourceBlock[] = [];
  const add = (kind: SourceBlock["kind"], all: readonly TextLine[], more: Partial<SourceBlock> = {}): void => {
    const cells = all.map(({ whole }) => whole);
    const keys: KeyLines = Object.assign({}, ...cells.map((cell) => keysAbove.get(cell)));
    blocks.push({
      kind,
      lines: cells,
      markdown: cells.map(({ text }) => text).join("\n"),
      place: cells[0]!.place,
      keys,
      ...more,
    });
  };
  const paragraphsOf = (all: TextLine[]): TextLine[][] =>
    cutBefore(all, ({ whole }) => whole.afterGap || keysAbove.has(whole));

  /** Between tables, a short first line over lines that don't wrap is a list's title. It may stand apart from them. */
  function addBetween(all: TextLine[]): void {
    let apart: TextLine[] = [];
    paragraphsOf(all).forEach((paragraph, index, paragraphs) => {
      const own = [...apart, ...paragraph];
      apart =
        !own[1] && isTitledList([...own, ...(paragraphs[index + 1] ?? [])]) && !isDieLine(paragraphs[index + 1]![0])
          ? own
          : [];
      const [title, ...items] = own.map(({ whole }) => whole);
      const die = items[0] && !/: \S/.test(title!.bare) && dieToRoll("", `${title!.bare} `);
      const isListed = die ? dieOfList(items.length, die.notation) : isTitledList(own);
      if (!apart[0]) add(isListed ? "list" : "paragraph", own, isListed || die ? { title, lines: items } : {});
    });
  }

  let waiting: TextLine[] = [];
  for (let at = 0; at < lines.length && !isAboutTheRest(basename(file, extname(file)));) {
    const hasDie = Boolean(keysAbove.get(lines[at]!.whole)?.die);
    const run =
      trailingRun(lines, at) ??
      (lines[at]!.range || /^[–—]/.test(lines[at]!.whole.text)
        ? (columnsRun(lines, at) ?? numberedRun(lines, at, hasDie))
        : undefined);
    if (!run) {
      waiting.push(lines[at++]!);
      continue;
    }
    const [above, own] = [[...waiting], lines.slice(at, run.end)];
    const title = takeTop(waiting, run);
    addBetween(waiting);
    add("list", [...above.slice(waiting.length), ...own], {
      lines: own.map(({ whole }) => whole),
      title,
      run,
      isRolled: true,
    });
    const [entry, prose] = [
      { label: "the end of the last entry", keyLine: "prose: false" },
      { label: "prose", keyLine: "prose: true" },
    ];
    if (run.doubt)
      problems.push(
        ambiguity(run.doubt.place, { ...entry, label: `${entry.label} (${quoted(run.doubt.bare)})` }, prose),
      );
    [at, waiting] = [run.end, []];
  }
  if (isAboutTheRest(basename(file, extname(file)))) for (const own of paragraphsOf(lines)) add("paragraph", own);
  else if (blocks.length || !isList(waiting)) addBetween(waiting);
  else
    for (const own of cutBefore(
      waiting,
      ({ whole }, at) =>
        keysAbove.has(whole) ||
        (waiting[at - 1] &&
          whole.afterGap &&
          waiting.slice(0, at).findLast((line) => line.whole.afterGap || line.isProse)?.isProse),
    ))
      add("list", own, { isRolled: true });
  return { file, blocks, secret, problems };
}

/** A PDF may give a whole column of ranges, then the column of text. This puts each text back beside its range. */
function pairColumns(lines: readonly TextLine[]): TextLine[] {
  const paired: TextLine[] = [];
  for (let at = 0; at < lines.length;) {
    let count = 0;
    while (lines[at + count]?.range && !lines[at + count]!.rest.text) count++;
    const [ranges, texts] = [lines.slice(at, at + Math.max(1, count)), lines.slice(at + count, at + 2 * count)];
    const isPaired =
      count > 1 &&
      texts.length === count &&
      texts.every((line) => line.rest.text) &&
      isChain(spansOf(ranges.map((line) => line.range!)));
    ranges.forEach((line, index) => paired.push(isPaired ? { ...line, rest: texts[index]!.whole } : line));
    at += isPaired ? 2 * count : ranges.length;
  }
  return paired;
}

/** Takes a table's header, description and title off the end of the lines above it, and gives the title. */
function takeTop(waiting: TextLine[], run: LineRun): Cell | undefined {
  const isShort = (line: TextLine | undefined): boolean =>
    line !== undefined && line.whole.bare.length <= 80 && !/[^.]\.$/.test(line.whole.bare);
  const width = run.body[0]!.length;
  // Roll Table Importer's files describe a table on a line that starts so.
  if (waiting[1] && waiting.at(-1)!.whole.text.startsWith("### "))
    run.notes = waiting.splice(-1).map(({ whole }) => madeOf(whole.text.slice(4).replaceAll("\\n", " "), [whole]));
  const last = waiting.at(-1);
  const names = [last?.aligned, last?.whole.bare.match(/\S+(?: \(\S+\))?/g)]
    .find((words) => words?.length === width)
    ?.map((word): Cell => madeOf(word, [last!.whole]));
  // Two words over two columns are more often a title.
  if (
    names &&
    !run.tallies &&
    (width > 2 ||
      (!isDieLine(last) && names.some(namesRoll) && names.every(meaningOf)) ||
      (run.rolls![0] && names.some(namesRoll)))
  )
    [run.header] = [names, waiting.pop()];
  // A PDF may put each cell of the header on a line of its own.
  const size =
    run.header || width > 2 || run.rolls?.[0] !== 0
      ? 0
      : isDieLine(last) || isDieLine(waiting.at(-1))
        ? 1
        : isDieLine(waiting.at(-2)) && !withoutDie(waiting.at(-2)!.whole.bare) && isShort(last)
          ? 2
          : 0;
  const header = size ? joined(waiting.splice(-size).map(({ whole }) => whole)) : undefined;
  const heading = header && madeOf(withoutDie(header.bare).replace(/^roll(?: an?)?$/i, ""), [header]);
  const isOwnTitle = heading?.text && !meaningOf(heading);
  const title =
    isShort(waiting.at(-1)) && (!isOwnTitle || !waiting[1] || waiting.at(-1)!.whole.afterGap)
      ? waiting.pop()!.whole
      : undefined;
  if (header)
    run.header = [
      madeOf(/[+-] ?\p{L}{2}/u.test(header.bare) ? header.bare : dieIn(header.bare)!.notation, [header]),
      title ? heading! : madeOf("", [header]),
    ] as Row;
  return title ?? (heading?.text ? heading : undefined);
}

/** A short first line over three or more others that don't wrap as prose does. */
function isTitledList([title, ...items]: readonly TextLine[]): boolean {
  // In a narrow column, short lines wrap too.
  const wraps = /^\p{Lu}/u.test(items[0]?.whole.bare ?? "") && items.some((line) => /^\p{Ll}/u.test(line.whole.bare));
  return items.length > 2 && !wraps && /^[^\p{Ll}][^.!,]{0,39}$/u.test(title!.whole.bare) && isList(items);
}

/** Prose wraps in the middle of a sentence, or comes in long paragraphs. */
function isList(lines: readonly TextLine[]): boolean {
  const texts = lines.map(({ whole }) => whole.text);
  if (!texts[1] || dieToRoll("", `${texts[0]} `) || isDieLine(lines[0])) return texts.length > 1;
  const wraps = texts.filter(
    (text, at) => /^\p{Ll}/u.test(text) && /^.{50}.*[^.!?]$/.test(texts[at - 1] ?? "") && /^\p{Lu}/u.test(texts[0]!),
  );
  const paragraphs = texts.filter((text, at) => (!at || lines[at]!.whole.afterGap) && /[.!?:]$/.test(text));
  const long = paragraphs.filter((text) => text.length > 200);
  return (
    wraps.length < texts.length / 5 &&
    (paragraphs.length < texts.length / 2 || texts.length > 3) &&
    long.length < texts.length / 3
  );
}
