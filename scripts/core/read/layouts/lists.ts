/** The layouts of lines: lists, paragraphs and code. */

import { basename, extname } from "pathe";
import { quoted } from "../../problems/phrases.ts";
import { slug } from "../../text/slug.ts";
import type { Framed } from "../shape/block.ts";
import { type Cell, columnOf, cutBefore, isStrong, joined, madeOf, parted, type Row, spansOf } from "../shape/cells.ts";
import { dieNearby, dieOfList, dieToRoll, usualDieOf } from "../shape/die.ts";
import { isPlural, looksLikeHeader, looksLikeTitle, RANDOM, STEPS } from "../shape/headers.ts";
import { canStart, follows, isChain, isWide } from "../shape/spans.ts";
import { byRanges, dieOfRows } from "./grids.ts";
import { cutAtRoll, lineOf, numberedRun } from "./pasted.ts";
import type { LayoutRule, Scene } from "./pick.ts";
import { columnsRun, trailingRun } from "./runs.ts";
import { spansIn } from "./splits.ts";

const wordsAbove = ({ heading, intro }: Scene): string => `${heading}\n${intro}`;
const asRows = (cells: readonly Cell[]): Row[] => cells.map((cell) => [cell]);

/** The entries of a list, or of a sheet's only column. */
function itemsOf({ kind, lines, rows, headed, isRolled }: Scene): Cell[] {
  if (kind === "list") return lines;
  return rows && isRolled && !headed && !rows[0]![1] ? columnOf(rows, 0) : [];
}

/** The items of a list, if each starts with its roll. A list within an item is a table if the item names its die. */
function numberedItems({ kind, lines, bulleted }: Scene): Framed | undefined {
  const body = kind === "list" ? lines.map((line) => parted(line)!) : [];
  if (!body[1] || !body.every((row) => row?.[1].text)) return undefined;
  const spans = spansOf(columnOf(body, 0));
  if (bulleted && !isChain(spans) && !spans.some(isWide)) return undefined;
  // Markdown counts the items itself, so authors number them all 1.
  const isUncounted = spans.every(({ high }) => high === 1);
  return { rolls: [0], body: isUncounted ? body.map(([one, text], at) => [madeOf(`${at + 1}`, [one]), text]) : body };
}

const numbered: LayoutRule = (scene) => {
  const table = scene.run ?? numberedItems(scene);
  const spans = table ? spansIn(table) : [];
  if (!table || !spans.length || table.rolls![0] || table.rolls![1]) return undefined;
  const { heading, intro, isRolled, isAlone, isAll } = scene;
  const [texts, fillsDie, joinsUp] = [columnOf(table.body, 1), usualDieOf(spans), isChain(spans)];
  if (!isRolled && !canStart(spans[0]!)) return undefined;
  // Numbered headings and paragraphs are more often chapters and rooms.
  const isLoose = scene.kind !== "list";
  const [near, isOfDie] = [intro.slice(-120), joinsUp && fillsDie && spans.length > 3];
  const isSteps = STEPS.test(`${heading}\n${near}`);
  const evidence = {
    joinsUp: joinsUp || isRolled,
    fillsDie: isRolled && fillsDie,
    long: isRolled && spans.length > 5,
    marked: isRolled && !scene.lines.every(({ text }) => /^(?:\d+ \p{Ll}|\D)/u.test(text)),
    trueRanges: spans.some(isWide) && (joinsUp || fillsDie) && (!isLoose || fillsDie),
    headerSays: table.header || /^1?d[\d%]+ /i.test(heading),
    dieNamed: dieNearby(spans, isLoose ? `${dieToRoll(intro, heading)?.notation}\n${heading}` : wordsAbove(scene)),
    linkable: joinsUp && scene.id,
    toldToRoll:
      isOfDie && !isSteps && (/\b(?:roll|random|table\b(?! of))/i.test(near) || (isLoose && RANDOM.test(heading))),
    alone:
      joinsUp &&
      !isRolled &&
      (isLoose ? isAll && isOfDie && spans[5] : isAlone || isAll) &&
      (!STEPS.test(heading) || /\b(?:table|random)/i.test(heading)),
    // Names, unlike steps, are short and end in no full stop.
    shortNames:
      isOfDie &&
      !isRolled &&
      heading &&
      !STEPS.test(wordsAbove(scene)) &&
      texts.every(({ bare }) => /^.{0,40}[^.:]$/.test(bare)),
    hint:
      joinsUp &&
      !isRolled &&
      !isSteps &&
      spans[3] &&
      spans[0]!.low === 1 &&
      ((fillsDie && spans[5]) || (!isLoose && RANDOM.test(`${heading}\n${near}`))),
  };
  // Scores with their modifiers are looked up, even where the scores were once rolled.
  const areScores = !isRolled && texts.every(({ bare }) => /^[-+−–]\d+$|^0$/.test(bare));
  return byRanges(spans, scene, areScores ? {} : evidence, [table]);
};

const oddsOnEachLine: LayoutRule = (scene) => {
  const lines = scene.run ? [] : itemsOf(scene).map(lineOf);
  const found = lines[1] && (trailingRun(lines, 0) ?? columnsRun(lines, 0));
  const table = found?.end === lines.length ? found : scene.run;
  if (!table || String(table.rolls) === "0" || !(table.rolls ?? table.tallies)) return undefined;
  const evidence = { totals100: table.tallies, trueRanges: table.rolls, joinsUp: table.rolls, shapeFits: true };
  return { label: "entries with their odds", keyLine: "prose: false", evidence, tables: () => [table] };
};

/** One entry to a line, all as likely. Numbers in front are then counts, as in "1 ogre" and "2 wolves". */
const plainList: LayoutRule = (scene) => {
  const [items, { heading, isRolled, bulleted, keys, run }] = [itemsOf(scene), scene];
  const table: Framed = { body: asRows(items), header: run?.header?.slice(1), notes: run?.notes };
  const counted = items.flatMap((item) => (run?.rolls || scene.rows ? (parted(item) ?? []) : []));
  const isUnnumbered = !counted.length && (bulleted || !numberedItems(scene));
  if (items.length < (isRolled ? 1 : 2) || (!isRolled && !isUnnumbered && !keys.tallies)) return undefined;
  const isTitled = !isRolled && !bulleted && items[2] && !STEPS.test(heading);
  const isMeasured = ({ bare }: Cell): boolean => /^\d+ (?:[cegps]p|ft|feet|foot|lbs?|miles?)\b/i.test(bare);
  const evidence = {
    plain: true,
    dieNamed: isUnnumbered && dieOfRows(table, scene),
    linkable: isUnnumbered && scene.id,
    headerSays: isTitled && RANDOM.test(heading),
    alone: !isRolled && scene.isAll && !STEPS.test(heading) && !items.some(({ bare }) => /^\[[ x]\] /.test(bare)),
    labelled: !isRolled && scene.isAll,
    // Counts agree with their nouns: one ogre, and two wolves.
    hint:
      isTitled ||
      (counted[3] && !isPlural(counted[1]!) && counted.slice(2).every((cell, at) => !(at % 2) || isPlural(cell))),
    numbers:
      counted.length &&
      (items.some(isMeasured) || items.some((item, at) => at && !parted(item) && items[at - 1]!.bare.length < 16)),
  };
  const label = counted.length ? "a plain list whose numbers are counts" : "a list whose lines are all entries";
  const keyLine = !isRolled ? "prose: false" : counted.length ? "tallies: none" : "header: false";
  return { label, keyLine, sort: "list", evidence, tables: () => [table] };
};

/** The parts of a text that is one run of them, parted by commas or semicolons. */
function commaParts(cells: readonly Cell[]): Row[] {
  const whole = joined(cells);
  const run = whole.text.replace(/\.$/, "");
  if (/[.!?] \p{Lu}|:$/u.test(run)) return [];
  const parts = run.split(run.includes("; ") ? /; (?![^()[\]]{0,99}[)\]])/ : /,(?!\d{3}) ?(?![^()[\]]{0,99}[)\]])/);
  return parts.map((part, at) => [madeOf(parts[at + 1] ? part : part.replace(/^(?:and|or) /, ""), [whole])]);
}

/** Lists that each start with a title: one that has a die or a colon, or that stands apart. */
const titledLists: LayoutRule = (scene) => {
  const items = scene.isRolled && !scene.run ? itemsOf(scene) : [];
  if (!items[1]) return undefined;
  const first = items[0]!;
  const isMarked = (cell: Cell, at: number): boolean =>
    cell.bare.length < 80 &&
    (/^#+ |:$/.test(cell.bare) || ((!at || Boolean(cell.afterGap)) && Boolean(dieToRoll("", `${cell.bare} `))));
  const paragraphs = cutBefore(items, (cell) => cell.afterGap);
  const isGrouped =
    !items.some(isMarked) &&
    paragraphs[1] &&
    paragraphs.every((lines) => lines[2] && /^.{0,40}[^.!?]$/.test(lines[0]!.bare));
  const groups = isGrouped ? paragraphs : cutBefore(items, isMarked);
  const name = slug(basename(first.place.file, extname(first.place.file)));
  const isTitled =
    isMarked(first, 0) ||
    looksLikeHeader([first]) ||
    looksLikeTitle(first) ||
    (slug(first.bare) === name && isPlural(first)) ||
    (isStrong(first) && !isStrong(items[1])) ||
    (items[1].afterGap && paragraphs.length < items.length / 2 + 1);
  const standsOut = ([title, ...rest]: Cell[]): boolean =>
    (isPlural(title!) && (isGrouped || !rest.some(isPlural))) ||
    (/^\p{Lu}/u.test(title!.bare) && rest.every(({ bare }) => /^\p{Ll}/u.test(bare)));
  const evidence = {
    headerSays: isTitled || (!isGrouped && groups[1]),
    standsApart: isGrouped,
    titleLike: isGrouped && groups.every(standsOut),
    hint: !groups[1] && items[3] && standsOut(items),
  };
  const tables = (): Framed[] =>
    groups.map(([title, ...rest], at) => {
      if (!at && groups[1] && !isGrouped && !isTitled) return { body: asRows([title!, ...rest]) };
      const die = dieToRoll("", `${title!.bare} `)?.notation;
      const parts = die && rest[0] && !dieOfList(rest.length, die) ? commaParts(rest) : [];
      const body = die && (dieOfList(parts.length, die) || (!rest[1] && parts[2])) ? parts : asRows(rest);
      const isHeader = looksLikeHeader([title!]) && !groups[1] && scene.rows;
      return isHeader || /^\d?d[\d%]+$/i.test(title!.bare) ? { header: [title!], body } : { title, body };
    });
  const label = groups[1]
    ? `${groups.length} tables, each under its title`
    : `a list under the title ${quoted(first.bare)}`;
  return { label, keyLine: "header: true", evidence, tables };
};

/** Entries parted by commas under their die. A sentence under "Dagger (d4)" may have three commas too. */
const commas: LayoutRule = (scene) => {
  if (scene.kind !== "paragraph") return undefined;
  const [, lead = "", rest] = /^([^.:]{1,80}:[*_]*) (.*)/.exec(scene.lines[0]!.text) ?? [];
  const own = dieToRoll(lead, lead);
  const die = own ?? (scene.intro.length > scene.heading.length + 12 ? undefined : dieToRoll("", scene.heading));
  if (!die && !scene.keys.die) return undefined;
  const body = commaParts(own ? scene.lines.with(0, madeOf(rest!, [scene.lines[0]!])) : scene.lines);
  const fits = dieOfList(body.length, scene.keys.die?.bare ?? die!.notation);
  const areNames = body.length >= 6 && body.every(([part]) => part!.bare.length <= 40);
  if (!areNames && !(fits && body.length > (own ? 3 : 1))) return undefined;
  const tables = (): Framed[] => [{ title: own && madeOf(lead, [scene.lines[0]!]), body }];
  const evidence = { plain: true, hint: true, shortNames: fits && areNames && !own, alone: scene.isAll };
  return { label: `${body.length} entries parted by commas`, keyLine: "prose: false", evidence, tables };
};

/** "Roll d6: 1-2 rain, 3-5 fog, 6 hail". Rolls that come late in a paragraph are an aside in a rule. */
const runOn: LayoutRule = (scene) => {
  if (scene.run || !scene.lines.length || scene.lines.length > 20) return undefined;
  for (const line of scene.kind === "list" ? scene.lines : [joined(scene.lines)]) {
    if (!/\d\D+\d/.test(line.text) || !/\bd?\d*d[\d%]/i.test(`${scene.heading} ${line.text.slice(0, 60)}`)) continue;
    // In "(1) 2 elk; (2) 1 hag", the brackets tell the rolls from the counts.
    const marks = ({ text }: Cell, at: number): string => /^\S*/.exec(text.slice(at))![0].replace(/[^*_()[\].:]/g, "");
    let first = "";
    const [lead, ...row] =
      cutAtRoll(line, (span, at) => at <= 60 && canStart(span) && (first = marks(line, at)) !== undefined) ?? [];
    const body = lead ? [row as Row] : [];
    for (let last; (last = body.at(-1)) && body.length < 100;) {
      const [range, text] = last as [Cell, Cell];
      const [before, ...next] =
        cutAtRoll(text, (span, at) => at && follows(range.span!, span) && marks(text, at) === first) ?? [];
      if (!before) break;
      last[1] = madeOf(before.text.replace(/[,;]$/, ""), [before]);
      body.push(next as Row);
    }
    const spans = spansOf(columnOf(body, 0));
    if (spans.length < (scene.kind === "list" ? 2 : 3) || !dieNearby(spans, `${scene.heading}\n${lead!.text}`))
      continue;
    const notes = [lead!, ...(scene.kind === "list" ? scene.lines.filter((other) => other !== line) : [])];
    return byRanges(spans, scene, { joinsUp: true, hint: true, alone: scene.isAll }, [{ notes, body, rolls: [0] }]);
  }
  return undefined;
};

/** Numbered lines in a code fence or a box, which may be only an example. */
const boxed: LayoutRule = (scene) => {
  if (scene.kind !== "code" && !(scene.kind === "paragraph" && /^[┌╔│║]/.test(scene.lines[0]!.text))) return undefined;
  const lines = scene.lines
    .map((cell) => lineOf(madeOf(cell.text.replace(/[|─-╿]+/g, " "), [cell])))
    .filter(({ whole }) => /[\p{L}\d]/u.test(whole.text));
  const start = lines.findIndex((line) => line.range);
  const run = start < 0 ? undefined : numberedRun(lines, start);
  if (!run) return undefined;
  const [spans, notes] = [spansIn(run), lines.filter((_, at) => at < start || at >= run.end).map(({ whole }) => whole)];
  const isOfDie =
    dieNearby(spans, `${wordsAbove(scene)}\n${lines[start - 1]?.whole.bare}`) ??
    (spans.some(isWide) && usualDieOf(spans));
  const spare = [...run.spare!, ...scene.lines.filter(({ text }) => !/[\p{L}\d]/u.test(text))];
  return byRanges(spans, scene, { joinsUp: isOfDie, hint: isOfDie, alone: isOfDie && scene.isAll }, [
    { ...run, notes, spare },
  ]);
};

/** It prints as written. Any key but `prose: true` that is about its rolls says that it doesn't. */
export const prose: LayoutRule = ({ isRolled, keys }) =>
  (keys.prose
    ? keys.prose.bare === "true"
    : !isRolled && !keys.die && !keys.tallies && !keys.separate && !keys.deck) && {
    label: "prose, which is printed as written and not rolled",
    keyLine: "prose: true",
    evidence: { amongProse: true },
    tables: () => [],
  };

export const LINE_RULES: LayoutRule[] = [plainList, numbered, oddsOnEachLine, titledLists, commas, runOn, boxed];
