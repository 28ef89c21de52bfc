import type { Dice } from "../../dice/dice.ts";
import { type Range, rowFinder } from "../../tables/ranges.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import type { Link } from "../../text/pieces.ts";
import { choice, type Values } from "../inputs.ts";
import { named, type Rule, type Times } from "../rule.ts";

/** A row of the master table at one base level. `level` is the table to use, from 1. */
export interface MasterRow {
  ranges: Range[];
  level: number;
  times: Times;
}

export interface PlayedDungeon extends PlayedHeading {
  kind: "dungeon";
  die: Dice;
  levels: Link[];
  master: { base: number; rows: MasterRow[] }[];
  /** The table of treasure for each level, from 1. */
  hoards?: Link[];
}

export interface Dungeon extends PlayedDungeon, Heading {
  /** The rows as written, where the master table is one list of shifts. */
  shifts?: { ranges: Range[]; shift: number; times: Times }[];
}

export function showTimes([top, bottom]: Times): string {
  return bottom === 1 ? `×${top}` : `×${top}/${bottom}`;
}

/** A multiplied count rounds down, but never below 1. */
export function multiplied(count: number, [top, bottom]: Times): number {
  return Math.max(1, Math.floor((count * top) / bottom));
}

function rowsOf({ master }: PlayedDungeon, values: Values): MasterRow[] {
  return master.find(({ base }) => base === Number(values.level))!.rows;
}

export const dungeon: Rule<PlayedDungeon> = {
  inputs: ({ master }, say) => [
    choice(
      "level",
      say("Dungeon level"),
      master.map(({ base }) => String(base)),
      { required: true },
    ),
  ],

  firstDie: ({ die }) => die,

  outcomeLabel: (id, { titleOf, say }) => titleOf({ link: id, label: say("GM’s secret") }),

  outcomes: (dungeon, values) =>
    named([...new Set(rowsOf(dungeon, values).map(({ level }) => dungeon.levels[level - 1]!.link))]),

  decide(dungeon, values, roller) {
    const rows = rowsOf(dungeon, values);
    const rowAt = rowFinder(rows.map(({ ranges }) => ranges));
    const tableOf = ({ level }: MasterRow): Link => dungeon.levels[level - 1]!;
    const row = roller.byTotal(
      dungeon.die,
      (total) => rows[rowAt(total)],
      (row) => {
        const times = row && row.times[0] !== row.times[1] ? `, ${showTimes(row.times)}` : "";
        const says = `${dungeon.title}: ${row ? roller.titleOf(tableOf(row)) + times : roller.say("Nothing is listed")}`;
        return { says, row: dungeon.master.findIndex((each) => each.rows === rows) };
      },
    );
    if (!row) return { outcome: "none", next: [] };
    return {
      outcome: tableOf(row).link,
      next: [
        { roll: tableOf(row), with: { times: row.times, baseLevel: Number(values.level), hoards: dungeon.hoards } },
      ],
    };
  },
};
