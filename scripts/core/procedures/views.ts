import { chartView } from "./chart/view.ts";
import { dungeonView } from "./dungeon/view.ts";
import { frequencyView } from "./frequency/view.ts";
import { groupView } from "./group/view.ts";
import { hexcrawlView } from "./hexcrawl/view.ts";
import type { Definition, Kind } from "./kinds.ts";
import { mapView } from "./map/view.ts";
import { quickFightView } from "./quick-fight/view.ts";
import { tableView } from "./table/view.ts";
import type { Printing, View } from "./view.ts";
import { wildernessView } from "./wilderness/view.ts";

const VIEWS: { [K in Kind]: View<Definition<K>> } = {
  table: tableView,
  frequency: frequencyView,
  hexcrawl: hexcrawlView,
  "quick-fight": quickFightView,
  dungeon: dungeonView,
  map: mapView,
  wilderness: wildernessView,
  group: groupView,
  chart: chartView,
  // Its creatures print together with all others, as stat blocks.
  bestiary: () => ({}),
};

/** The values for the partial `kinds/KIND.njk`. */
export function viewOf(definition: Definition, printing: Printing): object {
  return (VIEWS[definition.kind] as View<Definition>)(definition, printing);
}
