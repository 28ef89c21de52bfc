import { compileTable } from "../tables/compile.ts";
import { tableSchema } from "../tables/schema.ts";
import { bestiary } from "./bestiary/schema.ts";
import { chart } from "./chart/schema.ts";
import type { Compiler } from "./compiler.ts";
import { dungeon } from "./dungeon/schema.ts";
import { frequency } from "./frequency/schema.ts";
import { group } from "./group/schema.ts";
import { hexcrawl } from "./hexcrawl/schema.ts";
import type { Definition, Kind } from "./kinds.ts";
import { map } from "./map/compile.ts";
import { quickFight } from "./quick-fight/schema.ts";
import { wilderness } from "./wilderness/schema.ts";

/** Apart from the rules, so that no page has to load the schemas. */
export const COMPILERS: Record<Kind, Compiler<Definition>> = {
  table: { schema: tableSchema, compile: compileTable },
  frequency,
  hexcrawl,
  "quick-fight": quickFight,
  dungeon,
  map,
  wilderness,
  group,
  chart,
  bestiary,
};
