import { showDie } from "../../dice/dice.ts";
import { chanceOf } from "../../dice/distribution.ts";
import { showPercent } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { figureCell, rangeCell, wordsCell } from "../cells.ts";
import type { Times } from "../rule.ts";
import type { Grid, GridCell, Printing, View } from "../view.ts";
import { type Dungeon, type MasterRow, multiplied, showTimes } from "./rule.ts";

const MOST_LEVEL_COLUMNS = 10;
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

const isOnce = ([top, bottom]: Times): boolean => top === bottom;
const timesHtml = (times: Times): Html => (isOnce(times) ? "" : ` <small>${showTimes(times)}</small>`);

export interface DungeonView {
  die: string;
  master: Grid;
  lookUp?: Grid;
  /** The table of treasure for each level. */
  hoards?: Grid;
}

export const dungeonView: View<Dungeon, DungeonView> = (dungeon, printing) => {
  const { say } = printing;
  const multipliers = new Map(
    dungeon.master.flatMap(({ rows }) => rows.map(({ times }) => [showTimes(times), times] as const)),
  );
  const lookUp: Grid = {
    title: say("Multiplied counts"),
    heads: [rangeCell(say("Rolled")), ...COUNTS.map(figureCell)],
    rows: [...multipliers]
      .filter(([, times]) => !isOnce(times))
      .sort(([, a], [, b]) => b[0] / b[1] - a[0] / a[1])
      .map(([name, times]) => ({
        cells: [rangeCell(name), ...COUNTS.map((count) => figureCell(multiplied(count, times)))],
      })),
  };
  const master = {
    title: say("Master table"),
    source: dungeon.id,
    ...(dungeon.shifts ? byRange(dungeon, printing) : byLevel(dungeon, printing)),
  };
  return {
    die: showDie(dungeon.die),
    master,
    lookUp: lookUp.rows.length ? lookUp : undefined,
    hoards: hoardsOf(dungeon, printing),
  };
};

/** Levels that share a table share a row, and the last serves for all that are deeper. */
function hoardsOf({ hoards }: Dungeon, printing: Printing): Grid | undefined {
  if (!hoards) return undefined;
  const starts = [...hoards.keys()].filter((index) => hoards[index]!.link !== hoards[index - 1]?.link);
  return {
    title: printing.say("Treasure by level"),
    heads: [rangeCell(printing.say("Level")), wordsCell(printing.say("Its table"))],
    rows: starts.map((start, index) => {
      const [low, high] = [start + 1, starts[index + 1]];
      const levels = high === undefined ? `${low}+` : high > low ? `${low}–${high}` : String(low);
      return { cells: [rangeCell(levels), { html: printing.text([hoards[start]!]) }] };
    }),
  };
}

/** Every base level has the same ranges, so they head the columns, and a cell is the level to use. */
function byRange({ die, levels, master, shifts }: Dungeon, printing: Printing): Grid {
  const heads = shifts!.map(({ ranges }): GridCell => ({
    html: `${showRanges(ranges, die)}<br><small>${escapeHtml(showPercent(chanceOf(die, ranges), 0))}</small>`,
    kind: "level",
  }));
  return {
    heads: [rangeCell(printing.say("Base level")), ...heads, wordsCell(printing.say("Its table"))],
    rows: master.map(({ base, rows }, row) => ({
      row,
      cells: [
        rangeCell(String(base)),
        ...rows.map(({ level, times }) => ({ html: level + timesHtml(times), kind: "level" })),
        { html: printing.reference(levels[base - 1]!), kind: "see" },
      ],
    })),
  };
}

/** Each base level has ranges of its own: a column for each level to use or, where they are too many, a list. */
function byLevel({ die, levels, master }: Dungeon, printing: Printing): Grid {
  const { say } = printing;
  const hasColumns = levels.length <= MOST_LEVEL_COLUMNS;
  const cellsOf = (rows: readonly MasterRow[]): GridCell[] => {
    if (!hasColumns)
      return [
        {
          html: rows
            .map(
              ({ ranges, level, times }) =>
                `<span class="choice"><b>${showRanges(ranges, die)}</b> → ${level}${timesHtml(times)}</span>`,
            )
            .join(" "),
        },
      ];
    return levels.map((_, index) => {
      const here = rows.filter(({ level }) => level === index + 1);
      return {
        html:
          here
            .map(({ ranges, times }) => `<span class="whole">${showRanges(ranges, die)}</span>${timesHtml(times)}`)
            .join(", ") || "—",
        kind: "figure",
      };
    });
  };
  const levelHeads = hasColumns
    ? levels.map((_, index) => figureCell(say("Level {number}", { number: index + 1 })))
    : [wordsCell(say("Roll → level to use"))];
  return {
    heads: [rangeCell(say("Base level")), ...levelHeads, wordsCell(say("Its table"))],
    rows: Array.from({ length: Math.max(levels.length, master.at(-1)?.base ?? 0) }, (_, index) => {
      const [row, table] = [master.findIndex(({ base }) => base === index + 1), levels[index]];
      return {
        row,
        cells: [
          rangeCell(String(index + 1)),
          ...cellsOf(master[row]?.rows ?? []),
          { html: table ? printing.reference(table) : "", kind: "see" },
        ],
      };
    }),
  };
}
