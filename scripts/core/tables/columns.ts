import { LIMITS } from "../problems/limits.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem } from "../problems/problem.ts";
import { nearest } from "../problems/suggest.ts";
import { type Node, placeAt } from "../schema/node.ts";
import { nameKey } from "../text/slug.ts";
import type { WrittenRange } from "./ranges.ts";
import type { WrittenEntry } from "./schema.ts";
import { DEFAULT_COLUMN } from "./table.ts";

export interface EntryRow {
  written: WrittenEntry;
  node: Node;
}

/** What one entry says about its odds in one column. With neither key, it is absent from the column. */
export interface OddsCell {
  name: string;
  tallies?: number;
  roll?: WrittenRange[];
  /** The entry has no `tallies` or `roll` at all, and so one tally. */
  isBare: boolean;
  place: Place;
}

export interface OddsColumn {
  name: string;
  cells: OddsCell[];
}

function perColumn<T>(value: T | Record<string, T> | undefined): [string, T][] | undefined {
  return typeof value === "object" && !Array.isArray(value) ? Object.entries(value as Record<string, T>) : undefined;
}

/** Sorts the entries' tallies and ranges into columns, in the order first written. `Day` and `day` are one column. */
export function columnsOf(rows: readonly EntryRow[], problems: Problem[]): OddsColumn[] {
  const keys = new Map<string, string>();
  const keyOf = (name: string): string => keys.get(name) ?? keys.set(name, nameKey(name)).get(name)!;
  const uses = new Map<string, { name: string; places: Place[] }>();
  for (const { written, node } of rows) {
    for (const key of ["tallies", "roll"] as const) {
      for (const [name] of perColumn<unknown>(written[key]) ?? []) {
        if (!uses.has(keyOf(name))) uses.set(keyOf(name), { name, places: [] });
        uses.get(keyOf(name))!.places.push(placeAt(node, key, name));
      }
    }
  }
  const used = [...uses.values()];
  if (used.length > LIMITS.columns) {
    problems.push(
      error(
        used.splice(LIMITS.columns)[0]!.places[0]!,
        "limit",
        "This table is past the limit of 50 columns.",
        "Split it into several tables.",
      ),
    );
  }
  problems.push(...mistypedColumns(used));

  const cellOf = ({ written, node }: EntryRow, column: string): OddsCell => {
    const pick = <T>(value: T | Record<string, T> | undefined): [string, T | undefined] =>
      perColumn(value)?.find(([name]) => keyOf(name) === keyOf(column)) ?? [
        "",
        perColumn(value) ? undefined : (value as T),
      ];
    const [[talliesKey, tallies], [rollKey, roll]] = [pick(written.tallies), pick(written.roll)];
    const isBare = written.tallies === undefined && written.roll === undefined;
    const place = roll ? placeAt(node, "roll", rollKey) : placeAt(node, "tallies", talliesKey);
    return {
      name: written.name.replace(/\[\[[^[\]|]*\|([^[\]]*)\]\]/g, "$1"),
      tallies: isBare ? 1 : tallies,
      roll: roll?.length ? roll : undefined,
      isBare,
      place,
    };
  };
  const names = used.length ? used.map(({ name }) => name) : [DEFAULT_COLUMN];
  return names.map((name) => ({ name, cells: rows.map((row) => cellOf(row, name)) }));
}

/** A column that one entry has, and whose name is nearly that of a column that several have. */
function mistypedColumns(used: readonly { name: string; places: Place[] }[]): Problem[] {
  const common = used.filter(({ places }) => places.length > 1).map(({ name }) => name);
  return used.flatMap(({ name, places }) => {
    const meant = places.length === 1 && /^\D{3,}$/.test(name) && nearest(name, common);
    return meant
      ? [
          error(
            places[0]!,
            "unknown-column",
            `No other entry has a column ${quoted(name)}.`,
            `Did you mean "${meant}"?`,
          ),
        ]
      : [];
  });
}
