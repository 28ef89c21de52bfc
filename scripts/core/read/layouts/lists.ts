/** The layouts of lines: lists, paragraphs and code. */

import { basename, extname } from "pathe";
import { quoted } from "../../problems/phrases.ts";
import { slug } from "../../text/slug.ts";
import { rarityOf } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import { type Cell, columnOf, cutBefore, isStrong, joined, madeOf, parted, type Row, spansOf } from "../shape/cells.ts";
import { dieNearby, dieOfList, dieOfRows, dieToRoll, usualDieOf } from "../shape/die.ts";
import { isPlural, looksLikeHeader, looksLikeTitle, meaningOf, RANDOM, STEPS, TOPIC } from "../shape/headers.ts";
import { canStart, follows, isChain, isWide, joinUp } from "../shape/spans.ts";
import { byRanges } from "./grids.ts";
import { cutAtRoll, lineOf, numberedRun } from "./pasted.ts";
import { type LayoutRule, pick } from "./pick.ts";
import { columnsRun, trailingRun } from "./runs.ts";
import { spansIn } from "./splits.ts";

const isTopic = (words: string): boolean => TOPIC.test(words) || RANDOM.test(words);
const wordsAbove = ({ heading, intro }: Scene): string => `${heading}\n${intro}`;

/** The entries of a list, or of a sheet's only column. */
function itemsOf({ kind, lines, rows, headed, isRolled }: Scene): Cell[] {
  if (kind === "list") return lines;
  return rows && isRolled && !headed && !rows[0]![1] ? columnOf(rows, 0) : [];
}

/** The items of a list, if each starts with its roll. */
function numberedItems({ kind, lines, bulleted, isRolled }: Scene): Framed | undefined {
  const body = kind === "list" ? lines.map((line) => parted(line)!) : [];
  if (!body[1] || !body.every((row) => row?.[1].text)) return undefined;
  const spans = spansOf(columnOf(body, 0));
  if (!isChain(spans) && (isRolled || (bulleted && !spans.some(isWide)))) return undefined;
  // Markdown counts the items itself, so authors number them all 1.
  const isUncounted = spans.every(({ high }) => high === 1);
  return { rolls: [0], body: isUncounted ? body.map(([one, text], at) => [madeOf(`${at + 1}`, [one]), text]) : body };
}

/** Counts agree with their nouns, as in "1 ogre" and "2 wolves", and no mark sets them off. */
export function areCounts(lines: readonly Cell[]): boolean {
  const counted = lines.filter(({ text }) => /^\d+ \p{L}/u.test(text));
  const isMany = ({ bare }: Cell): boolean => /^\d+ (?:\S+ )?(?:\S+[^su'’ ]s|\S*men|\S+folk)\b/.test(bare);
  const agree = counted.filter((cell) => cell.text.startsWith("1 ") !== isMany(cell));
  return agree.some(isMany) && agree.length >= 0.8 * counted.length && counted.length > lines.length / 2;
}

const numbered: LayoutRule = (scene) => {
  const table = scene.run ?? numberedItems(scene);
  const spans = table ? spansIn(table) : [];
  const { heading, intro, isRolled, isAll, lines } = scene;
  if (!table || !spans.length || String(table.rolls) !== "0" || (!isRolled && !canStart(spans[0]!))) return undefined;
  const [texts, fillsDie, joinsUp] = [columnOf(table.body, 1), usualDieOf(spans), isChain(spans)];
  // Numbered headings and paragraphs are more often chapters and rooms.
  const [isLoose, near] = [scene.kind !== "list", intro.slice(-120)];
  const named = {
    trueRanges: spans.some(isWide) && (fillsDie || (joinsUp && !isLoose)),
    headerSays: table.header || /^1?d[\d%]+ /i.test(heading),
    dieNamed: dieNearby(spans, isLoose ? `${dieToRoll(intro, heading)?.notation}\n${heading}` : wordsAbove(scene)),
  };
  const [isRising, isCounted] = [joinUp(spans) || !joinsUp, isRolled && areCounts(lines)];
  const isSetOff = isRising && !lines.every(({ text }) => /^(?:\d+ \p{Ll}|\D)/u.test(text));
  const looks = {
    marked: isSetOff && !isCounted,
    labelled: isSetOff,
    long: isRising && spans[5] && !isCounted,
    fillsDie,
  };
  if (isRolled)
    return byRanges(spans, scene, { ...named, ...looks, joinsUp: isRising, joinsUpSorted: !isRising }, [table]);
  const [mayBe, isOfDie] = [joinsUp && !STEPS.test(`${heading}\n${near}`), fillsDie && spans[3]];
  const isAlone = isLoose ? isAll && isOfDie && spans[5] : scene.isAlone || (isAll && !scene.isLedIn);
  const evidence = {
    ...{ ...named, joinsUp, linkable: joinsUp && scene.id },
    toldToRoll:
      mayBe && isOfDie && (/\b(?:roll|random|table\b(?! of))/i.test(near) || (isLoose && RANDOM.test(heading))),
    alone: joinsUp && isAlone && (!STEPS.test(heading) || /\b(?:table|random)/i.test(heading)),
    long: mayBe && fillsDie && spans[19] && !isLoose,
    // Names, unlike steps, are short and end in no full stop.
    shortNames: mayBe && isOfDie && heading && texts.every(({ bare }) => /^.{0,40}[^.:]$/.test(bare)),
    hint: mayBe && spans[3] && ((fillsDie && (spans[5] || isAll)) || (!isLoose && RANDOM.test(`${heading}\n${near}`))),
  };
  // Scores with their modifiers are looked up, even where the scores were once rolled.
  return byRanges(spans, scene, texts.every(({ bare }) => /^[-+−–]\d+$|^0$/.test(bare)) ? {} : evidence, [table]);
};

const oddsOnEachLine: LayoutRule = (scene) => {
  const lines = scene.run ? [] : itemsOf(scene).map(lineOf);
  const found = lines[1] && (trailingRun(lines, 0) ?? columnsRun(lines, 0));
  const table = found?.end === lines.length ? found : scene.run;
  if (!table || String(table.rolls) === "0") return undefined;
  const evidence = { totals100: table.tallies, trueRanges: table.rolls, joinsUp: table.rolls, shapeFits: true };
  return { label: "entries with their odds", keyLine: "prose: false", evidence, tables: () => [table] };
};

/** One entry to a line. If every line ends in a number or a word of rarity, those may be its tallies. */
function listed(cells: readonly Cell[], scene: Scene, more: Partial<Framed>): Framed[] {
  const table = { ...more, body: cells.map((cell) => [cell]) };
  const endOf = ({ text }: Cell): RegExpExecArray | null =>
    /^(.{1,400}?)([,;:^] ?| [-–—=] | [x×]| \(| (?=[\d|]))(\d{1,3}|\|[| ]{0,20}|(?:very )?(?:(?:un)?common|rare))\)?$/i.exec(
      text,
    );
  if (!cells[1] || !cells.every(endOf)) return [table];
  const body = cells.map((cell) =>
    [1, 3].map((group) => madeOf(endOf(cell)![group]!.replace(/(?<=\|) /g, ""), [cell])),
  );
  const isMarked = cells.every((cell) => /^[,;^]|\|$/.test(endOf(cell)!.slice(2).join("")));
  const isCounting = !isMarked && body.every(([, tally], at) => tally!.bare === `${at + 1}`);
  const [isSure, hasColon] = [isMarked || rarityOf(body[0]![1]!), cells[0]!.bare.includes(":")];
  const evidence = { headerSays: isSure, labelled: hasColon, hint: !isCounting };
  const tables = (): Framed[] => [{ ...table, header: undefined, spare: more.header, body, tallies: [1] }];
  const whole = { label: "entries that end in a number", keyLine: "tallies: none", evidence: { plain: true } };
  const tallied = { label: "entries with their tallies", keyLine: "tallies: 2", evidence, tables };
  const problems: Framed["problems"] = [];
  const rules = [() => ({ ...whole, tables: () => [table] }), () => tallied];
  return pick(rules, scene, problems).map((each) => ({ ...each, problems }));
}

/** Numbers in front are then counts, as in "1 ogre" and "2 wolves". */
const plainList: LayoutRule = (scene) => {
  const [items, { heading, isRolled, isAll, bulleted, keys, run }] = [itemsOf(scene), scene];
  if (run?.header && !keys.tallies) return undefined;
  const isNumbered = run ?? numberedItems(scene);
  const [isCounted, isUnnumbered] = [isRolled && isNumbered, !isNumbered || (bulleted && !isRolled)];
  if (items.length < (isRolled ? 1 : 2) || (!isRolled && !isUnnumbered && !keys.tallies)) return undefined;
  const isTitled = !isRolled && !bulleted && items[2] && !STEPS.test(heading);
  const isNote = !isRolled && isAll && !STEPS.test(heading) && !items.some(({ text }) => /^\[[ x]\] |http/.test(text));
  const isCutShort = (item: Cell, at: number): unknown => at && !parted(item) && items[at - 1]!.bare.length < 16;
  const evidence = {
    ...{ plain: true, linkable: isUnnumbered && scene.id, headerSays: isTitled && RANDOM.test(heading) },
    dieNamed: isUnnumbered && dieOfRows({ body: items.map((item) => [item]) }, scene),
    ...{
      alone: isNote && (!scene.isLedIn || isTopic(heading)),
      hint:
        isTitled ||
        (!isRolled && scene.isAlone && items[3] && isTopic(heading)) ||
        (isNote && (scene.isLedIn ? items.every(({ bare }) => !bare[80]) : !scene.isOneOfMany || isTopic(heading))),
      standsApart: isCounted && run && items.some(isCutShort),
    },
    units: isCounted && items.some(({ bare }) => /^\d+ (?:[cegps]p|ft|feet|lbs?)\b/i.test(bare)),
    numbers: isCounted && areCounts(items),
  };
  const label = isCounted ? "a plain list whose numbers are counts" : "a list whose lines are all entries";
  const keyLine = !isRolled ? "prose: false" : isCounted ? "tallies: none" : "header: false";
  const tables = (): Framed[] => listed(items, scene, { header: run?.header?.slice(1), notes: run?.notes });
  return { label, keyLine, sort: "list", evidence, tables };
};

/** The parts of a text that is one run of them, parted by commas or semicolons. */
function commaParts(cells: readonly Cell[]): Cell[] {
  const whole = joined(cells);
  const run = whole.text.replace(/\.$/, "");
  if (/[.!?] \p{Lu}|:$/u.test(run)) return [];
  const parts = run.split(run.includes("; ") ? /; (?![^()[\]]{0,99}[)\]])/ : /,(?!\d{3}) ?(?![^()[\]]{0,99}[)\]])/);
  return parts.map((part, at) => madeOf(parts[at + 1] ? part : part.replace(/^(?:and|or) /, ""), [whole]));
}

/** Lists that each start with a title: one that has a die or a colon, that is set off, or that stands apart. */
const titledLists: LayoutRule = (scene) => {
  const items = scene.isRolled && !scene.run ? itemsOf(scene) : [];
  const [first, second] = items as [Cell, Cell?];
  if (!second) return undefined;
  const paragraphs = cutBefore(items, (cell) => cell.afterGap);
  const apart = new Set(paragraphs.flatMap((own, at) => (!own[1] && paragraphs[at + 1]?.[1] ? own : [])));
  // "d6 bandits" among "2d6 wolves" is an entry.
  const isAmongDice = items.filter(({ bare }) => /^\d*d\d+\S* \p{Ll}/u.test(bare)).length > 1;
  const dieOf = ({ bare }: Cell): string | undefined => dieToRoll("", `${bare} `)?.notation;
  const isSetOff = (cell: Cell, at: number): unknown =>
    (isStrong(cell) && isStrong(first) && items[at + 1] && !isStrong(items[at + 1]!)) ||
    (apart.has(cell) && apart.has(first));
  const isMarked = (cell: Cell, at: number): unknown =>
    cell.bare.length < 80 &&
    (cell.bare.endsWith(":") || isSetOff(cell, at) || ((!at || cell.afterGap) && !isAmongDice && dieOf(cell)));
  const isGrouped =
    paragraphs[1] && !items.some(isMarked) && paragraphs.every((own) => own[2] && /^.{0,40}[^.!?]$/.test(own[0]!.bare));
  const groups = isGrouped ? paragraphs : cutBefore(items, isMarked);
  const isFileName =
    slug(first.bare) === slug(basename(first.place.file, extname(first.place.file))) && isPlural(first);
  const isTitled = isMarked(first, 0) || looksLikeHeader([first]) || looksLikeTitle(first) || isFileName;
  const isOverSmall = (cells: Cell[]): boolean =>
    cells.every(({ bare }, at) => (at ? /^\p{Ll}/u : /^\p{Lu}/u).test(bare));
  const standsOut = ([title, ...rest]: Cell[]): unknown =>
    (isPlural(title!) && (isGrouped || !rest.some(isPlural))) ||
    (isGrouped && (meaningOf(title) || (/^\p{Ll}/u.test(title!.bare) && /^\P{Ll}/u.test(rest[0]!.bare)))) ||
    rest.every(({ bare }) => bare.length > (isGrouped ? 2 : 3) * title!.bare.length) ||
    isOverSmall([title!, ...rest]);
  const evidence = {
    ...{ headerSays: isTitled || (!isGrouped && groups[1]), standsApart: isGrouped },
    titleLike: isGrouped && groups.filter(standsOut).length >= groups.length / 2,
    hint: !groups[1] && items[3] && standsOut(items),
    marked: !groups[1] && items[3] && isOverSmall(items),
  };
  const tablesOf = ([title, ...rest]: Cell[], at: number): Framed[] => {
    if (!at && groups[1] && !isGrouped && !isTitled) return listed([title!, ...rest], scene, {});
    // Roll Table Importer's files describe a table on a line that starts so.
    const [die, notes] = [dieOf(title!), rest[0]?.text.startsWith("### ") ? [described(rest.shift()!)] : []];
    const parts = die && rest[0] && !dieOfList(rest.length, die) ? commaParts(rest) : [];
    const isHeader = (looksLikeHeader([title!]) && !groups[1] && scene.rows) || /^\d?d[\d%]+$/i.test(title!.bare);
    const cells = die && (dieOfList(parts.length, die) || (!rest[1] && parts[2])) ? parts : rest;
    return listed(cells, scene, isHeader ? { header: [title!], notes } : { title, notes });
  };
  const label = groups[1]
    ? `${groups.length} tables, each under its title`
    : `a list under the title ${quoted(first.bare)}`;
  return { label, keyLine: "header: true", evidence, tables: () => groups.flatMap(tablesOf) };
};

export const described = (line: Cell): Cell => madeOf(line.text.replace(/^### |\\n/g, " "), [line]);

/** Entries parted by commas under their die. A sentence under "Dagger (d4)" may have three commas too. */
const commas: LayoutRule = (scene) => {
  if (scene.kind !== "paragraph") return undefined;
  const [, lead = "", rest] = /^([^.:]{1,80}:[*_]*) (.*)/.exec(scene.lines[0]!.text) ?? [];
  const own = dieToRoll(lead, lead);
  const die = own ?? (scene.intro.length > scene.heading.length + 12 ? undefined : dieToRoll("", scene.heading));
  if (!die && !scene.keys.die) return undefined;
  const parts = commaParts(own ? scene.lines.with(0, madeOf(rest!, [scene.lines[0]!])) : scene.lines);
  const fits = dieOfList(parts.length, scene.keys.die?.bare ?? die!.notation);
  const areNames = parts.length >= 6 && parts.every(({ bare }) => bare.length <= 40);
  if (!areNames && !(fits && parts.length > (own ? 3 : 1))) return undefined;
  const tables = (): Framed[] => listed(parts, scene, { title: own && madeOf(lead, [scene.lines[0]!]) });
  const evidence = { plain: true, hint: true, shortNames: fits && areNames && !own, alone: scene.isAll };
  return { label: `${parts.length} entries parted by commas`, keyLine: "prose: false", evidence, tables };
};

/** "Roll d6: 1-2 rain, 3-5 fog, 6 hail". Rolls that come late in a paragraph are an aside in a rule. */
const runOn: LayoutRule = (scene) => {
  const lines = scene.run || scene.lines.length > 20 || !scene.lines[0] ? [] : scene.lines;
  for (const line of scene.kind === "list" || !lines[0] ? lines : [joined(lines)]) {
    if (!/\bd?\d*d[\d%]/i.test(`${scene.heading} ${line.text.slice(0, 60)}`)) continue;
    const [lead, ...row] = cutAtRoll(line, (span, at) => at <= 60 && canStart(span)) ?? [];
    if (!lead) continue;
    // In "(1) 2 elk; (2) 1 hag", the brackets tell the rolls from the counts.
    const marks = ({ text }: Cell, at: number): string => /\S+/.exec(text.slice(at))![0].replace(/[^*_()[\].:]/g, "");
    const [body, first] = [[row as Row], marks(line, lead.text.length)];
    while (body.length < 100) {
      const [range, text] = body.at(-1) as [Cell, Cell];
      const [before, ...next] =
        cutAtRoll(text, (span, at) => at && follows(range.span!, span) && marks(text, at) === first) ?? [];
      if (!before) break;
      body.splice(-1, 1, [range, madeOf(before.text.replace(/[,;]$/, ""), [before])], next as Row);
    }
    const spans = spansOf(columnOf(body, 0));
    if (
      !spans[/^1\. /.test(line.text.slice(lead.text.length + 1)) ? 1 : 2] ||
      !dieNearby(spans, `${scene.heading}\n${lead.text}`)
    )
      continue;
    const notes = [lead, ...(scene.kind === "list" ? lines.filter((other) => other !== line) : [])];
    return byRanges(spans, scene, { joinsUp: true, hint: true, alone: scene.isAll }, [{ notes, body, rolls: [0] }]);
  }
  return undefined;
};

/** Numbered lines in a code fence or a box, which may be only an example. */
const boxed: LayoutRule = (scene) => {
  if (scene.kind !== "code" && !(scene.kind === "paragraph" && /^[┌╔│║]/.test(scene.lines[0]!.text))) return undefined;
  const spare = scene.lines.filter(({ text }) => !/[\p{L}\d]/u.test(text));
  const typed = scene.lines.filter(({ text }) => /[\p{L}\d]/u.test(text));
  const lines = typed.map((cell) => lineOf(madeOf(cell.text.replace(/[|─-╿]+/g, " "), [cell])));
  const start = lines.findIndex((line) => line.range);
  const run = start < 0 ? undefined : numberedRun(lines, start);
  if (!run) return undefined;
  const [spans, notes] = [spansIn(run), lines.filter((_, at) => at < start || at >= run.end).map(({ whole }) => whole)];
  const fits =
    dieNearby(spans, `${wordsAbove(scene)}\n${typed[start - 1]?.bare}`) ?? (spans.some(isWide) && usualDieOf(spans));
  const table = { ...run, notes, spare: [...run.spare!, ...spare] };
  return byRanges(spans, scene, { joinsUp: fits, hint: fits, alone: fits && scene.isAll && !scene.intro }, [table]);
};

export const LINE_RULES: LayoutRule[] = [numbered, plainList, oddsOnEachLine, titledLists, commas, runOn, boxed];
