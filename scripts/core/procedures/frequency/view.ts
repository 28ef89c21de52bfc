import { endsOf, showDie } from "../../dice/dice.ts";
import { complement, showPercent, toNumber } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import type { Html } from "../../text/html.ts";
import { label } from "../../words/say.ts";
import type { View } from "../view.ts";
import { type Frequency, TIERS } from "./rule.ts";

const SHORT_UNITS: Record<string, string> = { round: label("rd"), minute: label("min"), hour: label("hr") };

export interface FrequencyView {
  die: string;
  interval: string;
  /** The interval without a leading 1: "hour". */
  every: string;
  bands: {
    row: number;
    tone: string;
    range: string;
    name: string;
    percent: string;
    share: number;
    referenceHtml?: Html;
  }[];
  anyPercent: string;
  rungs: { amount: string; unit: string; isBaseline: boolean }[];
  moreOften: string;
  lessOften: string;
  hasMinutes: boolean;
}

export const frequencyView: View<Frequency, FrequencyView> = (check, printing) => {
  const { die, tiers, ladder, baseline, factors } = check;
  const { say } = printing;
  const [least, most] = endsOf(die);
  const starts = [least, ...tiers.map(({ dc }) => dc), most + 1];
  const odds = printing.odds({});
  const bands = odds.map(({ chance }, row) => {
    const tier = tiers[row - 1];
    return {
      row,
      tone: tier?.name ?? "none",
      range: showRanges([{ low: starts[row]!, high: starts[row + 1]! - 1 }], die),
      name: tier ? say(TIERS[tier.name]) : say("Nothing"),
      percent: showPercent(chance, 0),
      share: toNumber(chance),
      referenceHtml: tier && printing.reference(tier.table),
    };
  });
  const factorsWhere = (sign: number): string =>
    factors
      .filter(({ steps }) => Math.sign(steps) === sign)
      .map(({ name, steps }) => `${say(name)}\u00a0${Math.abs(steps)}`)
      .join(", ");
  return {
    die: showDie(die),
    interval: say(ladder[baseline]!.written),
    every: say(ladder[baseline]!.written).replace(/^1 /, ""),
    bands: bands.filter(({ share }) => share > 0),
    anyPercent: showPercent(complement(odds[0]!.chance), 0),
    rungs: ladder.map(({ written }, step) => {
      const [, amount = "", unit = say(written)] = /^([\d.]+) ?(.+)$/.exec(say(written)) ?? [];
      const short = SHORT_UNITS[unit.replace(/s$/, "")];
      return { amount, unit: typeof short === "string" ? say(short) : unit, isBaseline: step === baseline };
    }),
    moreOften: factorsWhere(1),
    lessOften: factorsWhere(-1),
    hasMinutes: ladder[baseline]!.unit === "second" && ladder[baseline]!.amount === 3600,
  };
};
