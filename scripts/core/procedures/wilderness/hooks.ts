import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import type { PlayedWilderness, Wilderness } from "./rule.ts";

export const wildernessHooks: OwnHooks<Wilderness, PlayedWilderness> = {
  played: ({ kind, lands, regions, ...heading }): Whole<PlayedWilderness> => ({
    ...playedHeading(heading),
    kind,
    lands,
    regions,
  }),
};
