import { pluralsOf } from "../../../core/bestiary/plurals.ts";
import { slug } from "../../../core/text/slug.ts";
import type { OutlineItem } from "../engine/outline.ts";

export interface Suggestion {
  label: string;
  detail: string;
  /** What the entry's name becomes. */
  name: string;
  cr?: string;
}

const MOST = 6;
const COUNT = /^(?:\d*d\d+(?:[-+]\d+)?|\d+(?:[-–]\d+)?)[x×]?\s+/i;

/** Creatures, then tables to link to. Those that start with the letters come before those with a later word that does. */
export function suggestionsFor(
  typed: string,
  creatures: readonly { name: string; cr?: string }[],
  tables: readonly OutlineItem[],
): Suggestion[] {
  const count = COUNT.exec(typed)?.[0] ?? "";
  const words = typed.slice(count.length);
  const [isLink, wanted] = [words.startsWith("["), slug(words)];
  if (wanted.length < 2 && !isLink) return [];
  const isSeveral = Boolean(count) && count.trim() !== "1";
  const offered = [
    ...(isLink ? [] : creatures).map(({ name, cr }) => {
      const bare = name.replace(/, \w+ Form$/, "");
      const plural = isSeveral && /^[a-z ]+$/i.test(bare) && pluralsOf(bare)[0]?.replaceAll("-", " ");
      const lower = plural || bare.toLowerCase();
      const cased = /^\p{Lu}/u.test(words) ? (plural ? bare[0] + lower.slice(1) : bare) : lower;
      return { label: bare, detail: cr ? `CR ${cr}` : "", name: count + cased, cr, keys: [bare, lower] };
    }),
    ...tables.map(({ id, title, number }) => ({
      ...{ label: `→ ${title}`, detail: number ? `Table ${number}` : "" },
      ...{ name: `${count}[[${id}]]`, keys: [title] },
    })),
  ];
  const starting = (lead: string): Suggestion[] =>
    offered.filter(({ keys }) =>
      keys.some((key) => (lead ? slug(key).includes(lead + wanted) : slug(key).startsWith(wanted))),
    );
  return [...new Map([...starting(""), ...starting("-")].map((each) => [each.name, each])).values()].slice(0, MOST);
}
