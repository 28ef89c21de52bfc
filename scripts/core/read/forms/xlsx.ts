import { LIMITS } from "../../problems/limits.ts";
import { amount } from "../../problems/phrases.ts";
import { error, type Place, type Problem, warning } from "../../problems/problem.ts";
import { attributesIn, type Tag, tagsIn, treeOf } from "../markup.ts";
import { type Cell, cellOf, type Row, SAME_AS, unmerged } from "../shape/cells.ts";
import { refusePast } from "../unreadable.ts";
import { partsOfOffice } from "./office.ts";
import { ABOUT, type SourceSheet } from "./sheets.ts";
import { cellReader, isOn } from "./workbook.ts";

/** Names that a spreadsheet gives its sheets by itself. */
const UNNAMED = /^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|planilha|folha|blad|arkusz|list|лист|シート|工作表) ?\d*$/i;

/** The row and column of "B7", counted from 1. */
function positionOf(reference: string | undefined): [line: number, column: number] | undefined {
  const [, letters = "", digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference ?? "") ?? [];
  const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return digits ? [Number(digits), column] : undefined;
}

/** Each visible sheet of a workbook. A cell's line and column are its row and column there. */
export async function sheetsOf(bytes: Uint8Array, start: Place, problems: Problem[]): Promise<SourceSheet[]> {
  const parts = partsOfOffice(bytes, start, "workbook");
  const part = (name: string): Tag => treeOf(parts.get(`xl/${name}.xml`) ?? parts.get(`xl/${name}`) ?? "", start, true);
  const cellFrom = await cellReader(part);
  let cells = 0;

  function rowsOf(sheet: Tag, top: Place): Row[] {
    const [rows, hidden, all] = [new Map<number, Row>(), new Set<number>(), tagsIn(sheet, /^c$/)];
    const columns = attributesIn(sheet, /^col$/).slice(0, LIMITS.gridColumns);
    const secrets = columns.filter(({ hidden, width }) => isOn(hidden) || width === "0");
    const placeAt = (line: number, column: number): Place => ({ ...top, line, column });
    const put = (cell: Cell, { line, column }: Place = cell.place, row: Row = rows.get(line) ?? []): void => {
      if ((cells += Math.max(1, column - row.length)) > LIMITS.cells) refusePast(start, "workbook", "250,000 cells");
      while (row.length < column) row.push(cellOf("", placeAt(line, row.length + 1)));
      cell.secret = secrets.some(({ min, max }) => Number(min) <= column && column <= Number(max));
      rows.set(line, Object.assign(row, { [column - 1]: cell }));
    };
    let [line, column, isReported] = [0, 0, false];
    all.forEach((tag, at) => {
      const [{ r, t }, row] = [tag.attributes, tag.parent!.attributes];
      [line, column] =
        positionOf(r) ?? (tag.parent === all[at - 1]?.parent ? [line, column + 1] : [Number(row.r) || line + 1, 1]);
      const cell = cellFrom(tag, placeAt(line, column));
      if (isOn(row.hidden) || row.ht === "0") hidden.add(line);
      if (cell.text) put(cell);
      else if (!isReported && t !== "str" && !hidden.has(line) && tagsIn(tag, /^f$/)[0]) {
        const fact = "This cell has a formula, but no value was saved for it.";
        isReported = problems.push(error(cell.place, "formula", fact, "Open the workbook, and save it again.")) > 0;
      }
    });
    for (const { ref = "" } of attributesIn(sheet, /^mergeCell$/)) {
      const [[top = 1, left = 1] = [], [bottom = 0, right = 0] = []] = ref.split(":").map(positionOf);
      for (let at = top; at <= bottom && rows.has(at) && rows.get(top)![left - 1]?.text; at++)
        for (let over = left + Number(at === top); over <= right; over++)
          put(cellOf(over > left ? SAME_AS.before : SAME_AS.above, placeAt(at, over)));
    }
    const [first, ...more] = [...hidden].filter((at) => rows.has(at));
    const which = more[0] ? `and ${amount(more.length, "other")} are hidden, so they were` : "is hidden, so it was";
    const show = "To use it, show it again, and clear any filter.";
    if (first) problems.push(warning(placeAt(first, 1), "hidden", `This row ${which} left out.`, show));
    const lines = [...rows.keys()].sort((a, b) => a - b);
    const spaced = lines.flatMap((at, index) => (index && !rows.has(at - 1) ? [[], rows.get(at)!] : [rows.get(at)!]));
    return unmerged(spaced).filter((row) => !hidden.has(row[0]?.place.line ?? 0));
  }

  const links = attributesIn(part("_rels/workbook.xml.rels"), /^Relationship$/);
  const sheets = attributesIn(part("workbook"), /^sheet$/);
  if (!sheets[0]) throw new TypeError("The zip has no sheets");
  const isOneOfMany = sheets.filter(({ state = "visible" }) => state === "visible").length > 1;
  return sheets.flatMap(({ name = "", state = "visible", ...more }): SourceSheet[] => {
    const id = Object.entries(more).find(([key]) => key.endsWith(":id"))?.[1];
    const path = links.find(({ Id }) => Id === id)?.Target?.replace(/^\/?(?:xl\/)?/, "") ?? "";
    const [tree, place] = [part(path), isOneOfMany || state !== "visible" ? { ...start, sheet: name } : start];
    parts.delete(`xl/${path}`);
    const title = UNNAMED.test(name) ? undefined : cellOf(name, place);
    if (state === "visible") return [{ rows: rowsOf(tree, place), isAbout: isOneOfMany && ABOUT.test(name), title }];
    const fix = 'To use it, show it again. To keep it from the players, give it a row that says "secret: true".';
    if (tagsIn(tree, /^(?:v|is)$/)[0])
      problems.push(warning(place, "hidden", "This sheet is hidden, so it was left out.", fix));
    return [];
  });
}
