import type { Encounter, PlayedTable, Table } from "../tables/table.ts";
import { type Bestiary, type PlayedBestiary } from "./bestiary/rule.ts";
import { type Chart, chart, type PlayedChart } from "./chart/rule.ts";
import { type Dungeon, dungeon, type PlayedDungeon } from "./dungeon/rule.ts";
import { type Frequency, frequency, type PlayedFrequency } from "./frequency/rule.ts";
import { type Group, group, type PlayedGroup } from "./group/rule.ts";
import { type Hexcrawl, hexcrawl, type PlayedHexcrawl } from "./hexcrawl/rule.ts";
import type { HexMap, PlayedMap } from "./map/map.ts";
import { map } from "./map/rule.ts";
import { type PlayedQuickFight, type QuickFight, quickFight } from "./quick-fight/rule.ts";
import { type Rule, UNROLLED } from "./rule.ts";
import { table } from "./table/rule.ts";
import { type PlayedWilderness, type Wilderness, wilderness } from "./wilderness/rule.ts";

/** For each kind: all that is compiled, and the part of it that rolling needs. */
interface Kinds {
  table: [Table, PlayedTable];
  frequency: [Frequency, PlayedFrequency];
  hexcrawl: [Hexcrawl, PlayedHexcrawl];
  "quick-fight": [QuickFight, PlayedQuickFight];
  dungeon: [Dungeon, PlayedDungeon];
  map: [HexMap, PlayedMap];
  wilderness: [Wilderness, PlayedWilderness];
  group: [Group, PlayedGroup];
  chart: [Chart, PlayedChart];
  bestiary: [Bestiary, PlayedBestiary];
}

export type Kind = keyof Kinds;
export type Definition<K extends Kind = Kind> = Kinds[K][0];
export type Played<K extends Kind = Kind> = Kinds[K][1];

const RULES: { [K in Kind]: Rule<Played<K>> } = {
  table,
  frequency,
  hexcrawl,
  "quick-fight": quickFight,
  dungeon,
  map,
  wilderness,
  group,
  chart,
  bestiary: UNROLLED,
};

export function ruleOf(definition: Played): Rule<Played> {
  return RULES[definition.kind] as Rule<Played>;
}

/** What can be met in a definition: its entries or its members. */
export function encountersOf(definition: Definition): readonly Encounter[] {
  return "entries" in definition ? definition.entries : "members" in definition ? definition.members : [];
}
