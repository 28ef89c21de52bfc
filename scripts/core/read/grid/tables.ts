import { LIMITS } from "../../problems/limits.ts";
import { error, type Place, type Problem } from "../../problems/problem.ts";
import type { Draft } from "../reading.ts";
import { turnUpright } from "./across.ts";
import { blockOf } from "./block.ts";
import { settleBody } from "./body.ts";
import { joinBounds, partRangesFromText, partStrayRanges } from "./cells.ts";
import { findRollColumns } from "./columns.ts";
import { draftOf } from "./draft.ts";
import { type Block, columnsOf, type Grid, type Row, squared } from "./grid.ts";
import { joinHalves, splitByDie, splitLists, splitSideBySide, subRollsIn, withoutEmptyRows } from "./halves.ts";
import { splitByKey, unfoldSquare } from "./keys.ts";
import { isRollable } from "./rollable.ts";
import { splitAtEmptyRows, splitAtRestarts } from "./stacks.ts";

export interface GridTables {
  drafts: Draft[];
  problems: Problem[];
}

/** Each brings rows nearer to the plain shape, a column of ranges beside their text, or leaves them as they are. */
const STRAIGHTENERS: ((rows: Row[]) => Row[])[] = [
  unfoldSquare,
  turnUpright,
  joinBounds,
  partRangesFromText,
  partStrayRanges,
];

/** The one step from cells to tables, for every form that is not YAML or JSON. */
export function readGrid(grid: Grid): GridTables {
  const tooLarge = sizeProblem(grid);
  if (tooLarge) return { drafts: [], problems: [tooLarge] };
  const problems: Problem[] = [];
  const blocks = splitAtEmptyRows(squared(grid.rows))
    .flatMap((rows) => blocksIn(rows, grid, problems))
    .flatMap(splitByKey)
    .flatMap((block) => splitAtRestarts(block, problems))
    .flatMap(splitByDie)
    .flatMap(splitLists)
    .map((block) => settleBody(block, problems))
    .filter((block) => block.body.length);
  if (grid.amongProse && !blocks.some((block) => isRollable(block, grid))) return { drafts: [], problems: [] };
  return { drafts: blocks.flatMap((block) => draftOf(block, grid, problems) ?? []), problems };
}

function blocksIn(section: Row[], grid: Grid, problems: Problem[]): Block[] {
  const rows = STRAIGHTENERS.reduce(
    (rows, rule) => (rows[0] ? withoutEmptyRows(rule(rows)) : rows),
    withoutEmptyRows(section),
  );
  if (!rows.length) return [];
  const rolls = findRollColumns(rows);
  const parts = splitSideBySide(rows, rolls);
  if (parts.length === 1) return [blockOf(rows, rolls, grid)];
  problems.push(...subRollsIn(parts));
  const blocks = parts
    .flatMap(splitAtEmptyRows)
    .map(withoutEmptyRows)
    .filter((part) => part.length);
  return joinHalves(blocks.map((part) => blockOf(part, rollsOfPart(part), grid)));
}

/** On its own, a later half may not show its ranges for what they are. */
function rollsOfPart(rows: readonly Row[]): number[] {
  const rolls = findRollColumns(rows);
  const first = columnsOf(rows).find((column) => rows.some((row) => row[column]!.span));
  return rolls.length || first === undefined ? rolls : [first];
}

function sizeProblem({ rows, place }: Grid): Problem | undefined {
  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell.text) + 1), 0);
  if (width <= LIMITS.gridColumns && width * rows.length <= LIMITS.cells) return undefined;
  return pastSheetLimit(place, width > LIMITS.gridColumns ? "1,000 columns" : "250,000 cells");
}

export function pastSheetLimit(place: Place, limit: string): Problem {
  return error(place, "limit", `This sheet is past the limit of ${limit}.`, "Split it into smaller files.");
}
