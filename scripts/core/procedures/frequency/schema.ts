import type * as z from "zod";
import { D20, type Dice, endsOf, showDie } from "../../dice/dice.ts";
import { listOf } from "../../problems/phrases.ts";
import { die, field, keys, linkField, listOfSome, mapOf, whole } from "../../schema/fields.ts";
import { rolledKeys } from "../../tables/schema.ts";
import { label } from "../../words/say.ts";
import { type Compiler, compiler, type Drafting } from "../compiler.ts";
import { type Duration, parseDuration } from "./duration.ts";
import type { Frequency, Tier } from "./rule.ts";

const LADDER = [
  ...[label("1 round"), label("5 rounds"), label("1 minute"), label("5 minutes"), label("10 minutes")],
  ...[label("1 hour"), label("2 hours"), label("12 hours"), label("1 day"), label("1 week")],
].map((written) => parseDuration(written)!);

const FACTORS = {
  [label("minor blunder")]: 1,
  [label("major blunder")]: 2,
  [label("catastrophe")]: 3,
  [label("concealment")]: -1,
};

const USUAL_DCS: Record<string, Partial<Record<Tier["name"], number>>> = {
  d20: { normal: 10, hard: 19, special: 20 },
  d6: { normal: 6 },
};

const duration = field(parseDuration, "Write a length of time, such as 10 minutes or 1 hour.");
const dc = whole(-1000, 100_000).optional();

const schema = keys({
  ...rolledKeys,
  every: duration
    .meta({ examples: LADDER.map(({ written }) => written) })
    .describe("How often to check here: a step on the ladder."),
  normal: linkField.describe("The table for an ordinary encounter."),
  hard: linkField.optional().describe("The table for a high roll."),
  special: linkField.optional().describe("The table for the highest."),
  die: die.optional().describe("By default a d20. A d6 is the one-in-six check."),
  dc: keys({ normal: dc, hard: dc, special: dc })
    .optional()
    .describe("The least roll for each table: by default 10, 19 and 20."),
  ladder: listOfSome(duration).optional().describe("Your own intervals, shortest first, in place of the usual ten."),
  factors: mapOf(whole(-100, 100))
    .optional()
    .describe("What moves the interval, and by how many steps; + is more often."),
});

type Written = z.output<typeof schema>;

export const frequency: Compiler<Frequency> = compiler<Frequency, Written>(schema, (written, site) => {
  const { die = D20, ladder = LADDER, factors = FACTORS } = written;
  return {
    kind: "frequency",
    die,
    tiers: tiersOf(written, die, site),
    ladder,
    baseline: baselineOf(written.every, ladder, site),
    factors: Object.entries(factors).map(([name, steps]) => ({ name, steps })),
  };
});

function tiersOf(written: Written, die: Dice, site: Drafting): Tier[] {
  const tiers: Tier[] = [];
  const [least, most] = endsOf(die);
  for (const name of ["normal", "hard", "special"] as const) {
    const target = written[name];
    if (target === undefined) continue;
    const table = site.link(target, name);
    const dc = written.dc?.[name] ?? USUAL_DCS[die.notation]?.[name];
    const below = tiers.at(-1);
    const path = written.dc ? ["dc", name] : [name];
    if (dc === undefined)
      site.report(
        path,
        "missing-key",
        `On a ${showDie(die)}, the ${name} tier needs a DC.`,
        `Add it, such as "dc: { ${name}: ${most} }".`,
      );
    else if (dc < least || dc > most)
      site.report(
        path,
        "off-die",
        `DC ${dc} is off the die: ${showDie(die)} gives ${least} to ${most}.`,
        "Change the DC or the die.",
      );
    else if (below && dc <= below.dc)
      site.report(
        path,
        "never-rolled",
        `The ${below.name} tier (DC ${below.dc}) can never be rolled: ${name} starts at ${dc}.`,
        "Give each tier a higher DC than the one before.",
      );
    else tiers.push({ name, dc, table });
  }
  return tiers;
}

function baselineOf(every: Duration, ladder: readonly Duration[], site: Drafting): number {
  ladder.forEach((step, index) => {
    const before = ladder[index - 1];
    if (before?.unit !== step.unit || before.amount < step.amount) return;
    site.report(
      ["ladder", index],
      "backwards",
      `"${step.written}" is no longer than "${before.written}" before it.`,
      "List the ladder from the shortest interval to the longest.",
    );
  });
  const step = ladder.findIndex(({ amount, unit }) => amount === every.amount && unit === every.unit);
  const fix = `Choose ${listOf(
    ladder.map(({ written }) => written),
    "or",
  )}; or write a "ladder" of your own.`;
  if (step < 0) site.report(["every"], "off-ladder", `"${every.written}" is not a step on the ladder.`, fix);
  return Math.max(0, step);
}
