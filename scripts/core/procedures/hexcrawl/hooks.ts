import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import type { Hexcrawl, PlayedHexcrawl } from "./rule.ts";

export const hexcrawlHooks: OwnHooks<Hexcrawl, PlayedHexcrawl> = {
  played: ({ kind, die, areas, on, paces, start, ...heading }): Whole<PlayedHexcrawl> => ({
    ...playedHeading(heading),
    kind,
    die,
    on,
    paces,
    start,
    areas: areas.map(({ name, density, time, table }) => ({ name, density, time, table })),
  }),
  searchRows: ({ areas }) => areas.map(({ name }) => name),
  documents: ["cards"],
};
