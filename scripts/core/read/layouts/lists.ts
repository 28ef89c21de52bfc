/** The layouts of lines: lists, paragraphs and code. */

import { parse } from "pathe";
import { quoted } from "../../problems/phrases.ts";
import { slug } from "../../text/slug.ts";
import { rarityOf } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import type { Cell } from "../shape/cells.ts";
import { columnOf, cutBefore, isCapital, isSmall, isStrong, joined, madeOf, parted } from "../shape/cells.ts";
import { dieOfList, dieOfTitle, lastRollIn } from "../shape/die.ts";
import { dieIn, isPlural, looksLikeHeader, meaningOf, RANDOM, STEPS, TOPIC } from "../shape/headers.ts";
import { areCounts, aside, numbered, numberedItems } from "./numbered.ts";
import { lineOf } from "./pasted.ts";
import { type Offer, pick, type Proposal } from "./pick.ts";
import { oddsRun } from "./runs.ts";

const TALLY_AT_END =
  /^(.{1,400}?)([,;:^] ?| [-–—=] | [x×]| \(| (?=[\d|]))(\d{1,3}|\|[| ]{0,20}|(?:very )?(?:(?:un)?common|rare))\)?$/i;
/** "Forest Encounters" at the top of a plain list is its title, not its first entry. */
const TITLE = /^\p{Lu}.{0,50} (?:[Ee]ncounters|[Nn]ames|Table|List|Events|Rumou?rs)$|^### /u;

export const described = (line: Cell): Cell => madeOf(line.text.replace(/^### |\\n/g, " "), [line]);

/** The table that lines make, if each of them has its odds. */
function withOdds(cells: readonly Cell[]): Framed | undefined {
  const run = cells[1] && oddsRun(cells.map(lineOf), 0);
  return run?.body.length === cells.length ? run : undefined;
}

function oddsOnEachLine(found: Framed | undefined): Offer {
  const evidence = { totals100: found?.tallies, trueRanges: found?.rolls, joinsUp: found?.rolls, shapeFits: true };
  return found && { label: "entries with their odds", keyLine: "prose: false", evidence, tables: () => [found] };
}

/** One entry to a line. If every line ends in a number or a word of rarity, those may be its tallies. */
function listed(cells: readonly Cell[], scene: Scene, more: Partial<Framed>): Framed[] {
  const table = { ...more, problems: [], body: cells.map((cell) => [cell]), ...(more.title && withOdds(cells)) };
  if (!cells[1] || table.body[0]![1] || !cells.every(({ text }) => TALLY_AT_END.test(text))) return [table];
  const ends = cells.map(({ text }) => TALLY_AT_END.exec(text)!.slice(1) as [string, string, string]);
  const body = cells.map((cell, at) => [0, 2].map((part) => madeOf(ends[at]![part]!.replace(/(?<=\|) /g, ""), [cell])));
  const isMarked = ends.every(([, mark, tally]) => /^[,;^]|\|$/.test(mark + tally)) || rarityOf(body[0]![1]!);
  const isCounting = ends.every(([, , tally], at) => tally === `${at + 1}`);
  const evidence = { headerSays: isMarked, labelled: ends[0]![1].includes(":"), hint: !isCounting };
  const tallied = { ...table, header: undefined, spare: more.header, body, tallies: [1] };
  const whole = { label: "entries that end in a number", keyLine: "tallies: none", evidence: { plain: true } };
  const split = { label: "entries with their tallies", keyLine: "tallies: 2", evidence, tables: () => [tallied] };
  return pick([{ ...whole, tables: () => [table] }, split], scene, table.problems);
}

/** In a form that has no prose, every line may be an entry. Numbers in front are then counts, as in "2 wolves". */
function plainList(items: Cell[], scene: Scene): Proposal | undefined {
  const { keys, run } = scene;
  if (!items[0] || (run?.header && !keys.tallies)) return undefined;
  const isCounted = run ?? numberedItems(scene);
  const evidence = {
    plain: true,
    dieNamed: !isCounted && dieOfList(items.length, `${scene.heading}\n${scene.intro}`),
    cutShort: run && !parted(items.at(-1)!) && !items.findLast(parted)?.bare[15],
    units: isCounted && items.some(({ bare }) => /^\d+ (?:[cegps]p|ft|feet|lbs?)\b/i.test(bare)),
    numbers: isCounted && areCounts(items),
  };
  const label = isCounted ? "a plain list whose numbers are counts" : "a list whose lines are all entries";
  const tables = (): Framed[] => listed(items, scene, { header: run?.header?.slice(1), notes: run?.notes });
  return { label, keyLine: isCounted ? "tallies: none" : "header: false", evidence, tables };
}

/** Among prose, a list with no numbers needs a reason to be rolled. "It deals 1d4 damage" is none. */
function listAmongProse(items: Cell[], scene: Scene): Proposal | undefined {
  const { heading, intro, isAll, bulleted } = scene;
  if (!items[1] || (!bulleted && !scene.keys.tallies && (scene.run ?? numberedItems(scene)))) return undefined;
  const mayBe = !STEPS.test(heading);
  const isTopic = mayBe && (TOPIC.test(heading) || RANDOM.test(heading));
  const isTitled = mayBe && !bulleted && items[2];
  const isNote = mayBe && isAll && !items.some(({ text }) => /^\[[ x]\] |http/.test(text));
  const areShort = items.every(({ bare }) => !bare[80]);
  const evidence = {
    plain: true,
    linkable: scene.id,
    headerSays: isTitled && RANDOM.test(heading),
    dieNamed: dieOfList(items.length, `${heading}\n${lastRollIn(intro)}\n${/^.{0,30}$|.{9}:\W*$/.exec(intro)?.[0]}`),
    alone: isNote && (!intro || isTopic),
    hint: isTitled || (scene.isAlone && items[3] && isTopic) || (isNote && (intro ? areShort : isTopic || items[2])),
  };
  const tables = (): Framed[] => listed(items, scene, {});
  return { label: "a list whose lines are all entries", keyLine: "prose: false", evidence, tables };
}

/** The parts of a text that is one run of them, parted by commas or semicolons. */
function commaParts(whole: Cell): Cell[] {
  const run = whole.text.replace(/\.$/, "");
  if (/[.!?] \p{Lu}|:$/u.test(run)) return [];
  const parts = run.split(run.includes("; ") ? /; (?![^()[\]]{0,99}[)\]])/ : /,(?!\d{3}) ?(?![^()[\]]{0,99}[)\]])/);
  return parts.map((part, at) => madeOf(parts[at + 1] ? part : part.replace(/^(?:and|or) /, ""), [whole]));
}

/** Lists that each start with a title: one that has a die or a colon, that is set off, or that stands apart. */
function titledLists(items: Cell[], scene: Scene): Proposal {
  const [first, paragraphs] = [items[0]!, cutBefore(items, (cell) => cell.afterGap)];
  const apart = new Set(paragraphs.flatMap((own, at) => (!own[1] && paragraphs[at + 1]?.[1] ? own : [])));
  // "d6 bandits" among "2d6 wolves" is an entry.
  const isAmongDice = items.filter(({ bare }) => /^\d*d\d+\S* \p{Ll}/u.test(bare)).length > 1;
  const isSetOff = (cell: Cell, next: Cell | undefined): unknown =>
    (isStrong(cell) && isStrong(first) && next && !isStrong(next)) || (apart.has(cell) && apart.has(first));
  const hasDie = (cell: Cell, at: number): unknown => (!at || cell.afterGap) && !isAmongDice && dieOfTitle(cell.bare);
  const isMarked = (cell: Cell, at: number): unknown =>
    !cell.bare[80] && (cell.bare.endsWith(":") || isSetOff(cell, items[at + 1]) || hasDie(cell, at));
  const isTitledGroup = (own: Cell[]): unknown => own[2] && /^.{0,40}[^.!?]$/.test(own[0]!.bare);
  const isGrouped = paragraphs[1] && !items.some(isMarked) && paragraphs.every(isTitledGroup);
  const groups = isGrouped ? paragraphs : cutBefore(items, isMarked);
  const isFileName = isPlural(first) && slug(first.bare) === slug(parse(first.place.file).name);
  const isNamed = TITLE.test(first.bare) || TOPIC.test(first.bare) || isFileName;
  const leadsIn = items.findLastIndex(({ bare }) => /\.\.\.$|…$/.test(bare)) === 0;
  const isTitled = isMarked(first, 0) || looksLikeHeader([first]) || isNamed || leadsIn;
  const isOverSmall = ([title, ...rest]: Cell[]): boolean =>
    isCapital(title!) && rest.every((cell) => isSmall(cell) || (/^\d/.test(cell.bare) && /^\D+ /.test(title!.bare)));
  const standsOut = ([title, ...rest]: Cell[]): unknown =>
    (isPlural(title!) && (isGrouped || !rest.some(isPlural))) ||
    (isGrouped && (meaningOf(title) || (isSmall(title!) && !isSmall(rest[0]!)))) ||
    rest.every(({ bare }) => bare.length > (isGrouped ? 2 : 3) * title!.bare.length);
  const [isOne, isKey] = [!groups[1] && items[3], /^[a-z_]+$/.test(first.bare) && !items.slice(1).some(isSmall)];
  const evidence = {
    headerSays: isTitled || (!isGrouped && groups[1]),
    standsApart: isGrouped,
    marked: isGrouped
      ? groups.some((own) => standsOut(own) || isOverSmall(own))
      : isOne && (isOverSmall(items) || isKey),
    hint: isOne && standsOut(items),
  };
  const tablesOf = ([title, ...rest]: Cell[], at: number): Framed[] => {
    if (!at && groups[1] && !isGrouped && !isTitled) return listed([title!, ...rest], scene, {});
    // Roll Table Importer's files describe a table on a line that starts so.
    const notes = rest[0]?.text.startsWith("### ") ? [described(rest.shift()!)] : [];
    const parts = dieOfTitle(title!.bare) && rest[0] ? commaParts(joined(rest)) : [];
    const isHeader = (looksLikeHeader([title!]) && !groups[1] && scene.rows) || /^\d?d[\d%]+$/i.test(title!.bare);
    const isRun =
      !dieOfList(rest.length, title!.bare) && (dieOfList(parts.length, title!.bare) ?? (!rest[1] && parts[2]));
    return listed(isRun ? parts : rest, scene, isHeader ? { header: [title!], notes } : { title, notes });
  };
  const label = groups[1] ? `${groups.length} tables with titles` : `a list under the title ${quoted(first.bare)}`;
  return { label, keyLine: "header: true", evidence, tables: () => groups.flatMap(tablesOf) };
}

/** Entries parted by commas under their die. A sentence under "Dagger (d4)" may have three commas too. */
function commas(scene: Scene): Proposal | undefined {
  const [{ heading, intro, keys }, whole] = [scene, joined(scene.lines)];
  const [, lead = "", rest] = /^([^.:]{1,80}:[*_]*) (.*)/.exec(whole.text) ?? [];
  const own = dieIn(lastRollIn(lead) ?? "") ?? dieOfTitle(lead);
  const die = keys.die?.bare ?? (own ?? (intro[heading.length + 12] ? undefined : dieOfTitle(heading)))?.notation;
  const parts = die ? commaParts(own ? madeOf(rest!, [whole]) : whole) : [];
  const [fits, areNames] = [dieOfList(parts.length, die ?? ""), parts[5] && parts.every(({ bare }) => !bare[40])];
  if (!areNames && !(fits && parts[own ? 3 : 1])) return undefined;
  const tables = (): Framed[] => listed(parts, scene, { title: own && madeOf(lead, [whole]) });
  const evidence = { plain: true, hint: true, shortNames: fits && areNames && !own, alone: scene.isAll };
  return { label: `${parts.length} entries parted by commas`, keyLine: "prose: false", evidence, tables };
}

export function readingsOfLines(scene: Scene): Offer[] {
  const { kind, lines, rows, headed, isRolled, run } = scene;
  // The only column of a sheet is a list too.
  const items = kind === "list" ? lines : rows && isRolled && !headed && !rows[0]![1] ? columnOf(rows, 0) : [];
  const [plain, titled] = [(isRolled ? plainList : listAmongProse)(items, scene), isRolled && !run && items[1]];
  const odds = run ? (String(run.rolls) === "0" ? undefined : run) : withOdds(items);
  const others = [titled && titledLists(items, scene), kind === "paragraph" && commas(scene), aside(scene)];
  return [numbered(scene), plain, oddsOnEachLine(odds), ...others];
}
