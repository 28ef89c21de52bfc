/** The layouts of a grid: where its odds are, if anywhere. */

import { diceOf, showDie } from "../../dice/dice.ts";
import { quoted } from "../../problems/phrases.ts";
import { holds } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import { type Cell, columnOf, columnsOf, filled, isCapital, isStrong, type Row, squared } from "../shape/cells.ts";
import { covers, dieNearby, dieOfList, dieOfTitle, lastRollIn, usualDieOf } from "../shape/die.ts";
import { dieIn, isMeasure, isPlural, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { isYes } from "../shape/key-lines.ts";
import { canStart, coverOf, isChain, isWide, joinUp, rise, type Span } from "../shape/spans.ts";
import { findRollColumns } from "./columns.ts";
import { frameOf } from "./frame.ts";
import type { Evidence, Proposal } from "./pick.ts";
import { SHAPES } from "./shapes.ts";
import { sideBySide, spansIn } from "./splits.ts";
import { byTallies } from "./tallies.ts";

/** Any reading by ranges. The key `die` settles it, if the ranges fill that die. */
export function byRanges(spans: readonly Span[], { keys }: Scene, evidence: Evidence, tables: Framed[]): Proposal {
  const die = showDie(usualDieOf(spans) ?? diceOf(1, Math.max(1, coverOf(spans)[1])));
  const given = keys.die && dieIn(keys.die.bare);
  evidence.keyLine = given && !keys.tallies && (covers(given, spans) || spans.some(isWide));
  return { label: `rolls of a ${die}`, keyLine: `die: ${die}`, sort: "ranges", evidence, tables: () => tables };
}

function ranges(rows: Row[], scene: Scene, shape: string): Proposal | undefined {
  const [rolls, { isRolled }] = [findRollColumns(rows), scene];
  if (!rolls.length || (rows[0]!.length === 1 && !namesRoll(rows[0]![0]))) return undefined;
  const tables = sideBySide(rows, rolls).map((table) => ({ ...table, remarks: [...table.remarks!, shape] }));
  const [{ header, body, title, rolls: own = [] }, spans] = [tables[0]!, spansIn(tables[0]!)];
  const headerSays = own.some((column) => namesRoll(header?.[column])) || rolls.length > 1;
  const hasWords = body.some((row) => row.some((cell) => /\p{L}{2}|\p{Lo}|^\p{L}$/u.test(cell.bare)));
  if (!spans[0] || !(headerSays || isRolled || (hasWords && spans[1]))) return undefined;
  const [fillsDie, wide, rises, label] = [usualDieOf(spans), spans.some(isWide), rise(spans), header?.[own[0]!]];
  const evidence = {
    headerSays,
    dieNamed: dieNearby(spans, `${scene.heading}\n${title?.bare}\n${scene.intro}`),
    trueRanges: wide && (isRolled || (spans.some(canStart) && (fillsDie || isChain(spans)))),
    joinsUp: joinUp(spans) || (rises && isRolled) || (wide && fillsDie),
    joinsUpSorted: !joinUp(spans) && isChain(spans),
    unlabelled: !isRolled && spans[2] && (!label?.text || meaningOf(label) === "number"),
    long: spans[isRolled ? 4 : 3] && fillsDie && (rises || !rolls[0]),
    fillsDie: isRolled && fillsDie,
    comesFirst: !rolls[0] && (isRolled ? spans[3] || spans[0].low <= spans.at(-1)!.low : fillsDie && spans[3]),
    shapeFits: shape,
  };
  return byRanges(spans, scene, evidence, tables);
}

/** Columns of words that may each be a list: none is headed as a detail of another. */
function listsIn({ header, body }: Framed): Cell[][] {
  if (!header?.[1] || !header.every((cell) => cell.text)) return [];
  const lists = columnsOf(body).map((column) => filled(columnOf(body, column)));
  // Among lists of many lengths, "Terrain" and "Type" head more lists.
  const kinds = new Set(lists.map((cells) => cells.length)).size > 2 ? /name|group|detail|treasure/ : /name|treasure/;
  const isList = (cells: Cell[], column: number): boolean =>
    kinds.test(meaningOf(header[column]) ?? "name") &&
    body[cells.length - 1]?.[column] === cells.at(-1) &&
    !holds(cells, ({ bare }) => /^\W*\d/.test(bare) && (isMeasure(header[column]) || !/ \p{L}/u.test(bare)), 0.8);
  return lists.every((cells, column) => cells.length && isList(cells, column)) ? lists : [];
}

/** Every row is as likely, and is rolled whole. */
function wholeRows(table: Framed, scene: Scene, keyLine: string): Proposal | undefined {
  const [{ header, body, title }, { keys, intro, heading }] = [table, scene];
  const [first, isList] = [header?.[0]!.bare ?? "", body[1] && !body[0]![1]];
  if (!body[0] || (scene.isRolled && !scene.headed && !body[0][1])) return undefined;
  const told = (!withoutDie(first) && dieIn(first)?.notation) || lastRollIn(intro) || dieOfTitle(heading)?.notation;
  const dice = isList ? `${intro}\n${title?.bare ?? heading}\n${first}` : body[2] && told;
  const evidence = {
    plain: true,
    labelled: header && scene.isRolled,
    keyLine: keys.tallies?.bare === "none" || keys.separate,
    headerSays: (/^dice:/i.test(first) && !body[0][0]!.span) || (isList && meaningOf(header?.[0]) === "name"),
    dieNamed: dice && !body[0][0]!.span && dieOfList(body.length, dice),
    linkable: isList && (scene.id || scene.isAlone),
    long: isList && body[9],
  };
  return { label: "rows that are all as likely", keyLine, sort: "rows", evidence, tables: () => [table] };
}

/** Nothing but its place shows that the first row is a header. */
function headlessRows({ header, body }: Framed, { rows, headed, keys }: Scene): Proposal | undefined {
  if (!header?.[1] || headed || keys.header || filled(header).every(isStrong)) return undefined;
  const differs = (cell: Cell, column: number): unknown =>
    meaningOf(cell) ?? dieIn(cell.bare) ?? holds(columnOf(body, column), (c) => isCapital(c) !== isCapital(cell), 0.8);
  if (header.some(differs) || header.every(isPlural)) return undefined;
  const label = `rows with no header, from ${quoted(header[0]!.bare)} on`;
  return { label, keyLine: "header: false", evidence: { plain: true }, tables: () => [frameOf(rows!, [], false)] };
}

/** Lists of different lengths can't be rolled as rows, and lists of Weapons and Potions are not meant to be. */
function tableForEach(lists: Cell[][], { header = [], title, notes, spare = [] }: Framed, scene: Scene): Proposal {
  const own = header.map((head) => ({ title: head, header: [head], notes, spare: spare.concat(title ?? []) }));
  const tables = (): Framed[] => lists.map((cells, at) => ({ ...own[at], body: cells.map((cell) => [cell]) }));
  // Names beside their descriptions are rows, but sentences beside sentences may not be.
  const areAlike = new Set(lists.map((cells) => cells.some(({ bare }) => bare.length > 60))).size === 1;
  const headerSays = lists.some((cells) => cells.length > lists[0]!.length) || header.every(isPlural);
  const plain = areAlike && !header.some(meaningOf) && scene.isRolled;
  return { label: "a table for each column", keyLine: "split: true", evidence: { headerSays, plain }, tables };
}

export function readingsOfGrid(rows: Row[], scene: Scene): (Proposal | undefined)[] {
  let ranged: Proposal | undefined;
  for (const [remark, shape] of SHAPES) ranged ??= ranges(squared(shape(rows) || []), scene, remark);
  // Where the header says that a column is rolled, or it has true ranges, only a key line can say otherwise.
  if (!scene.keys.tallies && (ranged?.evidence.headerSays || ranged?.evidence.trueRanges)) return [ranged];
  const table = frameOf(rows, [], isYes(scene.keys.header) ?? scene.headed);
  const lists = scene.isRolled || scene.isAll ? listsIn(table) : [];
  const whole = wholeRows(table, scene, lists[0] ? "split: false" : "tallies: none");
  const each = lists[0] && tableForEach(lists, table, scene);
  return [ranged, whole, ...byTallies(table, scene), each, headlessRows(table, scene)];
}
