import { encountersOf } from "../procedures/kinds.ts";
import { isInline } from "../procedures/table/pools.ts";
import { type Book, placedIn } from "../book/book.ts";

const MARKS = ["†", "‡", "§", "¶"];

/** †, ‡, §, ¶; then each twice; then each with a number. */
function markAt(position: number): string {
  const [mark, round] = [MARKS[position % MARKS.length]!, Math.floor(position / MARKS.length) + 1];
  return round > 2 ? mark + round : mark.repeat(round);
}

/** For each pool whose boxes print under a table: its own mark, and the first definition that draws on it. */
export function poolsIn(book: Book): Map<string, { mark: string; keeper?: string }> {
  const pools = new Map<string, { mark: string; keeper?: string }>();
  const hosted = [...book.hosts.keys()].flatMap((id) => book.definitions.get(id) ?? []);
  for (const definition of [...placedIn(book), ...hosted]) {
    const keeper = book.hosts.has(definition.id) ? undefined : definition.id;
    for (const { pool } of encountersOf(definition))
      if (pool && !isInline(pool) && !pools.has(pool.key)) pools.set(pool.key, { mark: markAt(pools.size), keeper });
  }
  return pools;
}
