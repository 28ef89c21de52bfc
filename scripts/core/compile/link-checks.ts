import { add, type Fraction, ZERO } from "../dice/fraction.ts";
import { listOf, quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem, warning } from "../problems/problem.ts";
import { Refusal } from "../problems/refusal.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import type { Stop } from "../roll/checks.ts";
import { type Flow, flowsIn } from "../roll/flow.ts";
import { knotsOf, visitsIn } from "../roll/graph.ts";
import { type Library, linkedFrom, linkedIds, linkedValues } from "../roll/library.ts";
import { type Node, placeAt } from "../schema/node.ts";
import { type Entry, hasColumns, type Table } from "../tables/table.ts";
import { isDice, linksIn, soleLink } from "../text/pieces.ts";
import { isSameName } from "../text/slug.ts";

/** A problem, and the definition that it spoils. */
export type Fault = [id: string, problem: Problem];

export function tablesOf({ definitions }: Library): Table[] {
  return [...definitions.values()].filter(isTable);
}

const rolledLinks = (entry: Entry): string[] => linksIn([entry.text, entry.extra]).map(({ link }) => link);

/** A column passes down through links, so each table with several that it reaches must have it. */
export function missingColumns(library: Library): Fault[] {
  const lacking = new Map<string, Table | undefined>();
  function tableLacking(id: string, column: string): Table | undefined {
    const key = `${id} ${column}`;
    if (lacking.has(key)) return lacking.get(key);
    const reached = new Set([id]);
    for (const each of reached) {
      const definition = library.definitions.get(each);
      if (isTable(definition) && definition.columns.length > 1) {
        if (!definition.columns.some((name) => isSameName(name, column))) return lacking.set(key, definition).get(key);
      } else if (definition && lacking.get(`${each} ${column}`) !== undefined) return lacking.get(`${each} ${column}`);
      else if (definition && !lacking.has(`${each} ${column}`)) {
        for (const next of isTable(definition) ? definition.entries.flatMap(rolledLinks) : linkedIds(definition))
          reached.add(next);
      }
    }
    for (const each of reached) lacking.set(`${each} ${column}`, undefined);
    return undefined;
  }
  return tablesOf(library)
    .filter((table) => hasColumns(table) && linkedIds(table).length)
    .flatMap((table) =>
      table.entries.flatMap((entry) =>
        table.columns.flatMap((column, index): Fault[] => {
          const target = entry.ranges[index]!.length
            ? rolledLinks(entry)
                .map((id) => tableLacking(id, column))
                .find(Boolean)
            : undefined;
          if (!target) return [];
          const fact = `In the ${column} column this leads to ${quoted(target.title)}, which has only ${listOf(target.columns)}.`;
          return [
            [
              table.id,
              error(
                entry.place,
                "missing-column",
                fact,
                `Give that table a ${column} column, or take this entry out of it.`,
              ),
            ],
          ];
        }),
      ),
    );
}

/** What is rolled `with` an encounter, or as its treasure, is rolled without being told anything. */
export function unrollableAsides(library: Library, nodes: ReadonlyMap<string, Node>): Fault[] {
  return [...library.definitions.values()].flatMap((definition) => {
    const node = nodes.get(definition.id);
    const own = Object.entries({ with: definition.with, treasure: "hoards" in definition && definition.hoards }).map(
      ([key, links]) => ({ links, place: node ? placeAt(node, key) : definition.place }),
    );
    const others = encountersOf(definition)
      .filter((each) => each.with ?? each.treasure)
      .map((each) => ({ links: [each.with, each.treasure], place: each.place }));
    return [...own, ...others].flatMap(({ links, place }) =>
      linksIn(links).flatMap(({ link }): Fault[] => {
        const target = library.definitions.get(link);
        if (!target || linkedValues(target, undefined, library)) return [];
        const fact = `${quoted(target.title)} can't be rolled by itself, so it can't be in "with" or "treasure".`;
        return [
          [
            definition.id,
            error(place, "not-rollable", fact, "Name a table, a group, or a procedure that needs no input."),
          ],
        ];
      }),
    );
  });
}

/** `distinct` acts only on rolls that are repeated. */
export function idleDistinct({ definitions }: Library): Fault[] {
  return [...definitions.values()].flatMap((definition) =>
    encountersOf(definition).flatMap((encounter): Fault[] => {
      const { distinct, text, subject = text, extra = [], repeated, name, place } = encounter;
      if (!distinct || repeated || ("again" in encounter && encounter.again)) return [];
      if ([text, ...extra].flat().some((piece) => isDice(piece) && piece.repeats)) return [];
      if (!isTable(definition) && soleLink(subject)) return [];
      const fact = `"distinct" does nothing here: ${quoted(name)} makes no repeated rolls.`;
      return [
        [
          definition.id,
          warning(place, "idle-distinct", fact, 'Put an x after the count, as in 1d3x [[gems]], or use "again".'),
        ],
      ];
    }),
  );
}

/** A column in which every entry says to roll again. */
export function endlessRerolls(library: Library): Fault[] {
  return tablesOf(library).flatMap(({ id, title, entries, columns }): Fault[] => {
    const again = entries.find((entry) => entry.again);
    const isEndless = (column: number): boolean =>
      again!.ranges[column]!.length > 0 && !entries.some((entry) => !entry.again && entry.ranges[column]!.length);
    if (!again || !columns.some((_, column) => isEndless(column))) return [];
    return [
      [
        id,
        error(
          again.place,
          "loop",
          `Every entry of ${quoted(title)} says to roll again, so a roll never ends.`,
          'Add an entry without "again".',
        ),
      ],
    ];
  });
}

/** Links that may never end: a loop with no way out, or one that on average calls for more rolls than it settles. */
export function endlessLoops(library: Library): Fault[] {
  const linked = (definition: Definition): Definition[] => linkedFrom(definition, library);
  const looping = knotsOf(library.definitions.values(), linked).filter(
    ([first, ...rest]) => rest.length || linked(first!).includes(first!),
  );
  const starts = looping.flat().flatMap((definition) => {
    const columns = isTable(definition) && hasColumns(definition) ? definition.columns : [undefined];
    return columns.flatMap((column): Stop[] => {
      const values = linkedValues(definition, column, library);
      return values ? [{ definition, values }] : [];
    });
  });
  const flowOf = flowsIn(library, true);
  return knotsOf(starts, (stop) => flowOf(stop).links.keys()).flatMap((knot) => {
    const problem = loopProblem(
      knot.sort((a, b) => Number(a.definition.id > b.definition.id) - 0.5),
      flowOf,
    );
    return problem ? knot.map(({ definition }): Fault => [definition.id, problem]) : [];
  });
}

function loopProblem(knot: readonly Stop[], flowOf: (stop: Stop) => Flow): Problem | undefined {
  const members = new Set(knot);
  const within = (stop: Stop): [Stop, Fraction][] => [...flowOf(stop).links].filter(([next]) => members.has(next));
  const returns = knot.map((stop) => within(stop).reduce((sum, [, weight]) => add(sum, weight), ZERO));
  const neverGrows = returns.every(({ top, bottom }) => top <= bottom);
  if (neverGrows && returns.some(({ top, bottom }) => top < bottom)) return undefined;

  const walk = new Set([knot[0]!]);
  for (const stop of walk) walk.add(within(stop)[0]![0]);
  const path = [...walk];
  const cycle = path.slice(path.indexOf(within(path.at(-1)!)[0]![0])).map(({ definition }) => definition as Definition);
  const place = placeOfLink(cycle[0]!, (cycle[1] ?? cycle[0]!).id);
  try {
    if (!neverGrows && visitsIn(knot, (stop) => flowOf(stop).links, new Map())) return undefined;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    return error(place, "limit", refusal.message, refusal.fix);
  }
  const titles = cycle.map(({ title }) => title);
  const loop = [...(titles.length > 12 ? [...titles.slice(0, 12), "…"] : titles), titles[0]].join(" → ");
  return error(
    place,
    "loop",
    `These links may never end: ${loop}.`,
    "Give the loop a way out, or a likelier one: an entry that links to none of these.",
  );
}

function placeOfLink(definition: Definition, id: string): Place {
  return (encountersOf(definition).find((row) => linksIn(row).some(({ link }) => link === id)) ?? definition).place;
}
