import type { Book } from "../book/book.ts";
import { unlessRefused } from "../problems/refusal.ts";
import { type Definition, encountersOf, ruleOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { linkedIds, reachableFrom } from "../roll/library.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import { ALONE_QUERY, DEEP_ROOT, definitionPath } from "./addresses.ts";
import { difficultyHtml } from "./bars.ts";
import { isRated } from "./creatures.ts";
import { firstOddsHtml } from "./forms.ts";
import { definitionLink } from "./navigation.ts";
import type { Playable } from "./playables.ts";

/** What a blog is offered. A frame can't grow with its page, so its height is a guess from the rows. */
function iframeFor(definition: Definition): string {
  const heightPx = Math.min(760, 300 + 34 * (encountersOf(definition).length || Infinity));
  const [address, title] = [DEEP_ROOT + definitionPath(definition.id) + ALONE_QUERY, definition.title].map(escapeHtml);
  return `<iframe src="${address}" title="${title}" width="100%" height="${heightPx}" style="border:0" loading="lazy"></iframe>`;
}

/** Nothing, unless it can lead to a creature that has a rating. */
function firstDifficultyHtml(definition: Definition, { values }: Playable, book: Book): Html | undefined {
  if (!isRated(definition, book) && !reachableFrom(definition, book).some((each) => isRated(each, book)))
    return undefined;
  // A form that must be filled in first has a blank in its place.
  return (values && unlessRefused(() => difficultyHtml(definition, values, book))) ?? " ";
}

export function definitionPage(definition: Definition, playable: Playable, book: Book): object {
  const oddsHtml = firstOddsHtml(definition, playable.values, book);
  const leadsOn =
    linkedIds(definition).length > 0 || (isTable(definition) && definition.entries.some(({ again }) => again));
  return {
    ...playable,
    rolls: true,
    oddsHtml,
    difficultyHtml: firstDifficultyHtml(definition, playable, book),
    hasOdds: oddsHtml !== undefined,
    hasDeepOdds: leadsOn && !ruleOf(definition).isWhole,
    users: (book.usedBy.get(definition.id) ?? []).map((id) => definitionLink(book.definitions.get(id)!, book)),
    iframe: book.edition === "gm" ? undefined : iframeFor(definition),
  };
}
