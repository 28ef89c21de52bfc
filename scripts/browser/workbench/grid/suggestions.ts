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

export interface KnownCreature {
  name: string;
  cr?: string;
}

const MOST = 6;
const COUNT = /^(?:\d*d\d+(?:[-+]\d+)?|\d+(?:[-–]\d+)?)[x×]?\s+/i;

const USUAL_PLURALS: [singular: RegExp, plural: string][] = [
  [/(?<=folk|fish|deer|elk|sheep|drow|duergar|sahuagin)$/, ""],
  [/(?<=[lr])f$/, "ves"],
  [/(?<![aeiou])y$/, "ies"],
  [/(?<=[sxz]|[cs]h)$/, "es"],
  [/$/, "s"],
];

const withoutForm = (name: string): string => name.replace(/, \w+ Form$/, "");

/** "swarm of rats" gives "swarms of rats". */
function usualPlural(name: string): string {
  return name.replace(/^.*?(?= of |$)/, (head) =>
    head.replace(...USUAL_PLURALS.find(([ending]) => ending.test(head))!),
  );
}

/** The CR of the creature that a typed row names, with or without a count or an article. */
export function ratingFor(typed: string, creatures: readonly KnownCreature[]): string | undefined {
  const wanted = slug(typed.replace(COUNT, "").replace(/^an? /i, ""));
  return creatures.find(({ name }) => [slug(withoutForm(name)), ...pluralsOf(withoutForm(name))].includes(wanted))?.cr;
}

/** Creatures, then tables to link to. Those that start with the letters come before those with a later word that does. */
export function suggestionsFor(
  typed: string,
  creatures: readonly KnownCreature[],
  tables: readonly OutlineItem[],
): Suggestion[] {
  const count = COUNT.exec(typed)?.[0] ?? "";
  const words = typed.slice(count.length);
  const [isLink, wanted] = [words.startsWith("["), slug(words)];
  if (wanted.length < 2 && !isLink) return [];
  const isSeveral = Boolean(count) && count.trim() !== "1";
  const offered = [
    ...(isLink ? [] : creatures).map(({ name, cr }) => {
      const bare = withoutForm(name);
      const lower = isSeveral ? usualPlural(bare.toLowerCase()) : bare.toLowerCase();
      const cased = /^\p{Lu}/u.test(words) ? (isSeveral ? bare[0] + lower.slice(1) : bare) : lower;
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
