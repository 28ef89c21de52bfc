import { endsOf, showDie } from "../../dice/dice.ts";
import { showPercent, toNumber } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { label } from "../../words/say.ts";
import type { View } from "../view.ts";
import { type Frequency, TIERS } from "./rule.ts";

const SHORT_UNITS: Record<string, string> = { round: label("rd"), minute: label("min"), hour: label("hr") };

export const frequencyView: View<Frequency> = (check, printing) => {
  const { die, tiers, ladder, baseline, factors } = check;
  const { say } = printing;
  const [least, most] = endsOf(die);
  const starts = [least, ...tiers.map(({ dc }) => dc), most + 1];
  const bands = printing.odds({}).map(({ chance }, row) => {
    const tier = tiers[row - 1];
    return {
      row,
      tone: tier?.name ?? "none",
      range: showRanges([{ low: starts[row]!, high: starts[row + 1]! - 1 }], die),
      name: tier ? say(TIERS[tier.name]) : say("Nothing"),
      percent: showPercent(chance),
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
    anyPercent: `${Number((100 - bands[0]!.share * 100).toFixed(1))}%`,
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
