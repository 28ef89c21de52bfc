import * as z from "zod";
import { D20 } from "../../dice/dice.ts";
import { keys, listOfSome, mapOf, text } from "../../schema/fields.ts";
import { placeAt } from "../../schema/node.ts";
import { coveredRanges, type RangedRow } from "../../tables/coverage.ts";
import type { WrittenRange } from "../../tables/ranges.ts";
import { roll, rolledKeys } from "../../tables/schema.ts";
import { slug } from "../../text/slug.ts";
import { label } from "../../words/say.ts";
import { type Compiler, compiler, type Drafting } from "../compiler.ts";
import type { CostBand, QuickFight } from "./rule.ts";

const USUAL: (Omit<CostBand, "ranges"> & { from?: number })[] = [
  { name: label("no cost"), from: 20, cost: label("The party wins unhurt") },
  { name: label("light"), from: 11, cost: label("One random character loses a hit die"), deal: "one" },
  { name: label("heavy"), cost: label("The party loses 1d4 hit dice, each from a random character"), deal: "some" },
  {
    name: label("dire"),
    cost: label("Everyone loses a hit die, and one random character makes a death save"),
    deal: "all",
  },
];

const band = { roll: roll.optional(), cost: text.optional() };

const schema = keys({
  ...rolledKeys,
  bands: z
    .union([mapOf(z.union([roll, keys(band)])), listOfSome(keys({ name: text, ...band }))])
    .optional()
    .describe("Each outcome's range of totals, or the least total that gives it."),
});

type Written = z.output<typeof schema>;
type WrittenBand = { name: string; roll?: WrittenRange[]; cost?: string; key: string | number };

function bandsIn({ bands = {} }: Written): WrittenBand[] {
  if (Array.isArray(bands)) return bands.map((each, key) => ({ ...each, key }));
  return Object.entries(bands).map(([name, each]) => ({
    name,
    key: name,
    ...(Array.isArray(each) ? { roll: each } : each),
  }));
}

const isSingle = ({ roll }: WrittenBand): boolean => !roll || (roll.length === 1 && roll[0]!.low === roll[0]!.high);
const usualOf = (name: string): (typeof USUAL)[number] | undefined =>
  USUAL.find((each) => slug(each.name) === slug(name));

/** Single numbers move the usual bands' thresholds, and the rest keep theirs. */
function movedThresholds(written: readonly WrittenBand[]): WrittenBand[] {
  let above: number | undefined;
  return USUAL.slice(0, -1).map((usual) => {
    const own = written.find(({ name }) => usualOf(name) === usual);
    const from = usual.from && Number(own?.roll?.[0]!.low ?? usual.from);
    const range = { low: from?.toString(), high: above === undefined ? undefined : String(above - 1) };
    above = from;
    return { name: usual.name, key: own?.key ?? usual.name, cost: own?.cost, roll: [range] };
  });
}

function compileBands(written: readonly WrittenBand[], { node, context }: Drafting): CostBand[] {
  const dire = written.find(({ name }) => usualOf(name)?.deal === "all") ?? { name: "dire", key: "dire" };
  const others = written.filter((each) => each !== dire);
  const bands = others.every((each) => usualOf(each.name) && isSingle(each)) ? movedThresholds(others) : others;
  const rows = bands.map(({ name, roll = [], key }): RangedRow => ({
    name,
    roll,
    place: placeAt(node, "bands", key),
  }));
  const ranges = coveredRanges(rows, { die: D20, modified: true }, context.problems);
  return [...bands, dire].map(({ name, cost }, index) => {
    const usual = usualOf(name);
    return {
      name: usual?.name ?? name,
      ranges: ranges[index] ?? [],
      cost: cost ?? usual?.cost ?? name,
      deal: cost ? undefined : usual?.deal,
    };
  });
}

export const quickFight: Compiler<QuickFight> = compiler<QuickFight, Written>(schema, (written, site) => ({
  kind: "quick-fight",
  bands: compileBands(bandsIn(written), site),
}));
