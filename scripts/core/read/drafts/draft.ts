/** A framed table in the keys of a table file. */

import { basename, extname } from "pathe";
import { LIMITS } from "../../problems/limits.ts";
import { amount, quoted } from "../../problems/phrases.ts";
import { error, type Problem, warning } from "../../problems/problem.ts";
import { listNode, mapNode, type Node, textNode } from "../../schema/node.ts";
import { titleFromName } from "../../text/slug.ts";
import { frameOf } from "../layouts/frame.ts";
import type { Scene } from "../layouts/pick.ts";
import { byDie, byKey, byRestarts } from "../layouts/splits.ts";
import type { Draft, Reading } from "../reading.ts";
import type { Framed } from "../shape/block.ts";
import {
  account,
  type Cell,
  cellOf,
  columnOf,
  filled,
  isNil,
  joined,
  madeOf,
  type Row,
  spansOf,
} from "../shape/cells.ts";
import { dieIn, looksLikeHeader, withoutDie } from "../shape/headers.ts";
import { isYes, READING_KEYS } from "../shape/key-lines.ts";
import { closedSpan, follows, isWide } from "../shape/spans.ts";
import { creaturesOf } from "./creatures.ts";
import { entryOf, layoutOf } from "./entries.ts";
import { oddsOf } from "./odds.ts";

const EACH_COLUMN =
  /\broll\w*\b[^.]{0,40}\b(?:(?:each|every|per) (?:of the (?:\w+ )?)?columns?|columns? (?:separately|independently))/i;

export function draftsOf(tables: readonly Framed[], scene: Scene, problems: Problem[]): Draft[] {
  const name = scene.heading || titleFromName(basename(scene.place.file, extname(scene.place.file)));
  if (tables.length) account(Object.values(scene.keys), "header");
  return tables
    .flatMap(byKey)
    .flatMap(byRestarts)
    .flatMap((table) => byDie(table, name))
    .flatMap((table, index) =>
      draftsOfOne(settled(table, scene, problems), index ? withoutNames(scene) : scene, name, problems),
    );
}

/** An id, a title or a number can be only the first table's. */
function withoutNames(scene: Scene): Scene {
  return { ...scene, keys: { ...scene.keys, id: undefined, title: undefined, number: undefined } };
}

/** Leaves only entries in the body: no repeated header, wrapped and repeated rows joined, and footnotes made notes. */
function settled(table: Framed, { keys }: Scene, problems: Problem[]): Framed {
  const { header, rolls = [] } = table;
  const [notes, body] = [filled(table.notes ?? []), [] as Row[]];
  const hasRoll = (row: Row): boolean => rolls.some((column) => row[column]!.span || /^\d/.test(row[column]!.bare));
  const lastEntry = table.body.findLastIndex(hasRoll);
  // On a d66, "3-4" and "3,4" may be the two dice of the roll 34.
  const areDigits = header && rolls[0] !== undefined && /^1 ?[-–,.] ?1$/.test(table.body[0]?.[rolls[0]]!.bare ?? "");
  const doubt = (cell: Cell, reading: string): unknown =>
    problems.push(
      warning(
        cell.place,
        "ambiguous",
        `${quoted(cell.bare)} has no range, so it ${reading}.`,
        "If it is an entry of its own, give it a range.",
      ),
    );
  table.body.forEach((written, index) => {
    const row = areDigits
      ? written.with(
          rolls[0]!,
          madeOf(written[rolls[0]!]!.bare.replace(/^(\d) ?\W ?(\d)$/, "$1$2"), [written[rolls[0]!]!]),
        )
      : written;
    const [above, isUnranged] = [body.at(-1), rolls.length > 0 && !hasRoll(row)];
    const isHeader =
      row.every((cell, column) => cell.bare === header?.[column]!.bare) ||
      (isUnranged && looksLikeHeader(row) && dieIn(row[rolls[0]!]!.bare));
    if (isHeader || row.every(isNil)) return account(row, "header");
    if (isUnranged && above && rolls.every((column) => !row[column]!.text)) {
      if (!row[rolls[0]!]!.sources) doubt(filled(row)[0]!, "was read as more of the entry above");
      body[body.length - 1] = above.map((cell, column) =>
        cell.text === row[column]!.text ? madeOf(cell.text, [cell, row[column]!]) : joined([cell, row[column]!]),
      );
    } else if (isUnranged && filled(row).length === 1) {
      notes.push(joined(row));
      if (index < lastEntry) doubt(joined(row), "is printed as a note to the table");
    } else if (above && !keys.deck && repeats(above, row, rolls)) {
      const ends = (column: number): string =>
        `${above[column]!.span!.ranges[0]!.low} to ${row[column]!.span!.ranges[0]!.high}`;
      account([...above, ...row], "entry");
      for (const column of rolls)
        body[body.length - 1] = body.at(-1)!.with(column, cellOf(ends(column), above[column]!.place));
    } else body.push(row);
  });
  return { ...table, notes, body };
}

/** Is this the same entry again, on the next rolls? */
function repeats(above: Row, row: Row, rolls: readonly number[]): boolean {
  const isSame = (cell: Cell, column: number): unknown => {
    const [before, span] = [above[column]!.span, cell.span];
    if (!rolls.includes(column)) return cell.text === above[column]!.text && !cell.nested && !above[column]!.nested;
    return (
      before &&
      span &&
      [before, span].every((each) => !each.open && !each.guess && !each.ranges[1]) &&
      follows(before, span) &&
      (span.low || closedSpan(before.low, 0).high > before.high)
    );
  };
  return rolls.length > 0 && row.every(isSame);
}

function draftsOfOne(table: Framed, scene: Scene, name: string, problems: Problem[]): Draft[] {
  const { header, notes = [], rolls = [] } = table;
  const { keys } = scene;
  problems.push(...(table.problems ?? []));
  const title = table.title ?? scene.title;
  account([table.title, scene.title], "title");
  account([...(header ?? []), ...(table.spare ?? [])], "header");
  account(notes, "prose");
  for (const row of table.body) account(row, "entry");
  if (!table.body.length) return [];
  const { place } = (header ?? table.body[0]!)[0]!;
  if (table.body.length > LIMITS.entries) {
    const fact = `This table has ${amount(table.body.length, "row")}, past the limit of 10,000 entries.`;
    problems.push(
      error(table.body[LIMITS.entries]![0]!.place, "limit", fact, "Split it into tables that link to each other."),
    );
    return [];
  }
  // A column of results may be all numbers, and rise as the rolls do.
  if (rolls[1] && rolls.length === table.body[0]!.length && !spansOf(columnOf(table.body, rolls.at(-1)!)).some(isWide))
    return draftsOfOne({ ...table, rolls: rolls.slice(0, 1), problems: [] }, scene, name, problems);
  const words =
    title &&
    (/\.txt$/i.test(place.file) || (scene.isRolled && !scene.rows) ? withoutDie(title.bare) : title.bare).replace(
      /^#+ ?(?=\D)|^Table ?[-:–—] ?(?=\S)|:$/g,
      "",
    );
  const nested: Draft[] = [];
  const own = `line-${place.line}`;
  const body = table.body.map((row) =>
    row.map((cell) => {
      if (!cell.nested) return cell;
      const [alias, label] = [
        `line-${cell.nested[0]![0]!.place.line}-within`,
        withoutDie(cell.bare).replace(/\W*\broll\b.*/i, ""),
      ];
      const inner = { ...scene, intro: cell.bare, heading: "", keys: { subtable_of: madeOf(`#${own}`, [cell]) } };
      const title = madeOf(`${words || name}: ${label.slice(0, 40)}`, [cell]);
      for (const draft of draftsOf([{ title, body: cell.nested, rolls: [0] }], inner, problems))
        nested.push({ ...draft, aliases: [alias] });
      return madeOf(`${label}: [[#${alias}]]`, [cell]);
    }),
  );
  const odds = oddsOf({ ...table, body }, scene, problems);
  const layout = layoutOf({ ...table, body }, odds.columns);
  if (!layout) {
    problems.push(
      error(
        place,
        "no-entries",
        "This table has numbers, but no text beside them.",
        "Add a column that says what each roll gives.",
      ),
    );
    return [];
  }
  const texts = [layout.name, ...layout.extras.map(([, column]) => column)];
  if (header && rolls.length && texts[1] && texts.every((column) => header[column]!.span)) {
    const fix = 'Put a word in each header, such as "Level 1", or make each column a table and link to them.';
    problems.push(
      warning(
        header[layout.name]!.place,
        "ambiguous",
        "These columns are headed by numbers. If a second die picks one of them, it is not rolled.",
        fix,
      ),
    );
  }
  const nameless = body.find((row) => texts.every((column) => !row[column]!.text))?.[layout.name];
  if (nameless)
    problems.push(
      warning(
        nameless.place,
        "ambiguous",
        "This row has no text, so it is printed as a dash.",
        "Type its entry, or a dash if it has none.",
      ),
    );

  // What is hidden can be kept from the players only as a column of the author's own, or with the whole table.
  const secrets = layout.extras.filter(
    ([, column]) => body.some((row) => row[column]!.secret) || header?.[column]!.secret,
  );
  const isSecret =
    scene.secret ||
    [title, ...notes, ...columnOf(header ? [header, ...body] : body, layout.name)].some((cell) => cell?.secret);
  const isSeparate =
    table.separate ||
    (texts[1] &&
      EACH_COLUMN.test([scene.intro, scene.heading, table.title?.bare, ...notes.map((note) => note.bare)].join("\n")));
  const text = (value: unknown): Node | undefined => (value ? textNode(String(value), place) : undefined);
  const heading = withoutDie(header?.[layout.name]!.bare ?? "");
  const given = Object.entries(keys).filter(
    ([key, cell]) => cell && !READING_KEYS.includes(key) && key !== "die" && key !== "secret",
  );
  const node = mapNode(
    {
      title: words ? textNode(words, title.place) : undefined,
      die: odds.die,
      modified: text(odds.modified),
      secret: text(isSecret || isYes(keys.secret)),
      separate: text(Boolean(isSeparate)),
      note: text(notes.map((note) => note.text).join(" ")),
      heading: text(!/^name$/i.test(heading) && heading !== words && heading),
      ...Object.fromEntries(given.map(([key, cell]) => [key, textNode(cell!.bare, cell!.place)])),
      ...(secrets[0] && {
        secret_columns: listNode(
          secrets.map(([heading]) => textNode(heading, place)),
          place,
        ),
      }),
      entries: listNode(
        body.map((row, index) => entryOf(row, layout, odds.ofRow(index))),
        place,
      ),
    },
    place,
  );
  const hidden = secrets.map(([heading]) => `the column ${heading} only in the GM's edition`);
  const understood = [
    ...odds.remarks,
    ...(table.remarks ?? []),
    ...(isSeparate ? ["each column rolled by itself"] : []),
    ...hidden,
  ].join(", ");
  const creatures = creaturesOf({ ...table, body }, layout);
  const mayBeBestiary = (creatures && !odds.columns.length && !odds.die) || undefined;
  return [
    {
      node,
      imported: true,
      understood,
      fault: odds.fault,
      creatures,
      mayBeBestiary,
      ...(nested[0] && { aliases: [own] }),
    },
    ...nested,
  ];
}

/** Each column of a grid as a table, for Dice Roller's `[[Note^id]]|Header`. Its "xy" is every cell but the first of each row. */
export function columnDrafts(rolled: Framed | undefined, scene: Scene): NonNullable<Reading["columns"]> {
  const { header = [], body, rolls = [] } = rolled ?? frameOf(scene.rows!, [], true);
  const choices = header.map((head, column): [Cell, () => Framed] => {
    const own = (row: Row): Row => [...rolls, column].map((at) => row[at]!);
    return [head, () => ({ header: own(header), body: body.map(own), rolls: [...rolls.keys()] })];
  });
  choices.push([
    madeOf("xy", header, scene.place),
    () => ({ body: filled(body.flatMap((row) => row.slice(1))).map((cell) => [cell]) }),
  ]);
  return choices.map(([head, table]) => {
    const [name, title] = [
      `${scene.id} ${head.bare}`,
      madeOf(scene.heading ? `${scene.heading}: ${head.bare}` : head.bare, [head]),
    ];
    let drafts: Draft[] | undefined;
    return {
      name,
      drafts: () =>
        (drafts ??= draftsOf([{ ...table(), title }], withoutNames(scene), []).map((draft) => ({
          ...draft,
          aliases: [name],
        }))),
    };
  });
}
