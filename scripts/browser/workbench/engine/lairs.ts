import { randomDice } from "../../../core/dice/sources.ts";
import { Refusal } from "../../../core/problems/refusal.ts";
import type { Hex } from "../../../core/procedures/map/hex.ts";
import { isMap } from "../../../core/procedures/map/map.ts";
import { type StockedPlace, stockLairs } from "../../../core/roll/lairs.ts";
import { currentDraft } from "./draft.ts";

/** One more lair for a map, as `tallybook stock` rolls it. */
export async function newLair(id: string): Promise<[Hex, StockedPlace]> {
  const { project } = await currentDraft();
  const map = project.definitions.get(id);
  if (!isMap(map) || project.faults.has(id)) throw new Refusal("This map has an error.", "Mend it, and roll again.");
  return stockLairs(map, 1, project, randomDice())[0]!;
}
