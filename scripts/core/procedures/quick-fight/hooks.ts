import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import type { PlayedQuickFight, QuickFight } from "./rule.ts";

export const quickFightHooks: OwnHooks<QuickFight, PlayedQuickFight> = {
  played: ({ kind, bands, ...heading }): Whole<PlayedQuickFight> => ({ ...playedHeading(heading), kind, bands }),
};
