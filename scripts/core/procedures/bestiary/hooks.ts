import { amount } from "../../problems/phrases.ts";
import type { OwnHooks } from "../hook.ts";
import type { Bestiary, PlayedBestiary } from "./rule.ts";

export const bestiaryHooks: OwnHooks<Bestiary, PlayedBestiary> = {
  played: ({ kind, id, title }) => ({ kind, id, title }),
  summary: ({ creatures }) => ["bestiary", amount(creatures.length, "creature")],
};
