/** A framed table in the keys of a table file. */

import { parse } from "pathe";
import { LIMITS } from "../../problems/limits.ts";
import { amount, listOf, quoted } from "../../problems/phrases.ts";
import { error, type Problem, warning } from "../../problems/problem.ts";
import { listNode, mapNode, type Node, textNode } from "../../schema/node.ts";
import { isSameName, titleFromName } from "../../text/slug.ts";
import { frameOf, withOnlyEntries } from "../layouts/frame.ts";
import { byKey, byRestarts } from "../layouts/splits.ts";
import type { Draft, OnDemand } from "../reading.ts";
import { isYesOrNo, mentionsSecret } from "../secrecy.ts";
import type { Framed, Scene } from "../shape/block.ts";
import { account, type Cell, columnOf, FAILED, filled, joined, madeOf, type Row, spansOf } from "../shape/cells.ts";
import { withoutDie } from "../shape/headers.ts";
import { isYes, READING_KEYS } from "../shape/key-lines.ts";
import { isWide } from "../shape/spans.ts";
import { entryOf, layoutOf } from "./entries.ts";
import { oddsOf } from "./odds.ts";

const EACH_COLUMN =
  /\broll\w*\b[^.]{0,40}\b(?:(?:each|every|per) (?:of the (?:\w+ )?)?columns?|columns? (?:separately|independently))/i;

export function draftsOf(tables: readonly Framed[], scene: Scene, problems: Problem[]): Draft[] {
  account(Object.values(scene.keys));
  // An id, a title or a number can be only the first table's.
  const later = { ...scene, keys: { ...scene.keys, id: undefined, title: undefined, number: undefined } };
  const parts = tables.flatMap(byKey).flatMap(byRestarts);
  return parts.flatMap((part, at) => draftsOfOne(withOnlyEntries(part, scene, problems), at ? later : scene, problems));
}

function draftsOfOne(written: Framed, scene: Scene, problems: Problem[]): Draft[] {
  const [{ header, notes = [], rolls = [], title = scene.title }, { keys }] = [written, scene];
  for (const cells of [[title, scene.title], header, notes, written.spare]) account(cells ?? []);
  problems.push(...(written.problems ?? []));
  if (!written.body.length) return [];
  const [{ place }, past] = [(header ?? written.body[0]!)[0]!, written.body[LIMITS.entries]?.[0]];
  const refuse = (...args: Parameters<typeof error>): [] => (problems.push(error(...args)), []);
  const tooMany = `This table has ${amount(written.body.length, "row")}, past the limit of 10,000 entries.`;
  if (past) return refuse(past.place, "limit", tooMany, "Split it into tables that link to each other.");
  // A column of results may be all numbers, and rise as the rolls do.
  if (rolls[1] && !written.body[0]![rolls.length] && !spansOf(columnOf(written.body, rolls.at(-1)!)).some(isWide))
    return draftsOfOne({ ...written, rolls: [0], problems: [] }, scene, problems);
  const isTyped = /\.txt$/i.test(place.file) || (scene.isRolled && !scene.rows);
  const trim = /^#+ ?(?=\D)|^Table ?[-:–—] ?(?=\S)|:$/g;
  const words = title && (isTyped ? withoutDie(title.bare) : title.bare).replace(trim, "");

  const [nested, alias]: [Draft[], string] = [[], `line-${place.line}`];
  const linked = (cell: Cell): Cell => {
    if (!cell.nested) return cell;
    const [link, label] = [`${alias}-${nested.length}`, withoutDie(cell.bare).replace(/\W*\broll\b.*/i, "")];
    const name = words || scene.heading || titleFromName(parse(place.file).name);
    const within = { ...scene, intro: cell.bare, heading: "", keys: { subtable_of: madeOf(`#${alias}`, [cell]) } };
    const inner = { title: madeOf(`${name}: ${label.slice(0, 40)}`, [cell]), body: cell.nested, rolls: [0] };
    nested.push(...draftsOf([inner], within, problems).map((draft) => ({ ...draft, aliases: [link] })));
    return madeOf(`${label}: [[#${link}]]`, [cell]);
  };
  const body = written.body.map((row) => (row.some((cell) => cell.nested) ? row.map(linked) : row));
  const odds = oddsOf({ ...written, body }, scene, problems);
  const layout = layoutOf({ ...written, body }, odds.columns);
  const noText = "This table has numbers, but no text beside them.";
  if (!layout) return refuse(place, "no-entries", noText, "Add a column that says what each roll gives.");
  const texts = [layout.name, ...layout.extras.map(([, column]) => column)];
  const doubt = (cell: Cell | undefined, fact: string, fix: string): unknown =>
    cell && problems.push(warning(cell.place, "ambiguous", fact, fix));
  const unpicked = "These columns are headed by numbers. If a second die picks one of them, it is not rolled.";
  if (rolls.length && texts[1] && texts.every((column) => header?.[column]!.span))
    doubt(header![layout.name], unpicked, 'Put a word in each header, such as "Level 1", or make each column a table.');
  const nameless = body.find((row) => texts.every((column) => !row[column]!.text))?.[layout.name];
  doubt(nameless, "This row has no text, so it is printed as a dash.", "Type its entry, or a dash if it has none.");

  // What is hidden can be kept from the players only as a column of the author's own, or with the whole table.
  const isHidden = (column: number): unknown => header?.[column]!.secret || body.some((row) => row[column]!.secret);
  const secrets = layout.extras.filter(([, column]) => isHidden(column)).map(([heading]) => heading);
  const marked = header?.map((cell, column) => secretRow(cell, body, column)).find(Boolean);
  const whole = 'Move such rows to a table of their own, under "secret: true", and delete this column.';
  if (marked) refuse(marked.place, "secret-row", "One row can't be secret in a table that is not.", whole);
  const isSaid = [title, ...notes, header && joined(header)].some((cell) => cell && mentionsSecret(cell.bare));
  const isSecret =
    scene.secret || marked || isSaid || isHidden(layout.name) || [title, ...notes].some((cell) => cell?.secret);
  const note = notes.map((cell) => cell.text).join(" ");
  const isSeparate = texts.length > 1 && EACH_COLUMN.test(`${scene.intro}\n${words}\n${note}`);
  const text = (value: unknown): Node | undefined => (value ? textNode(String(value), place) : undefined);
  const heading = withoutDie(header?.[layout.name]!.bare ?? "");
  const entries = body.map((row, index) => entryOf(row, layout, odds.ofRow(index)));
  const values: Record<string, Node | undefined> = {
    ...{ title: words ? textNode(words, title.place) : undefined, die: odds.die, modified: text(odds.modified) },
    ...{ secret: text(Boolean(isSecret || isYes(keys.secret))), separate: text(isSeparate), note: text(note) },
    heading: text(!/^name$/i.test(heading) && heading !== words && heading),
  };
  for (const [key, cell] of Object.entries(keys))
    if (cell && !READING_KEYS.test(key)) values[key] = textNode(cell.bare, cell.place);
  if (secrets[0]) values.secret_columns = listNode(secrets.map(text) as Node[], place);
  values.entries = listNode(entries, place);
  const remarks = [...odds.remarks, ...(written.remarks ?? []), isSeparate && "each column rolled by itself"];
  remarks.push(...secrets.map((heading) => `the column ${heading} only in the GM's edition`));
  const [node, understood] = [mapNode(values, place), remarks.filter(Boolean).join(", ")];
  const sheet = header && !odds.columns.length && !odds.die ? { header, body, name: layout.name } : undefined;
  const hasFailed = body.some((row) => row.some(({ bare }) => FAILED.test(bare)));
  const fault = (hasFailed && problems.find(({ code }) => code === "formula")) || odds.fault;
  return [{ node, imported: true, understood, fault, sheet, aliases: nested[0] && [alias] }, ...nested];
}

/** The first cell that is ticked in a column such as "Secret?". A spreadsheet writes TRUE in capitals in any language. */
function secretRow(header: Cell, body: readonly Row[], column: number): Cell | undefined {
  if (!/^(?:(?:is[ _]?)?secrets?|[gd]m[ -]?only)\??$/i.test(header.bare)) return undefined;
  const cells = columnOf(body, column).filter(({ bare }) => /[^\s\p{Pd}[\]☐]/u.test(bare));
  const others = cells.filter(({ bare }) => !isYesOrNo(bare));
  if (others.some(({ span }) => span)) return undefined;
  const areMarks =
    new Set(others.map(({ bare }) => bare)).size < 3 && !others.some(({ bare }) => /[\p{Ll}\p{Lo} ]/u.test(bare));
  return cells.find(isYes) ?? (areMarks ? others[0] : undefined);
}

/** What Dice Roller rolls of a grid: its rows, one column, or with "xy" every cell but the first of each row. */
export function draftsOnDemand(rolled: Framed | undefined, scene: Scene): OnDemand {
  const made = new Map<string, ReturnType<OnDemand["make"]>>();
  const make = (name: string): ReturnType<OnDemand["make"]> => {
    const { header = [], body, rolls = [] } = rolled ?? frameOf(scene.rows!, [], true);
    const column = header.findIndex(({ bare }) => isSameName(bare, name));
    const own = (row: Row): Row => (name ? [...rolls, column].map((at) => row[at]!) : row);
    const fact = `A link asks for a column ${quoted(name)} of this table.`;
    const fix = `Its columns are ${listOf(header.map(({ bare }) => quoted(bare)))}.`;
    const problems = name && name !== "xy" && column < 0 ? [error(scene.place, "unknown-column", fact, fix)] : [];
    if (problems[0] || (rolled && !name)) return { drafts: [], problems };
    const title = madeOf([scene.heading, name].filter(Boolean).join(": "), [], scene.place);
    const cells = { title, body: filled(body.flatMap((row) => row.slice(1))).map((cell) => [cell]) };
    const table = { title, header: own(header), body: body.map(own), rolls: column < 0 ? [] : [...rolls.keys()] };
    const drafts = draftsOf([name && column < 0 ? cells : table], { ...scene, keys: {} }, []);
    return { drafts: drafts.map((draft) => ({ ...draft, aliases: [`${scene.id} ${name}`] })), problems };
  };
  return { id: scene.id!, make: (name) => made.get(name) ?? made.set(name, make(name)).get(name)! };
}
