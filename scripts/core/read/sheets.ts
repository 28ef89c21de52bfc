import { error, startOf } from "../problems/problem.ts";
import { filled, type Grid, isBlank, type Row } from "./grid/grid.ts";
import { meaningOf } from "./grid/headers.ts";
import { readGrid } from "./grid/tables.ts";
import type { Reading } from "./reading.ts";

/** Is this the name of a file or a sheet that explains the others, and whose lines are no list to roll? */
export function isAboutTheRest(name: string): boolean {
  return /^(?:read.?me|about|instructions|licen[cs]e|copying|credits|changelog|notes|todo|ogl|sources)$/i.test(name);
}

/** A row that says only "secret: true" makes its whole file secret. */
function marksSecret(row: Row): boolean {
  const [first, second] = filled(row);
  return !second && /^secret: ?(?:true|yes)$/i.test(first?.bare ?? "");
}

/** A sheet that is one row of words is a list, not one entry with many columns. */
function listDown(rows: Row[]): Row[] {
  const [only, ...others] = rows.filter((row) => !isBlank(row));
  const isList =
    only && !others.length && filled(only).length > 2 && !only.some((cell) => cell.span ?? meaningOf(cell) === "name");
  return isList ? filled(only).map((cell) => [cell]) : rows;
}

/** The tables of a file that is nothing but grids, and so should have at least one. */
export function readSheets(file: string, grids: readonly Grid[]): Reading {
  const read = grids.map((grid) => readGrid({ ...grid, rows: listDown(grid.rows.filter((row) => !marksSecret(row))) }));
  const secret = grids.some(({ rows }) => rows.some(marksSecret)) || undefined;
  const parts = read.flatMap(({ drafts }) => drafts);
  const problems = read.flatMap((sheet) => sheet.problems);
  if (!parts.length && !problems.length) {
    const fix = "Give each entry a row, with its range or tallies in one column and its text in another.";
    problems.push(error(startOf(file), "no-entries", "This file has no entries.", fix));
  }
  return { secret, parts, problems };
}
