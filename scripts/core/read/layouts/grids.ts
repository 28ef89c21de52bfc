/** The layouts of a grid: where its odds are, if anywhere. */

import { STATS_COLUMN } from "../../bestiary/columns.ts";
import { diceOf, endsOf, showDie } from "../../dice/dice.ts";
import { listOf, quoted } from "../../problems/phrases.ts";
import { nameKey } from "../../text/slug.ts";
import { amountOf, arePercentages, holds, rarityOf, totalOf } from "../shape/amounts.ts";
import type { Framed, Scene } from "../shape/block.ts";
import { type Cell, columnOf, columnsOf, filled, isStrong, type Row, squared } from "../shape/cells.ts";
import { covers, dieNearby, dieOfList, dieOfRows, dieToRoll, usualDieOf } from "../shape/die.ts";
import { dieIn, isMeasure, isPlural, isTallyHeader, meaningOf, namesRoll, withoutDie } from "../shape/headers.ts";
import { isYes } from "../shape/key-lines.ts";
import { canStart, coverOf, isChain, isWide, joinUp, type Span } from "../shape/spans.ts";
import { findRollColumns } from "./columns.ts";
import { frameOf } from "./frame.ts";
import type { Evidence, LayoutRule, Proposal } from "./pick.ts";
import { SHAPES } from "./shapes.ts";
import { sideBySide, spansIn } from "./splits.ts";

/** Any reading by ranges. The key `die` settles it, if the ranges fill that die. */
export function byRanges(spans: readonly Span[], { keys }: Scene, evidence: Evidence, tables: Framed[]): Proposal {
  const die = showDie(usualDieOf(spans) ?? diceOf(1, Math.max(1, coverOf(spans)[1])));
  const given = keys.die && dieIn(keys.die.bare);
  evidence.keyLine = given && !keys.tallies && (covers(given, spans) || spans.some(isWide));
  return { label: `rolls of a ${die}`, keyLine: `die: ${die}`, sort: "ranges", evidence, tables: () => tables };
}

function ranges(rows: Row[] | undefined, scene: Scene, shape?: string): Proposal | undefined {
  const rolls = rows?.[0] ? findRollColumns(rows) : [];
  if (!rolls.length || (rows![0]!.length === 1 && !namesRoll(rows![0]![0]))) return undefined;
  const tables = sideBySide(rows!, rolls);
  const [{ header, body, title }, spans] = [tables[0]!, spansIn(tables[0]!)];
  if (!spans.length) return undefined;
  if (shape) for (const table of tables) table.remarks!.push(shape);
  const label = header?.[tables[0]!.rolls![0]!];
  const isSure = tables[0]!.rolls!.some((column) => namesRoll(header?.[column])) || rolls.length > 1;
  const hasWords = body.some((row) => row.some((cell) => /\p{L}{2}|\p{Lo}|^\p{L}$/u.test(cell.bare)));
  if (!isSure && !scene.isRolled && (!hasWords || !spans[1])) return undefined;
  const rises = spans.every((span, index) => !index || span.low > spans[index - 1]!.low);
  const [fillsDie, isAnyWide] = [
    usualDieOf(spans),
    rows!.some((row) => rolls.some((at) => row[at]!.span && isWide(row[at]!.span))),
  ];
  const evidence = {
    headerSays: isSure,
    dieNamed: dieNearby(spans, `${scene.heading}\n${title?.bare}\n${scene.intro}`),
    trueRanges: isAnyWide && (scene.isRolled || (spans.some(canStart) && (fillsDie || isChain(spans)))),
    joinsUp: joinUp(spans) || (rises && scene.isRolled) || (spans.some(isWide) && fillsDie),
    joinsUpSorted: !joinUp(spans) && isChain(spans),
    unlabelled: !scene.isRolled && spans.length > 2 && (!label?.text || meaningOf(label) === "number"),
    long: spans.length > (scene.isRolled ? 4 : 3) && fillsDie && (rises || !rolls[0]),
    fillsDie: scene.isRolled && fillsDie,
    comesFirst:
      !rolls[0] &&
      ((scene.isRolled && (spans[3] || spans[0]!.low < spans.at(-1)!.low || !spans[1])) || (fillsDie && spans[3])),
    shapeFits: shape,
  };
  return byRanges(spans, scene, evidence, tables);
}

const frames = new WeakMap<Scene, Framed>();

/** The grid as it would be if it has no ranges. */
function unranged(scene: Scene): Framed {
  if (!frames.has(scene)) frames.set(scene, frameOf(scene.rows!, [], isYes(scene.keys.header) ?? scene.headed));
  return frames.get(scene)!;
}

function columnsWhere(scene: Scene, test: (header: Cell | undefined, cells: Cell[]) => unknown): number[] {
  const { header, body } = unranged(scene);
  return body[0]?.[1] ? columnsOf(body).filter((column) => test(header?.[column], columnOf(body, column))) : [];
}

function byTallies(scene: Scene, tallies: number[], evidence: Evidence): Proposal | undefined {
  if (!tallies.length) return undefined;
  const table = { ...unranged(scene), tallies };
  const names = tallies.map((column) => table.header?.[column]!.bare || String(column + 1));
  const label = `tallies, from ${table.header ? listOf(names.map(quoted)) : `column ${names[0]}`}`;
  return { label, keyLine: `tallies: ${names.join(", ")}`, sort: "tallies", evidence, tables: () => [table] };
}

/** The columns that a key line names, by their headers or their numbers. */
const keyedTallies: LayoutRule = (scene) => {
  const given = scene.keys.tallies?.bare ?? "";
  const { header, body } = given ? unranged(scene) : { body: [] };
  const names = [given, ...given.split(/, ?| and /)].map(nameKey);
  const isNamed = (column: number): boolean =>
    names.includes(nameKey(header?.[column]!.bare ?? "") || "?") || names.includes(`${column + 1}`);
  return byTallies(scene, columnsOf(body).filter(isNamed), { keyLine: true });
};

/** Tallies, Weight or Chance; or Day and Night over numbers. */
const namedTallies: LayoutRule = (scene) => {
  const { header = [], body } = unranged(scene);
  const all = columnsWhere(scene, (head, cells) => {
    const isNamed = meaningOf(head) === "time" || isTallyHeader(head);
    return isNamed && holds(cells, amountOf, 0.5) && !cells.some(({ span }) => span && isWide(span));
  });
  const named = all.filter((column) => meaningOf(header[column]) === "tallies");
  const several = all.filter((column) => !named.includes(column) || /\(\p{L}/u.test(header[column]!.bare));
  const columns = several.length > 1 ? several : (named.length ? named : all).slice(0, 1);
  if (!columns.length) return undefined;
  const cells = columnOf(body, columns[0]!);
  const isGear = /^weight/i.test(header[columns[0]!]!.bare) && !isOfCreatures(header);
  const has = (test: (cell: Cell) => boolean): boolean => header.some(test);
  const isAmongProse = cells.some((cell) => /[%/]|in/.test(cell.bare))
    ? arePercentages(cells)
    : !isGear && !has((cell) => isMeasure(cell) && meaningOf(cell) !== "cr");
  // The weight of gear is no tally, and among prose a chance may be a rule's.
  const isSure = scene.isRolled
    ? !(isGear && has(({ bare }) => /^(?:cost|price|value|gp)\b/i.test(bare)))
    : isAmongProse;
  return byTallies(scene, columns, { headerSays: isSure, numbers: scene.isRolled });
};

function isOfCreatures(header: Row = []): boolean {
  return header.some((cell) => /^(?:name|encounter|monster|creature|result)/i.test(cell.bare));
}

const percentages: LayoutRule = (scene) => {
  const columns = columnsWhere(scene, (head, cells) => !meaningOf(head) && arePercentages(cells));
  return byTallies(scene, columns, { totals100: true });
};

/** Common, Uncommon, Rare and Very rare. Among prose they are more often those of magic items. */
const rarities: LayoutRule = (scene) => {
  const isHeaded = (head: Cell | undefined): boolean => isTallyHeader(head) || meaningOf(head) === "rarity";
  const isWord = (cell: Cell): unknown => cell.bare.length > 3 && rarityOf(cell);
  const columns = columnsWhere(scene, (head, cells) =>
    isHeaded(head) ? holds(cells, rarityOf, 0.3) : cells.every(isWord),
  );
  const isMet = unranged(scene).header?.some((cell) => /^(?:encounter|monster|creature)/i.test(cell.bare));
  return byTallies(scene, columns.slice(0, 1), { headerSays: scene.isRolled || scene.isAll || isMet });
};

/** Numbers that nothing explains. */
const bareNumbers: LayoutRule = (scene) => {
  const varies = (cells: Cell[]): boolean => cells.some(({ bare }) => bare !== cells[0]!.bare);
  const columns = columnsWhere(
    scene,
    (head, all) => !meaningOf(head) && !isMeasure(head) && holds(all, amountOf, 1) && (!head || varies(all)),
  );
  const { header, body } = unranged(scene);
  if (!scene.isRolled || !columns.length || namesRoll(header?.[columns[0]!])) return undefined;
  // Beside AC or HP, they are more stats.
  if (header?.some((cell) => STATS_COLUMN.test(cell.bare))) return undefined;
  const [die, total] = [dieIn(scene.keys.die?.bare ?? ""), totalOf(columnOf(body, columns[0]!))];
  return byTallies(scene, columns.slice(0, 1), { numbers: true, dieNamed: die && endsOf(die)[1] === total });
};

/** Columns of words that may each be a list: none is headed as a detail of another. */
function listsIn(scene: Scene): Cell[][] {
  const { header, body } = unranged(scene);
  if (!(scene.isRolled || scene.isAll) || !header?.[1] || !header.every((cell) => cell.text)) return [];
  const lists = columnsOf(body).map((column) => filled(columnOf(body, column)));
  // Among lists of many lengths, "Terrain" and "Type" head more lists.
  const kinds = new Set(lists.map((cells) => cells.length)).size > 2 ? /name|group|detail|treasure/ : /name|treasure/;
  const isList = (cells: Cell[], column: number): boolean =>
    kinds.test(meaningOf(header[column]) ?? "name") &&
    body[cells.length - 1]?.[column] === cells.at(-1) &&
    !holds(cells, (cell) => /^\W*\d/.test(cell.bare), 0.8);
  return lists.every((cells, column) => cells.length && isList(cells, column)) ? lists : [];
}

/** Every row is as likely, and is rolled whole. */
const wholeRows: LayoutRule = (scene) => {
  const table = unranged(scene);
  const { header, body } = table;
  if (!body.length || (scene.isRolled && !scene.headed && !body[0]![1])) return undefined;
  const first = header?.[0]!.bare ?? "";
  const told = (!withoutDie(first) && dieIn(first)) || dieToRoll(scene.intro, scene.heading);
  const isList = !body[0]![1] && body.length > 1;
  const evidence = {
    plain: true,
    labelled: header && scene.isRolled,
    keyLine: scene.keys.tallies?.bare === "none" || scene.keys.separate,
    headerSays: (/^dice:/i.test(first) && !body[0]![0]!.span) || (isList && meaningOf(header?.[0]) === "name"),
    dieNamed:
      !body[0]![0]!.span &&
      (isList ? dieOfRows(table, scene) : told && body[2] && dieOfList(body.length, told.notation)),
    linkable: isList && (scene.id || scene.isAlone),
  };
  const keyLine = listsIn(scene).length ? "split: false" : "tallies: none";
  return { label: "rows that are all as likely", keyLine, sort: "rows", evidence, tables: () => [table] };
};

/** Nothing but its place shows that the first row is a header. */
const headlessRows: LayoutRule = (scene) => {
  const { header, body } = unranged(scene);
  if (!header?.[1] || scene.headed || scene.keys.header || filled(header).every(isStrong)) return undefined;
  const differs = (cell: Cell, column: number): unknown =>
    meaningOf(cell) ??
    dieIn(cell.bare) ??
    holds(columnOf(body, column), ({ bare }) => /^\P{Lu}/u.test(bare) !== /^\P{Lu}/u.test(cell.bare), 0.8);
  if (header.some(differs) || header.every(isPlural)) return undefined;
  const tables = (): Framed[] => [frameOf(scene.rows!, [], false)];
  const label = `rows with no header, from ${quoted(header[0]!.bare)} on`;
  return { label, keyLine: "header: false", evidence: { plain: true }, tables };
};

/** Lists of different lengths can't be rolled as rows, and lists of Weapons and Potions are not meant to be. */
const tableForEachColumn: LayoutRule = (scene) => {
  const [lists, { header, title, notes, spare = [] }] = [listsIn(scene), unranged(scene)];
  const isRagged = lists.some((cells) => cells.length > lists[0]!.length);
  const tables = (): Framed[] =>
    lists.map((cells, column) => ({
      ...{ title: header![column], header: [header![column]!], notes, spare: title ? [...spare, title] : spare },
      body: cells.map((cell) => [cell]),
    }));
  // Names beside their descriptions are rows, but sentences beside sentences may not be.
  const areLong = lists.map((cells) => cells.some(({ bare }) => bare.length > 60));
  const isUnnamed = !header?.some(meaningOf) && new Set(areLong).size === 1;
  const evidence = { headerSays: isRagged || header?.every(isPlural), plain: isUnnamed && scene.isRolled };
  return lists.length > 0 && { label: "a table for each column", keyLine: "split: true", evidence, tables };
};

const shaped = Object.entries(SHAPES).map(([name, shape]): LayoutRule => (scene) => {
  const rows = shape(scene.rows!);
  return rows && ranges(squared(rows), scene, name);
});

/** Where the header says that a column is rolled, or it has true ranges, only a key line can say otherwise. */
const unlessRanged =
  (rule: LayoutRule): LayoutRule =>
  (scene, earlier) =>
    (scene.keys.tallies ||
      !earlier.some(({ sort, evidence }) => sort === "ranges" && (evidence.headerSays || evidence.trueRanges))) &&
    rule(scene, earlier);

export const GRID_RULES: LayoutRule[] = [
  ...shaped,
  (scene) => ranges(scene.rows, scene),
  ...[keyedTallies, wholeRows, namedTallies, percentages, rarities, bareNumbers].map(unlessRanged),
  ...[tableForEachColumn, headlessRows].map(unlessRanged),
];
