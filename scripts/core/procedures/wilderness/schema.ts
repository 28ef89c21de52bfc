import type * as z from "zod";
import { keys, linkField, listOfSome, mapOfSome, text } from "../../schema/fields.ts";
import { percent, rolledKeys } from "../../tables/schema.ts";
import { isSameName } from "../../text/slug.ts";
import { type Compiler, compiler } from "../compiler.ts";
import type { Wilderness } from "./rule.ts";

const schema = keys({
  ...rolledKeys,
  chance: mapOfSome(keys({ normal: percent, cautious: percent, hiding: percent })).describe(
    "For each kind of land, the chance of an encounter each hour.",
  ),
  regions: listOfSome(keys({ terrain: text, climate: text.optional(), table: linkField })).describe(
    "The table for each terrain. One with no climate serves for all.",
  ),
});

export const wilderness: Compiler<Wilderness> = compiler<Wilderness, z.output<typeof schema>>(
  schema,
  ({ chance, regions }, site) => {
    site.reportRepeats(
      regions.map(({ terrain, climate }) => (climate ? `${climate} ${terrain}` : terrain)),
      "regions",
    );
    const spelled = (key: "terrain" | "climate", name: string): string =>
      regions.find((each) => isSameName(each[key] ?? "", name))![key]!;
    return {
      kind: "wilderness",
      lands: Object.entries(chance).map(([name, stances]) => ({ name, ...stances })),
      regions: regions.map(({ terrain, climate, table }, index) => ({
        terrain: spelled("terrain", terrain),
        climate: climate && spelled("climate", climate),
        table: site.link(table, "regions", index, "table"),
      })),
    };
  },
);
