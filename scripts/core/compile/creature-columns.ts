// In a table with columns such as AC, HP or HD, a row is its creature's stat block.
import { parseHitDice, parseHitPoints, parseXp } from "../bestiary/hit-points.ts";
import type { StatBlock } from "../bestiary/stat-block.ts";
import type { Definition } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { xpOfChallenge } from "../tables/challenge.ts";
import { countedIn } from "../tables/counted.ts";
import type { Entry, Table } from "../tables/table.ts";
import { isDice, isLink, plain, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import { OWN_COLUMNS, STATS_COLUMN } from "../bestiary/columns.ts";

/** Where a table has stats, these are among them. Any other column is still rolled. */
const MORE_STATS = /^(?:att|atk|dam|dmg|weapon|mov|mv|speed|sav|sv|morale|ml|init|xp|str|dex|con|int|wi[sl]|cha)/i;

export interface TableOfCreatures {
  /** The table, with the dice of its stats as plain words. */
  table: Table;
  /** One for each entry that has stats. */
  blocks: (StatBlock | undefined)[];
}

const known = new WeakMap<Table, TableOfCreatures>();

/** The same objects for as long as the table is the same. Nothing, if it has no such columns. */
export function creaturesInColumns(table: Definition): TableOfCreatures | undefined {
  // Where each column is rolled by itself, a row is no one thing.
  if (!isTable(table) || table.separate || !table.extras.some((heading) => STATS_COLUMN.test(heading)))
    return undefined;
  if (!known.has(table)) {
    const isStat = table.extras.map((heading) => STATS_COLUMN.test(heading) || MORE_STATS.test(heading));
    const unrolled = (text: Text, at: number): Text =>
      isStat[at] ? text.map((piece) => (isDice(piece) && !piece.repeats ? piece.written : piece)) : text;
    const entries = table.entries.map((entry) => ({ ...entry, extra: entry.extra?.map(unrolled) }));
    known.set(table, { table: { ...table, entries }, blocks: entries.map((entry) => blockOf(entry, table)) });
  }
  return known.get(table);
}

function blockOf(entry: Entry, { id, extras, secretExtras = [], secret }: Table): StatBlock | undefined {
  const { one, subject, text, creature, cr } = countedIn(entry)[0]!;
  const named = one ?? subject ?? text;
  const name = plain(named, String).trim();
  const cells = extras
    .map((heading, at) => ({ heading, cell: entry.extra?.[at] ?? [], isSecret: secretExtras.includes(at) }))
    .map(({ cell, ...column }) => ({ ...column, value: cell.some(isLink) ? "" : plain(cell, String).trim() }))
    .filter(({ value }) => /[^\s–—-]/.test(value));
  const hasStats = cells.some(({ heading }) => STATS_COLUMN.test(heading));
  if (!hasStats || named.some(isLink) || !slug(name) || entry.again || creature !== undefined) return undefined;

  const stats = new Set(cells);
  const secretKeys: (keyof StatBlock)[] = [];
  const take = <T>(key: "hp" | "hd" | "xp", parse: (written: string) => T | undefined): [T, string] | [] => {
    const cell = cells.find(({ heading, value }) => OWN_COLUMNS[key].test(heading) && parse(value) !== undefined);
    if (!cell) return [];
    stats.delete(cell);
    if (cell.isSecret) secretKeys.push(key);
    return [parse(cell.value)!, cell.value];
  };
  const [[points], [dice, hd], [xp]] = [take("hp", parseHitPoints), take("hd", parseHitDice), take("xp", parseXp)];
  if (!points && secretKeys.includes("hd")) secretKeys.push("hp");
  const secretStats = [...stats].filter(({ isSecret }) => isSecret).map(({ heading }) => heading);
  return {
    ...{ key: slug(name), name, cr, hd, hp: points ?? dice, xp: xp ?? xpOfChallenge(cr ?? "") },
    ...{ from: id, place: entry.place, secret },
    stats: [...stats].map(({ heading, value }) => [heading, value]),
    secretParts: secretExtras.length ? { stats: secretStats, keys: secretKeys } : undefined,
  };
}
