import { plain } from "../text/pieces.ts";
import type { Say } from "../words/say.ts";
import { bestiaryHooks } from "./bestiary/hooks.ts";
import { chartHooks } from "./chart/hooks.ts";
import { dungeonHooks } from "./dungeon/hooks.ts";
import { frequencyHooks } from "./frequency/hooks.ts";
import { groupHooks } from "./group/hooks.ts";
import { hexcrawlHooks } from "./hexcrawl/hooks.ts";
import type { Hooks, OwnHooks, Surroundings } from "./hook.ts";
import { type Definition, encountersOf, type Kind, type Played } from "./kinds.ts";
import { mapHooks } from "./map/hooks.ts";
import { quickFightHooks } from "./quick-fight/hooks.ts";
import { tableHooks } from "./table/hooks.ts";
import { isTable } from "./table/rule.ts";
import { wildernessHooks } from "./wilderness/hooks.ts";

const HOOKS: { [K in Kind]: OwnHooks<Definition<K>, Played<K>> } = {
  table: tableHooks,
  frequency: frequencyHooks,
  hexcrawl: hexcrawlHooks,
  "quick-fight": quickFightHooks,
  dungeon: dungeonHooks,
  map: mapHooks,
  wilderness: wildernessHooks,
  group: groupHooks,
  chart: chartHooks,
  bestiary: bestiaryHooks,
};

const USUAL: Omit<Hooks<Definition, Played>, "played"> = {
  hosts: () => [],
  parent: () => undefined,
  indexed: (definition) => [{ anchor: definition.id, encounters: encountersOf(definition) }],
  checks: () => [],
  exported: () => [],
  summary: ({ kind }) => [kind],
  aside: () => undefined,
  searchRows: (definition, { wordsOf }) =>
    encountersOf(definition).map(({ text, extra = [] }) =>
      [text, ...extra].flatMap((each) => wordsOf(each) || []).join(" · "),
    ),
  withoutSecrets: (definition) => definition,
  secretsIn: () => [],
  showsOdds: () => true,
  icons: () => [],
  showsSilhouettes: false,
  documents: [],
};

const FILLED = new Map(Object.entries(HOOKS).map(([kind, own]) => [kind, { ...USUAL, ...own }]));

export function hooksOf({ kind }: Pick<Definition, "kind">): Hooks<Definition, Played> {
  return FILLED.get(kind) as Hooks<Definition, Played>;
}

/** What hooks may ask of a book. */
export function surroundingsOf(book: {
  definitions: ReadonlyMap<string, Definition>;
  hosts: ReadonlyMap<string, string>;
  say: Say;
}): Surroundings {
  const { definitions, hosts, say } = book;
  return {
    say,
    wordsOf: (text) => plain(text, (id) => definitions.get(id)?.title ?? id),
    hosted({ link }) {
      const table = hosts.has(link) ? definitions.get(link) : undefined;
      return isTable(table) ? table : undefined;
    },
  };
}
