import { chanceOf } from "../../dice/distribution.ts";
import { atLeastOnce, showPercent } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { capitalised } from "../../text/slug.ts";
import { checkDice, type Hexcrawl } from "../hexcrawl/rule.ts";
import type { Definition } from "../kinds.ts";
import { isTable } from "../table/rule.ts";
import { tableView } from "../table/view.ts";
import type { Printing } from "../view.ts";

/** A card to cut out for each area: all that a check there needs. */
export function cardsOf(crawl: Hexcrawl, printingOf: (definition: Definition) => Printing): object[] {
  const printing = printingOf(crawl);
  const { say } = printing;
  const on = showRanges(crawl.on, crawl.die);
  return crawl.areas.map(({ name, level, density, time, named, note, table }) => {
    const found = table && printing.find(table);
    const odds = showPercent(atLeastOnce(chanceOf(crawl.die, crawl.on), density), 0);
    const dice = checkDice(crawl, density);
    return {
      ...{ name, named, crawl: crawl.title, source: found?.id ?? crawl.id, level: level ?? found?.level },
      density: density ? `×${density}` : say("NO"),
      time: time && capitalised(say(time)),
      check: density ? say("Roll {dice}: each {on} is an encounter ({odds})", { dice, on, odds }) : say("No encounter"),
      noteHtml: note && printing.text(note),
      tableHtml: table && printing.text([table]),
      // Several cards may draw on one pool, so its boxes stay on one of them, as they do in the booklet.
      table: isTable(found) ? tableView(found, { ...printingOf(found), alone: false }) : undefined,
    };
  });
}
