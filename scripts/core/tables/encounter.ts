import type * as z from "zod";
import { type Node, placeAt, textAt } from "../schema/node.ts";
import { parseText } from "../text/parse.ts";
import { plain, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import { showChallenge } from "./challenge.ts";
import { compileLink, compileLinks, type Compiling, compileText } from "./compiling.ts";
import { countsIn, rangeCount } from "./counts.ts";
import { warnOfStrayDice } from "./stray-dice.ts";
import type { encounterKeys } from "./schema.ts";
import type { Counted, Encounter } from "./table.ts";

type Written = z.output<z.ZodObject<typeof encounterKeys>>;

/**
 * Compiles what a table's entry and a group's member have in common. Every one has the same keys, and none starts as a
 * spread, which in V8 gives each a shape of its own and slows all that reads them.
 */
export function compileEncounter(written: Written, node: Node, context: Compiling): Encounter {
  const textOf = (key: "name" | "one" | "note"): Text | undefined =>
    written[key] === undefined ? undefined : compileText(written[key], placeAt(node, key), context);
  const text = textOf("name")!;
  const { name, number, creature, source, role, treasure, pool } = written;
  warnOfStrayDice(text, placeAt(node, "name"), context);
  const typed = (number && textAt(node, "number")) ?? "";
  const counted = countsIn(
    text,
    number && {
      count: rangeCount(typed) ?? number,
      writtenCount: rangeCount(typed) && typed,
      repeated: /[x×]$/i.test(typed) || undefined,
    },
  );
  const cr = written.cr && showChallenge(written.cr);
  const one = textOf("one");
  // A "12 foot crocodile" that is given a CR is one creature.
  const vouched = (own: Text, each: Omit<Counted, "text">): Counted => ({
    text: own,
    count: each.count,
    writtenCount: each.writtenCount,
    subject: each.subject,
    repeated: each.repeated,
    one: one ?? each.one,
    cr,
    creature,
    measure: each.count || !(cr ?? creature) ? each.measure : undefined,
  });
  const first = counted.parts?.[0];
  // An unnamed pool is this entry's alone. Its key holds no position, so a saved count outlasts a reordering.
  // Nor does it hold what a link leads to, which may be a secret note.
  const key =
    pool &&
    (pool.name
      ? slug(pool.name)
      : `${context.id}/${slug(plain(parseText(name, String), () => ""))}/${slug(number?.notation ?? "")}`);
  return Object.assign(vouched(text, counted), {
    name,
    parts: first && counted.parts!.with(0, { ...first, ...vouched(first.text, first) }),
    source,
    role,
    note: textOf("note"),
    treasure: treasure && {
      ...treasure,
      table: treasure.table === undefined ? undefined : compileLink(treasure.table, placeAt(node, "treasure"), context),
    },
    with: compileLinks(written.with, node, "with", context),
    distinct: written.distinct || undefined,
    pool: pool && { key: key!, ...pool },
    place: node.place,
  });
}

/** Gives each unnamed pool a key of its own, where entries read alike: two that are only links, say. */
export function keepPoolsApart(encounters: readonly Encounter[]): void {
  const seen = new Map<string, number>();
  const pooled = encounters.filter(({ pool }) => pool && !pool.name);
  for (const { pool } of pooled.sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name))) {
    const earlier = seen.get(pool!.key) ?? 0;
    seen.set(pool!.key, earlier + 1);
    if (earlier) pool!.key += `/${earlier + 1}`;
  }
}
