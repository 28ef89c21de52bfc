import { playedHeading, type Whole } from "../../tables/played.ts";
import type { OwnHooks } from "../hook.ts";
import type { Frequency, PlayedFrequency } from "./rule.ts";

export const frequencyHooks: OwnHooks<Frequency, PlayedFrequency> = {
  played: ({ kind, die, tiers, ladder, baseline, factors, ...heading }): Whole<PlayedFrequency> => ({
    ...playedHeading(heading),
    kind,
    die,
    tiers,
    ladder,
    baseline,
    factors,
  }),
};
