/** Lines that start with their rolls: the items of a list, a sentence that runs on, or lines in a box. */

import type { Framed, Scene } from "../shape/block.ts";
import { type Cell, columnOf, joined, madeOf, parted, type Row, spansOf } from "../shape/cells.ts";
import { dieNearby, lastRollIn, usualDieOf } from "../shape/die.ts";
import { dieIn, RANDOM, STEPS } from "../shape/headers.ts";
import { canStart, follows, isChain, isWide, joinUp } from "../shape/spans.ts";
import { byRanges } from "./grids.ts";
import { lineOf, numberedRun } from "./pasted.ts";
import type { Proposal } from "./pick.ts";
import { spansIn } from "./splits.ts";

/** The items of a list, if each starts with its roll. Markdown counts them itself, so authors number them all 1. */
export function numberedItems({ kind, lines, bulleted, isRolled }: Scene): Framed | undefined {
  const body = kind === "list" ? lines.map((line) => parted(line)!) : [];
  if (!body[1] || !body.every((row) => row?.[1].text)) return undefined;
  const spans = spansOf(columnOf(body, 0));
  if (!isChain(spans) && (isRolled || (bulleted && !spans.some(isWide)))) return undefined;
  const isUncounted = spans.every(({ high }) => high === 1);
  return { rolls: [0], body: isUncounted ? body.map(([one, text], at) => [madeOf(`${at + 1}`, [one]), text]) : body };
}

/** Counts agree with their nouns, as in "1 ogre" and "2 wolves", and no mark sets them off. */
export function areCounts(lines: readonly Cell[]): boolean {
  const counted = lines.filter(({ text }) => /^\d+ \p{L}/u.test(text));
  const isMany = ({ bare }: Cell): boolean => /^\d+ (?:\S+ )?(?:\S+[^su'’ ]s|\S*men|\S+folk)\b/.test(bare);
  const agree = counted.filter((cell) => cell.text.startsWith("1 ") !== isMany(cell));
  return agree.some(isMany) && agree.length >= 0.75 * counted.length && counted.length > lines.length / 2;
}

export function numbered(scene: Scene): Proposal | undefined {
  const [table, { heading, intro, isRolled, isAll, lines }] = [scene.run ?? numberedItems(scene), scene];
  const spans = table && String(table.rolls) === "0" ? spansIn(table) : [];
  if (!table || !spans[0] || (!isRolled && !canStart(spans[0]))) return undefined;
  const [texts, fillsDie, joinsUp] = [columnOf(table.body, 1), usualDieOf(spans), isChain(spans)];
  // Numbered headings and paragraphs are more often chapters and rooms.
  const [isLoose, near] = [scene.kind !== "list", `${heading}\n${intro.slice(-120)}`];
  const trueRanges = spans.some(isWide) && (fillsDie || (joinsUp && !isLoose));
  const dieNamed = dieNearby(spans, `${heading}\n${isLoose ? lastRollIn(intro) : intro}`);
  const named = { trueRanges, dieNamed, headerSays: table.header || /^1?d[\d%]+ /i.test(heading) };
  if (isRolled) {
    const [rises, isCounted] = [joinUp(spans) || !joinsUp, areCounts(lines)];
    const labelled = rises && !lines.every(({ text }) => /^(?:\d+ \p{Ll}|\D)/u.test(text));
    const looks = { labelled, marked: labelled && !isCounted, long: rises && spans[5] && !isCounted, fillsDie };
    return byRanges(spans, scene, { ...named, ...looks, joinsUp: rises, joinsUpSorted: !rises }, [table]);
  }
  const [mayBe, isOfDie] = [joinsUp && !STEPS.test(/:\W*$/.test(near) ? near : heading), fillsDie && spans[3]];
  const isAlone = isLoose ? isAll && isOfDie && spans[5] : scene.isAlone || (isAll && !intro);
  const isTold = /\b(?:roll|random|table\b(?! of))/i.test(intro.slice(-120)) || (isLoose && RANDOM.test(heading));
  const evidence = {
    linkable: joinsUp && scene.id,
    toldToRoll: mayBe && isOfDie && isTold,
    alone: joinsUp && isAlone && (!STEPS.test(heading) || /\b(?:table|random)/i.test(heading)),
    long: mayBe && fillsDie && spans[19] && !isLoose,
    // Names, unlike steps, are short and end in no full stop.
    shortNames: mayBe && isOfDie && heading && texts.every(({ bare }) => /^.{0,40}[^.:]$/.test(bare)),
    hint: mayBe && spans[3] && (isLoose ? fillsDie && (spans[5] || isAll) : fillsDie || RANDOM.test(near)),
  };
  // Scores with their modifiers are looked up, even where the scores were once rolled.
  const areModifiers = texts.every(({ bare }) => /^[-+−–]\d+$|^0$/.test(bare));
  return byRanges(spans, scene, areModifiers ? {} : { ...named, joinsUp, ...evidence }, [table]);
}

/** "Roll d6: 1-2 rain, 3-5 fog, 6 hail". A choice of two, and rolls that come late in a paragraph, are part of a rule. */
function runOn(line: Cell, heading: string): Framed | undefined {
  if (!dieIn(`${heading} ${line.text.slice(0, 60)}`)) return undefined;
  const [lead, body] = [[] as Cell[], [] as Row[]];
  // In "(1) 2 elk; (2) 1 hag", the brackets tell the rolls from the counts.
  const marksOf = ([range]: Row): string => range!.sources![0]!.text.replace(/ .*|[^*_()[\].:]/g, "");
  for (const words of line.text.slice(0, 4000).split(/ (?=[*_([]*\d)/)) {
    const [piece, last] = [madeOf(words, [line]), body.at(-1)];
    const row = parted(piece);
    const isDue = row && last?.[1]!.text && follows(last[0]!.span!, row[0].span!) && marksOf(row) === marksOf(last);
    if (isDue) last[1] = madeOf(last[1]!.text.replace(/[,;]$/, ""), [line]);
    if (isDue || (row && !last && canStart(row[0].span!))) body.push(row);
    else if (last) last[1] = joined([last[1]!, piece]);
    else lead.push(piece);
  }
  const [notes, spans] = [lead[0] ? [joined(lead)] : [], spansOf(columnOf(body, 0))];
  const isEarly = !notes[0]?.text[60] && !line.text[4000] && spans[/ 1\. /.test(line.text) ? 1 : 2];
  return isEarly && dieNearby(spans, `${heading}\n${notes[0]?.text}`) ? { notes, body, rolls: [0] } : undefined;
}

/** Numbered lines in a code fence or a box. */
function boxed(cells: readonly Cell[], words: string): Framed | undefined {
  const typed = cells.filter(({ text }) => /[\p{L}\d]/u.test(text));
  const lines = typed.map((cell) => lineOf(madeOf(cell.text.replace(/[|─-╿]+/g, " "), [cell])));
  const start = lines.findIndex((line) => line.range);
  const run = numberedRun(lines, start);
  const spans = run ? spansIn(run) : [];
  const fits = dieNearby(spans, `${words}\n${typed[start - 1]?.bare}`) ?? (spans.some(isWide) && usualDieOf(spans));
  const notes = lines.filter((_, at) => at < start || at >= (run?.end ?? 0)).map(({ whole }) => whole);
  return fits ? { ...run!, notes, spare: [...cells] } : undefined;
}

/** Rolls in a sentence or a box may be only an example, so they are a table only if the file has nothing else. */
export function aside(scene: Scene): Proposal | undefined {
  const { kind, lines, heading, intro, isAll } = scene;
  if (scene.run || !lines[0]) return undefined;
  const isBox = kind === "code" || /^[┌╔│║]/.test(lines[0].text);
  const runs =
    isBox || lines[20] ? [] : (kind === "list" ? lines : [joined(lines)]).map((line) => runOn(line, heading));
  const table = isBox ? boxed(lines, `${heading}\n${intro}`) : runs.find(Boolean);
  if (runs[1]) table?.notes!.push(...lines.filter((_, at) => runs[at] !== table));
  const alone = isAll && !runs[1] && !(isBox && (intro || heading.endsWith(":")));
  return table && byRanges(spansIn(table), scene, { joinsUp: true, hint: true, alone }, [table]);
}
