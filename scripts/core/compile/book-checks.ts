import { quoted } from "../problems/phrases.ts";
import { error, type Place } from "../problems/problem.ts";
import { Refusal } from "../problems/refusal.ts";
import { showPlace } from "../problems/show.ts";
import type { Checking } from "../procedures/hook.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { encountersOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { branchesOf } from "../roll/branches.ts";
import { checksOf } from "../roll/checks.ts";
import { type Library, othersIn, valuesFor } from "../roll/library.ts";
import type { Pool, Table } from "../tables/table.ts";
import { type Fault, tablesOf } from "./link-checks.ts";

/** What each kind checks for itself. */
export function ownChecks(library: Library): Fault[] {
  const project: Checking = {
    ...othersIn(library),
    find: ({ link }) => library.definitions.get(link),
    whyNot({ link }, given) {
      const definition = library.definitions.get(link);
      try {
        if (definition)
          checksOf(definition, valuesFor(definition, given, library), library).forEach(({ definition, values }) =>
            branchesOf(definition, values, library),
          );
        return undefined;
      } catch (refusal) {
        if (refusal instanceof Refusal) return { fact: refusal.message, fix: refusal.fix };
        throw refusal;
      }
    },
  };
  return [...library.definitions.values()].flatMap((definition) =>
    hooksOf(definition)
      .checks(definition, project)
      .map((problem): Fault => [definition.id, problem]),
  );
}

/** A subtable is numbered after a table, which must not in turn be numbered after it. A bad `parent` is dropped. */
export function badParents(library: Library): Fault[] {
  const sound = new Set<Table>();
  return tablesOf(library).flatMap((table): Fault[] => {
    const line = new Set([table]);
    for (const each of line) {
      const parent = sound.has(each) ? undefined : library.definitions.get(each.parent ?? "");
      if (!parent) break;
      if (isTable(parent) && !line.has(parent)) {
        line.add(parent);
        continue;
      }
      each.parent = undefined;
      const why = isTable(parent) ? "which is numbered after it" : "which is not a table";
      return [
        [
          each.id,
          error(
            each.place,
            "bad-parent",
            `${quoted(each.title)} is a subtable of ${quoted(parent.title)}, ${why}.`,
            'Change or remove "subtable_of".',
          ),
        ],
      ];
    }
    for (const each of line) sound.add(each);
    return [];
  });
}

export function clashingNumbers(library: Library): Fault[] {
  const pinned = new Map<number, Table>();
  return tablesOf(library).flatMap((table): Fault[] => {
    if (table.pinnedNumber === undefined) return [];
    const first = pinned.get(table.pinnedNumber);
    if (!first) pinned.set(table.pinnedNumber, table);
    const fact = `Number ${table.pinnedNumber} is already pinned at ${showPlace((first ?? table).place)}.`;
    return first ? [[table.id, error(table.place, "duplicate-number", fact, "Give one of them another number.")]] : [];
  });
}

export function clashingPools({ definitions }: Library): Fault[] {
  const pools = new Map<string, Pool & { place: Place }>();
  return [...definitions.values()].flatMap((definition) => {
    return encountersOf(definition).flatMap(({ pool, place }): Fault[] => {
      if (!pool?.name) return [];
      const first = pools.get(pool.key) ?? pools.set(pool.key, { ...pool, place }).get(pool.key)!;
      const fact = `The pool of ${pool.name} is ${pool.size} here, but ${first.size} at ${showPlace(first.place)}.`;
      return first.size === pool.size
        ? []
        : [
            [
              definition.id,
              error(place, "pool-size", fact, "Write the same size in both, or give the pools different names."),
            ],
          ];
    });
  });
}
