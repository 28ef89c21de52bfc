import { eachDie, endsOf, facesTotalling, isDigitDice } from "../../core/dice/dice.ts";
import { type DiceSource, typedDice } from "../../core/dice/sources.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import type { Played } from "../../core/procedures/kinds.ts";
import { columnIndex, isTable } from "../../core/procedures/table/rule.ts";
import type { Step } from "../../core/roll/recorder.ts";
import { dieOf } from "../../core/tables/table.ts";
import type { Say } from "../../core/words/say.ts";

/** The faces in "I rolled". One number, for a definition that is rolled on a sum such as 2d6, is that sum. */
export function readTyped(
  typed: string,
  definition: Played,
  column: string | undefined,
  say: Say,
): { queue: string[]; isTotal?: true } {
  const queue = typed.split(/[\s,.;]+/).filter(Boolean);
  const die = isTable(definition)
    ? dieOf(definition, columnIndex(definition, column))
    : "die" in definition && definition.die;
  if (!die || queue.length !== 1 || eachDie(die).length < 2 || isDigitDice(die)) return { queue };
  const total = queue[0]!.replace("−", "-");
  const faces = /^-?\d+$/.test(total) && facesTotalling(die, Number(total));
  if (faces) return { queue: faces.map(String), isTotal: true };
  const [low, high] = endsOf(die);
  throw new Refusal(
    say("{die} can’t total {total}.", { die: die.notation, total }),
    say("Its totals are {low} to {high}.", { low, high }),
  );
}

/** Rolls with typed faces first, as `--dice` does: a face that is left over is a mistake. */
export function withTyped<Result>(
  queue: string[],
  rest: DiceSource,
  say: Say,
  roll: (dice: DiceSource) => Result,
): Result {
  const result = roll(typedDice(queue, rest));
  if (!queue.length) return result;
  throw new Refusal(
    say("The roll ended with faces unused: {faces}.", { faces: queue.join(", ") }),
    say("Give one face for each die, in the order rolled."),
  );
}

/** Gives each step the faces that it had, except the one to roll again and any that are new. */
export function replayDice(steps: readonly Step[], again: Step, rest: DiceSource): DiceSource {
  const kept = new Map(steps.map((step) => [step.key, step]));
  kept.delete(again.key);
  return (dice, key) => {
    const step = kept.get(key);
    return step?.die === dice.notation ? step : rest(dice, key);
  };
}
