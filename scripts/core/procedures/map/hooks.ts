import { amount } from "../../problems/phrases.ts";
import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import { unrollableHexes } from "./checks.ts";
import { withoutSecrets } from "./editions.ts";
import { type HexMap, hexesOf, type PlayedMap, type HexSupply } from "./map.ts";

const supplyOf = ({ name, check, set }: HexSupply): HexSupply => ({ name, check, set });

export const mapHooks: OwnHooks<HexMap, PlayedMap> = {
  played: ({ kind, name, check, set, terrains, grid, regions, places, ...heading }): Whole<PlayedMap> => ({
    ...playedHeading(heading),
    ...{ kind, name, check, set, grid },
    terrains: terrains.map(supplyOf),
    regions: regions.map(({ name, check, set, rectangles, note }) => ({ name, check, set, rectangles, note })),
    places: places.map(({ hex, note, lair, roams, active, ...rest }) => ({
      ...supplyOf(rest),
      hex,
      note,
      lair,
      roams,
      active,
    })),
  }),
  checks: unrollableHexes,
  summary: (map) => [
    "map",
    `${map.grid[0]?.length ?? 0} × ${map.grid.length}`,
    amount(hexesOf(map).length, "hex", "hexes"),
    amount(map.places.length, "place"),
  ],
  searchRows: ({ places, regions }, { wordsOf }) =>
    [...places, ...regions].map((each) =>
      ["hex" in each && each.hex, each.name, "lair" in each && wordsOf(each.lair ?? []), wordsOf(each.note ?? [])]
        .filter(Boolean)
        .join(" · "),
    ),
  withoutSecrets,
  secretsIn: ({ regions, places, paths }) =>
    [
      ...places.map((each) => ({
        ...each,
        what: `the place in hex ${each.hex}${each.name ? `, "${each.name}"` : ""}`,
      })),
      ...regions.map((each) => ({ ...each, what: `the region "${each.name}"` })),
      ...paths.map((each) => ({ ...each, what: `the ${each.type} from hex ${each.through[0]}` })),
    ].flatMap(({ secret, what, place }) => (secret ? { what, place } : [])),
  icons: ({ terrains, places }) => [...terrains, ...places].filter(({ icon }) => icon !== undefined),
  documents: ["map", "map-players"],
};
