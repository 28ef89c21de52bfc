import type { Book } from "../book/book.ts";
import { type Definition, encountersOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { wordsOf } from "../roll/library.ts";

/** A pool or a deck: something that runs out. */
export interface PoolOrDeck {
  key: string;
  name: string;
  size: number;
  /** The definition that draws on it. */
  id: string;
  /** A deck's entries, each by its key among the draws. */
  cards?: [key: string, row: number][];
}

function decksOf(definition: Definition): PoolOrDeck[] {
  if (!isTable(definition) || !definition.deck) return [];
  const { id, title, entries } = definition;
  const cards = entries.flatMap(({ again }, row): [string, number][] => (again ? [] : [[`deck:${id}:${row}`, row]]));
  return [{ key: `deck:${id}`, name: title, size: cards.length, id, cards }];
}

/** The pools and decks of these definitions, each once. */
export function suppliesIn(definitions: Iterable<Definition>, book: Book): PoolOrDeck[] {
  const found = new Map<string, PoolOrDeck>();
  for (const definition of definitions) {
    for (const { pool, subject, text } of encountersOf(definition)) {
      if (!pool || found.has(pool.key)) continue;
      const name = pool.name ?? wordsOf(book, subject ?? text);
      found.set(pool.key, { key: pool.key, name, size: pool.size, id: definition.id });
    }
    for (const deck of decksOf(definition)) found.set(deck.key, deck);
  }
  return [...found.values()];
}
