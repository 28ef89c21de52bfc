import { isStyle, type Text } from "../text/pieces.ts";
import { saysNoCreature } from "./counted.ts";
import type { Counted, PlayedEncounter, PlayedEntry, PlayedHeading, PlayedTable } from "./table.ts";

/** Names every key, so that one which rolling gains can't be left out of what a page is sent. */
export type Whole<T> = { [K in keyof T & string]: T[K] };

/** A roll's words have no styles, and so no addresses. */
function unstyled(text: Text): Text {
  return text.filter((piece) => !isStyle(piece));
}

export function playedHeading(heading: PlayedHeading): Whole<PlayedHeading> {
  return { id: heading.id, title: heading.title, with: heading.with };
}

function playedCounted(counted: Counted): Whole<Counted> {
  const { text, count, writtenCount, subject, one, cr, measure, repeated, match } = counted;
  return {
    count,
    writtenCount,
    cr,
    measure,
    repeated,
    match,
    text: unstyled(text),
    subject: subject && unstyled(subject),
    one: one && unstyled(one),
    creature: saysNoCreature(counted) ? "none" : undefined,
  };
}

export function playedEncounter(encounter: PlayedEncounter): Whole<PlayedEncounter> {
  const { parts, treasure, pool, extra, distinct } = encounter;
  // A spread is slow, and this runs for every row of a book.
  return Object.assign(playedCounted(encounter), {
    treasure,
    pool,
    distinct,
    parts: parts?.map((part) => ({ ...playedCounted(part), lead: part.lead })),
    extra: extra?.map(unstyled),
    with: encounter.with,
  });
}

function playedEntry(entry: PlayedEntry): Whole<PlayedEntry> {
  const { ranges, again, filler, roams, active, lair } = entry;
  return Object.assign(playedEncounter(entry), { ranges, again, filler, roams, active, lair });
}

export function playedTable(table: PlayedTable): Whole<PlayedTable> {
  const { kind, die, dice, columns, entries, heading, extras, modified, deck, separate, hidesDie } = table;
  return {
    ...playedHeading(table),
    ...{ kind, die, dice, columns, heading, extras, modified, deck, separate, hidesDie },
    entries: entries.map(playedEntry),
  };
}
