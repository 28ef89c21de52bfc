import type { Encounter, Table } from "../tables/table.ts";
import { type Chart, chart } from "./chart/rule.ts";
import { type Dungeon, dungeon } from "./dungeon/rule.ts";
import { type Frequency, frequency } from "./frequency/rule.ts";
import { type Group, group } from "./group/rule.ts";
import { type Hexcrawl, hexcrawl } from "./hexcrawl/rule.ts";
import { type QuickFight, quickFight } from "./quick-fight/rule.ts";
import type { Rule } from "./rule.ts";
import { table } from "./table/rule.ts";
import { type Wilderness, wilderness } from "./wilderness/rule.ts";

export type Definition = Table | Frequency | Hexcrawl | QuickFight | Dungeon | Wilderness | Group | Chart;
export type Kind = Definition["kind"];

const RULES: { [K in Kind]: Rule<Extract<Definition, { kind: K }>> } = {
  table,
  frequency,
  hexcrawl,
  "quick-fight": quickFight,
  dungeon,
  wilderness,
  group,
  chart,
};

export function ruleOf(definition: Definition): Rule<Definition> {
  return RULES[definition.kind] as Rule<Definition>;
}

/** What can be met in a definition: a table's entries or a group's members. */
export function encountersOf(definition: Definition): readonly Encounter[] {
  return definition.kind === "table" ? definition.entries : definition.kind === "group" ? definition.members : [];
}
