import type { Dice } from "../../dice/dice.ts";
import { Refusal } from "../../problems/refusal.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import type { Link } from "../../text/pieces.ts";
import { label } from "../../words/say.ts";
import { number, several, type Values } from "../inputs.ts";
import { named, type Rule } from "../rule.ts";
import { type Duration, parseDuration } from "./duration.ts";

export const TIERS = { normal: label("Normal"), hard: label("Hard"), special: label("Special") };

export interface Tier {
  name: keyof typeof TIERS;
  dc: number;
  table: Link;
}

export interface PlayedFrequency extends PlayedHeading {
  kind: "frequency";
  die: Dice;
  /** From the lowest DC up. */
  tiers: Tier[];
  /** From the shortest interval up. */
  ladder: Duration[];
  /** This place's step on the ladder. */
  baseline: number;
  /** Positive steps are more often. */
  factors: { name: string; steps: number }[];
}

export interface Frequency extends PlayedFrequency, Heading {}

function intervalOf({ ladder, baseline, factors }: PlayedFrequency, values: Values): Duration {
  const stepsOf = (factor: string): number => factors.find(({ name }) => name === factor)?.steps ?? 0;
  const steps = (values.factor?.split("\n") ?? []).reduce((sum, factor) => sum + stepsOf(factor), Number(values.steps));
  return ladder[Math.max(0, Math.min(ladder.length - 1, baseline - steps))]!;
}

export const frequency: Rule<PlayedFrequency> = {
  inputs: ({ ladder, baseline, factors }, say) => [
    number("steps", say("Check every"), [-100, 100], {
      control: "ladder",
      initial: "0",
      options: ladder.map(({ written }, step) => ({ value: String(baseline - step), label: say(written) })),
    }),
    several(
      "factor",
      say("What the party did"),
      factors.map(({ name }) => name),
    ),
    {
      name: "for",
      label: say("For how long"),
      control: "text",
      takes: label("a duration, such as 8 hours"),
      read: (typed) => parseDuration(typed)?.written,
    },
  ],

  firstDie: ({ die }) => die,

  outcomeLabel: (name, { say }) => say(TIERS[name as Tier["name"]]),

  outcomes: ({ tiers }) => named(["none", ...tiers.map(({ name }) => name)]),

  facts: (check, values) => ({ interval: intervalOf(check, values).written }),

  repeats(check, values, say) {
    if (values.for === undefined) return undefined;
    const [span, interval] = [parseDuration(values.for)!, intervalOf(check, values)];
    if (span.unit !== interval.unit) {
      throw new Refusal(
        `"${span.written}" can't be measured in checks of ${interval.written}.`,
        `Give it in the same unit, such as ${interval.written}.`,
      );
    }
    return {
      checks: Math.max(1, Math.floor(span.amount / interval.amount)),
      label: (index) => say("Check {number}", { number: index + 1 }),
    };
  },

  decide({ die, tiers, title }, _, roller) {
    const tier = roller.byTotal(
      die,
      (total) => tiers.findLast(({ dc }) => total >= dc),
      (tier) => ({
        says: `${title}: ${tier ? `${roller.say(TIERS[tier.name])}, ${roller.titleOf(tier.table)}` : roller.say("No encounter")}`,
        row: tier ? tiers.indexOf(tier) + 1 : 0,
      }),
    );
    return tier ? { outcome: tier.name, next: [{ roll: tier.table }] } : { outcome: "none", next: [] };
  },
};
