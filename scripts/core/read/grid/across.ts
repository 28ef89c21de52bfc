/** Ranges that run along a row, turned so that they run down a column. */

import { spansOf } from "./columns.ts";
import { cellOf, columnOf, columnsOf, cutAt, filled, isNil, type Row } from "./grid.ts";
import { namesRoll } from "./headers.ts";
import { countLinks, type Span } from "./spans.ts";

/** The ranges of a row that is all ranges after its label, if they join up. */
function spansAcross(row: Row): Span[] | undefined {
  const cells = row.slice(1).filter((cell) => !isNil(cell));
  const spans = spansOf(cells);
  if (!spans.length || spans.length < cells.length) return undefined;
  return countLinks(spans) >= 0.6 * (spans.length - 1) ? spans : undefined;
}

function turned(rows: readonly Row[]): Row[] {
  return columnsOf(rows).map((column) => columnOf(rows, column));
}

export function turnUpright(rows: Row[]): Row[] {
  if (rows[0]!.length < 3) return rows;
  return turnRowsOfRanges(rows) ?? turnBands(rows) ?? rows;
}

/** The results head the columns, and each row is a way to roll them: a master table by dungeon level. */
function turnRowsOfRanges(rows: readonly Row[]): Row[] | undefined {
  const across = rows.map(spansAcross);
  const first = across.findIndex(Boolean);
  if (first < 0 || first > 3) return undefined;
  const isNumbered = across[first]!.every((span, index) => span.low === index + 1 && span.high === span.low);
  const isUnderHeader = first > 0 && filled(rows[first - 1]!.slice(1)).length === rows[0]!.length - 1;
  const top = isUnderHeader || !isNumbered ? first - 1 : first;
  const body = across.slice(top + 1).filter((spans) => spans !== undefined);
  const linksAcross = body.reduce((sum, spans) => sum + countLinks(spans), 0);
  const below = rows.slice(top + 1);
  const linksDown = turned(below).reduce((sum, cells, column) => sum + (column && countLinks(spansOf(cells))), 0);
  const startAlike = body.filter((spans) => spans[0]!.low === body[0]![0]!.low).length >= 0.7 * body.length;
  const hasWidth = body.some((spans) => spans.some((span) => span.high > span.low));
  if (top < 0 || body.length < 0.7 * below.length || linksAcross <= linksDown || !startAlike || !hasWidth)
    return undefined;
  if (!isUnderHeader && top !== first) return undefined;
  const [corner, ...results] = rows[top]!;
  const group = rows[top - 1] && filled(rows[top - 1]!.slice(1))[0];
  const header = results.map((cell) => (cell.span && group ? cellOf(`${group.text} ${cell.text}`, cell.place) : cell));
  const labelled = below.map(([label, ...cells]) => [
    label!.span ? { ...cellOf(`${corner!.bare} ${label!.bare}`, label!.place), span: undefined } : label!,
    ...cells,
  ]);
  const names = header.map((cell) => ({ ...cell, span: undefined }));
  const titles = rows.slice(0, top).filter((row) => row[0]!.text && filled(row).length === 1);
  const upright = turned([[cellOf("Result", corner!.place), ...names], ...labelled]);
  return [...titles.map((row) => row.slice(0, 1)), ...upright];
}

/** A row of ranges with its results under it, once or in several bands. */
function turnBands(rows: readonly Row[]): Row[] | undefined {
  const starts = [...rows.keys()].filter((index) => {
    const spans = spansAcross(rows[index]!) ?? [];
    const below = rows[index + 1];
    return spans.length > 1 && below !== undefined && !below[0]!.span && spansOf(below).length < spans.length;
  });
  const label = rows[starts[0] ?? rows.length]?.[0];
  if (!label || !(label.span || !label.text || namesRoll(label))) return undefined;
  const [above, ...bands] = cutAt(rows, starts);
  if (above!.some((row) => filled(row).length > 1) || (!namesRoll(label) && bands[0]!.length > 3)) return undefined;
  const upright = bands.flatMap((band, index) => turned(band).slice(index > 0 && !label.span ? 1 : 0));
  return [...above!.map(filled), ...upright];
}
