import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import type { Dungeon, PlayedDungeon } from "./rule.ts";

export const dungeonHooks: OwnHooks<Dungeon, PlayedDungeon> = {
  played: ({ kind, die, levels, master, hoards, ...heading }): Whole<PlayedDungeon> => ({
    ...playedHeading(heading),
    kind,
    die,
    levels,
    master,
    hoards,
  }),
};
