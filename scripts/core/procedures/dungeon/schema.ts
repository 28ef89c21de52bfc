import * as z from "zod";
import { D100, type Dice } from "../../dice/dice.ts";
import { fraction } from "../../dice/fraction.ts";
import { amount } from "../../problems/phrases.ts";
import { die, field, keys, linkField, listOfSome, mapOfSome, whole } from "../../schema/fields.ts";
import { type Path, placeAt } from "../../schema/node.ts";
import { coveredRanges } from "../../tables/coverage.ts";
import { parseRanges, type Range, type WrittenRange } from "../../tables/ranges.ts";
import { links, roll, rolledKeys } from "../../tables/schema.ts";
import { type Compiler, compiler, type Drafting } from "../compiler.ts";
import type { Times } from "../rule.ts";
import type { Dungeon, MasterRow } from "./rule.ts";

const ONCE: Times = [1, 1];
const DEEPEST = 200;

const times = field((written): Times | undefined => {
  const [, units, decimals = "", bottom = "1"] =
    /^[x×*]? ?(\d{1,3})(?:\.(\d{1,3})|[/⁄](\d{1,3}))?$/i.exec(
      written.replace(/(?<=\d)(?=\p{No})/u, " ").normalize("NFKC"),
    ) ?? [];
  if (!Number(units + decimals) || !Number(bottom)) return undefined;
  const ratio = fraction(Number(units + decimals), Number(bottom) * 10 ** decimals.length);
  return [Number(ratio.top), Number(ratio.bottom)];
}, "Write a multiplier, such as 2, 3/2 or 0.5.").default(ONCE);

const shiftRows = listOfSome(
  keys({
    roll,
    shift: whole(-DEEPEST, DEEPEST).describe("Levels deeper, such as +1 or -1."),
    times: times.describe("Multiplies their number, such as 2 or 1/2."),
  }),
);
const levelRows = mapOfSome(listOfSome(keys({ roll, level: whole(1, DEEPEST), times })));

const schema = keys({
  ...rolledKeys,
  levels: listOfSome(linkField)
    .max(DEEPEST, "List at most 200 levels.")
    .describe("The table of each level, from level 1 down."),
  master: z.union([shiftRows, levelRows]).describe("Which level's table a roll leads to."),
  die: die.optional().describe("The master table's die: by default d%."),
  treasure: links.optional().describe("The table of treasure for each level, from level 1 down."),
});

type Master = Pick<Dungeon, "master" | "shifts">;

export const dungeon: Compiler<Dungeon> = compiler<Dungeon, z.output<typeof schema>>(
  schema,
  ({ levels, master, die = D100, treasure }, site) => ({
    kind: "dungeon",
    die,
    levels: levels.map((table, index) => site.link(table, "levels", index)),
    hoards: treasure?.length ? treasure.map((table, index) => site.link(table, "treasure", index)) : undefined,
    ...(Array.isArray(master) ? byShift(master, levels.length, die, site) : byLevel(master, levels.length, die, site)),
  }),
);

function rangesOf(
  rows: readonly { roll: WrittenRange[]; shift?: number; level?: number }[],
  path: Path,
  die: Dice,
  site: Drafting,
): Range[][] {
  const written = rows.map(({ roll, shift, level }, index) => ({
    name: level ? `level ${level}` : `shift ${shift}`,
    roll,
    place: placeAt(site.node, ...path, index, "roll"),
  }));
  return coveredRanges(written, { die }, site.context.problems);
}

function byShift(rows: z.output<typeof shiftRows>, depth: number, die: Dice, site: Drafting): Master {
  const ranges = rangesOf(rows, ["master"], die, site);
  const shifts = rows.map(({ shift, times }, index) => ({ ranges: ranges[index]!, shift, times }));
  const rowsAt = (base: number): MasterRow[] =>
    shifts.map(({ ranges, shift, times }) => {
      // A shift stops at either end, and takes the multiplier of the shift really made.
      const level = Math.max(1, Math.min(depth, base + shift));
      const made = level - base;
      return {
        ranges,
        level,
        times: made === shift ? times : (made && shifts.find((row) => row.shift === made)?.times) || ONCE,
      };
    });
  return {
    shifts,
    master: Array.from({ length: depth }, (_, index) => ({ base: index + 1, rows: rowsAt(index + 1) })),
  };
}

function byLevel(written: z.output<typeof levelRows>, depth: number, die: Dice, site: Drafting): Master {
  const master = new Map<number, MasterRow[]>();
  for (const [key, each] of Object.entries(written)) {
    const ranges = rangesOf(each, ["master", key], die, site);
    const rows = each.map(({ level, times }, index): MasterRow => {
      const fact = `There is no table for level ${level}: "levels" lists ${amount(depth, "table")}.`;
      if (level > depth)
        site.report(
          ["master", key, index, "level"],
          "unknown-level",
          fact,
          'Add it to "levels", or use a level that is there.',
        );
      return { ranges: ranges[index]!, level: Math.min(level, depth), times };
    });
    const bases = basesIn(key, depth);
    if (!bases.length)
      site.report(
        ["master", key],
        "bad-value",
        `"${key}" is not a base level.`,
        "Write a level or several, such as 3 or 4-5.",
      );
    for (const base of bases) {
      if (master.has(base)) site.report(["master", key], "overlap", `Base level ${base} is listed twice.`, "Keep one.");
      master.set(base, rows);
    }
  }
  return { master: [...master].map(([base, rows]) => ({ base, rows })).sort((a, b) => a.base - b.base) };
}

function basesIn(key: string, depth: number): number[] {
  const ranges = (parseRanges(key) ?? []).map(
    ({ low = "1", high }) => [Number(low), Number(high ?? Math.max(depth, Number(low)))] as const,
  );
  return Array.from({ length: DEEPEST }, (_, index) => index + 1).filter((base) =>
    ranges.some(([low, high]) => base >= low && base <= high),
  );
}
