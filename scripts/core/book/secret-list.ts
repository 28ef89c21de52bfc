import { secretsInPassage } from "../compile/prose-secrets.ts";
import type { Passage } from "../compile/prose.ts";
import { quoted } from "../problems/phrases.ts";
import { type Place, startOf } from "../problems/problem.ts";
import { hooksOf } from "../procedures/hooks.ts";
import type { Definition } from "../procedures/kinds.ts";
import type { Book } from "./book.ts";
import { secretCreatures } from "./creatures-secret.ts";
import type { Chapter } from "./order.ts";

type Contents = Pick<Book, "definitions" | "hosts" | "chapters" | "settings" | "statBlocks">;

/** What is marked `secret` or placed by a secret, with the subtables and inner tables of each. */
export function secretIds({ definitions, hosts }: Pick<Book, "definitions" | "hosts">): Set<string> {
  const all = [...definitions.values()];
  const secret = new Set(all.filter((each) => each.secret).map(({ id }) => id));
  if (!secret.size) return secret;
  const below = new Map<string | undefined, Definition[]>();
  for (const each of all)
    for (const above of [hosts.get(each.id), hooksOf(each).parent(each)])
      (below.get(above) ?? below.set(above, []).get(above)!).push(each);
  for (const id of secret) for (const each of below.get(id) ?? []) secret.add(each.id);
  return secret;
}

export interface Secret {
  what: string;
  place: Place;
}

function secretsInProse(blocks: readonly (Passage | { id: string } | undefined)[]): Secret[] {
  const isSecret = (block: (typeof blocks)[number]): boolean => Boolean(block && "tokens" in block && block.secret);
  return blocks
    .flatMap((block, index): Place[] => {
      if (!block || !("tokens" in block)) return [];
      return block.secret ? (isSecret(blocks[index - 1]) ? [] : [block.place]) : secretsInPassage(block);
    })
    .map((place) => ({ what: "a passage", place }));
}

function secretsInChapter({ secret, title, file, heading, blocks }: Chapter): Secret[] {
  return secret
    ? [{ what: `the chapter ${quoted(title)}`, place: startOf(file!) }]
    : secretsInProse([heading, ...blocks]);
}

/** Everything that the public edition lacks. */
export function secretsOf(book: Contents): Secret[] {
  const ids = secretIds(book);
  return [
    ...book.chapters.flatMap(secretsInChapter),
    ...secretsInProse([...book.settings.credits, ...book.settings.licence]),
    ...[...book.definitions.values()].flatMap((each) =>
      ids.has(each.id) ? { what: quoted(each.title), place: each.place } : hooksOf(each).secretsIn(each),
    ),
    ...secretCreatures(book),
  ];
}
