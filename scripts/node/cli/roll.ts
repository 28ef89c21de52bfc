import { DIFFICULTY_LABELS } from "../../core/bestiary/characters.ts";
import { withRoll } from "../../core/campaign/campaign.ts";
import { inputWords } from "../../core/campaign/inputs.ts";
import { randomDice, seededDice, typedDice } from "../../core/dice/sources.ts";
import { amount } from "../../core/problems/phrases.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { rollDefinition } from "../../core/roll/interpreter.ts";
import { inputsOf } from "../../core/roll/library.ts";
import type { Drawn } from "../../core/roll/particulars.ts";
import type { Roll, RolledCreature, Step } from "../../core/roll/recorder.ts";
import { thrownWords } from "../../core/roll/thrown.ts";
import { updateCampaign } from "../disk/state.ts";
import { print, printJson } from "./report.ts";
import { type Request, requestFor, type RequestOptions } from "./request.ts";

const WIDEST_THROW = 22;

interface RollOptions extends RequestOptions {
  dice?: string;
  seed?: string;
  state?: string;
  times: number;
}

export async function roll(name: string, path: string, options: RollOptions): Promise<void> {
  const request = await requestFor(name, path, options);
  if (!request) return;
  const { definition, values, project } = request;
  let rolls: (string | object)[] = [];
  if (options.state === undefined) rolls = rollAll(request, options, new Map());
  else
    await updateCampaign(options.state, (campaign) => {
      const drawn = new Map(campaign.drawn);
      const inputs = inputWords(inputsOf(definition, project), values, project.say);
      const logged = { id: project.owners.get(definition.id) ?? definition.id, title: definition.title, inputs };
      rolls = rollAll(
        request,
        options,
        drawn,
        ({ text }) => (campaign = withRoll(campaign, { ...logged, text }, drawn)),
      );
      return campaign;
    });
  if (options.json) printJson({ rolls });
  else print(rolls.join("\n\n"));
}

function rollAll(
  { definition, values, project }: Request,
  options: RollOptions,
  drawn: Drawn,
  log?: (roll: Roll) => void,
): (string | object)[] {
  const queue = options.dice?.split(/[\s,]+/).filter(Boolean) ?? [];
  const chance = options.seed === undefined ? randomDice() : seededDice(options.seed);
  const dice = queue.length ? typedDice(queue, chance, false) : chance;
  const isRandom = (step: Step): boolean => options.dice !== undefined && !step.typed;
  const rolls = Array.from({ length: options.times }, () => {
    const roll = rollDefinition(definition, values, project, dice, drawn);
    log?.(roll);
    return (options.json ? asJson : asText)(roll, isRandom);
  });
  if (!queue.length) return rolls;
  throw new Refusal(
    `The roll ended with ${amount(queue.length, "face")} unused: ${queue.join(", ")}.`,
    "Give one face for each die, in the order rolled; a d% is one face.",
  );
}

function asJson({ steps, brief, asides, ...roll }: Roll, isRandom: (step: Step) => boolean): object {
  return {
    ...roll,
    with: roll.with?.map(({ id, text }) => ({ id, text })),
    steps: steps.map((step) => ({
      die: step.die,
      faces: step.faces,
      total: step.total,
      bonus: step.bonus,
      says: step.says,
      refused: step.refused,
      random: isRandom(step) || undefined,
    })),
  };
}

function asText(roll: Roll, isRandom: (step: Step) => boolean): string {
  const { interval, brief, text, creatures, xp, difficulty } = roll;
  // Hit points are listed under the result; their steps show only to say how typed dice were read.
  const steps = roll.steps.filter(({ hitPoints, typed }) => typed || !hitPoints);
  const thrown = steps.map((step) => (step.idle ? "" : `${step.die}${step.bonus ? ":" : " ="} ${thrownWords(step)}`));
  const width = Math.min(WIDEST_THROW, Math.max(10, ...thrown.map(({ length }) => length)));
  const lines = steps.map(
    (step, index) =>
      `${"  ".repeat(Math.min(step.depth, 10))}${thrown[index]!.padEnd(width)}  ${step.says}${isRandom(step) ? "  [random]" : ""}`,
  );
  const details = [
    ...(brief === undefined ? [] : roll.with!.map(({ title, text }) => `${title}: ${text}`)),
    ...creatures.flatMap(statLine),
    ...(difficulty
      ? [`Difficulty: ${DIFFICULTY_LABELS[difficulty]}${xp ? ` (${xp.toLocaleString("en")} XP)` : ""}`]
      : []),
  ];
  return [
    ...(interval ? [`One check every ${interval}`] : []),
    ...lines,
    `→ ${brief ?? text}`,
    ...details.map((line) => `  ${line}`),
  ].join("\n");
}

function statLine({ stats, hp }: RolledCreature): string[] {
  if (!stats) return [];
  const facts = [stats.cr && `CR ${stats.cr}`, hp && `hp ${hp.join(", ")}`].filter(Boolean);
  return facts.length ? [`${stats.name}: ${facts.join("; ")}`] : [];
}
