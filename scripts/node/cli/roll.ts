import { randomDice, seededDice, typedDice } from "../../core/dice/sources.ts";
import { amount } from "../../core/problems/phrases.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { rollDefinition } from "../../core/roll/interpreter.ts";
import type { Drawn } from "../../core/roll/particulars.ts";
import type { Roll, Step } from "../../core/roll/recorder.ts";
import { print, printJson } from "./report.ts";
import { requestFor, type RequestOptions } from "./request.ts";

const WIDEST_THROW = 22;

interface RollOptions extends RequestOptions {
  dice?: string;
  seed?: string;
  times: number;
}

export async function roll(name: string, path: string, options: RollOptions): Promise<void> {
  const request = await requestFor(name, path, options);
  if (!request) return;
  const queue = options.dice?.split(/[\s,]+/).filter(Boolean) ?? [];
  const chance = options.seed === undefined ? randomDice() : seededDice(options.seed);
  const dice = queue.length ? typedDice(queue, chance) : chance;
  const drawn: Drawn = new Map();
  const isRandom = (step: Step): boolean => options.dice !== undefined && !step.typed;
  const show = options.json ? asJson : asText;
  const rolls = Array.from({ length: options.times }, () =>
    show(rollDefinition(request.definition, request.values, request.project, dice, drawn), isRandom),
  );
  if (queue.length) {
    throw new Refusal(
      `The roll ended with ${amount(queue.length, "face")} unused: ${queue.join(", ")}.`,
      "Give one face for each die, in the order rolled; a d% is one face.",
    );
  }
  if (options.json) printJson({ rolls });
  else print(rolls.join("\n\n"));
}

function asJson({ steps, ...roll }: Roll, isRandom: (step: Step) => boolean): object {
  return {
    ...roll,
    steps: steps.map((step) => ({
      die: step.die,
      faces: step.faces,
      total: step.total,
      says: step.says,
      random: isRandom(step) || undefined,
    })),
  };
}

function asText({ steps, text, interval }: Roll, isRandom: (step: Step) => boolean): string {
  const thrown = steps.map(({ die, faces, total }) =>
    faces.length > 1 || faces[0] !== total ? `${die} = ${total} (${faces.join(", ")})` : `${die} = ${total}`,
  );
  const width = Math.min(WIDEST_THROW, Math.max(10, ...thrown.map(({ length }) => length)));
  const lines = steps.map(
    (step, index) =>
      `${"  ".repeat(Math.min(step.depth, 10))}${thrown[index]!.padEnd(width)}  ${step.says}${isRandom(step) ? "  [random]" : ""}`,
  );
  return [...(interval ? [`One check every ${interval}`] : []), ...lines, `→ ${text}`].join("\n");
}
