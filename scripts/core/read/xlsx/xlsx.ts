import { LIMITS } from "../../problems/limits.ts";
import { error, type Place, startOf } from "../../problems/problem.ts";
import { cellOf, type Grid, type Row } from "../grid/grid.ts";
import { fromOtherTools } from "../inline.ts";
import type { Reading } from "../reading.ts";
import { isAboutTheRest, readSheets } from "../sheets.ts";
import { unzipWithin } from "../zip.ts";
import { cellFormats, sharedTexts, showNumber } from "./values.ts";
import { type Attributes, elements, walk } from "./xml.ts";

/** The text of a cell, from its attributes and the value written in it. */
type Show = (cell: Attributes, value: string) => string;

/** Names that a spreadsheet gives its sheets by itself. */
const UNNAMED = /^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|planilha|folha|blad|arkusz|list|лист|シート|工作表) ?\d*$/i;

class PastLimit extends Error {}

/** Reads each visible sheet of a workbook. A cell's line and column are its row and column there. */
export function readXlsx(file: string, bytes: Uint8Array): Reading {
  let grids: Grid[];
  try {
    grids = gridsOf(file, bytes);
  } catch (fault) {
    const problem =
      fault instanceof PastLimit
        ? error(
            startOf(file),
            "limit",
            `This workbook is past the limit of ${fault.message}.`,
            "Save only the sheets with tables, or save them as CSV.",
          )
        : error(
            startOf(file),
            "syntax",
            "This is not a workbook that can be read: it is damaged, locked with a password, or of another kind.",
            "Open it in your spreadsheet, and save it as .xlsx or CSV without a password.",
          );
    return { parts: [], problems: [problem] };
  }
  return readSheets(file, grids);
}

function gridsOf(file: string, bytes: Uint8Array): Grid[] {
  const parts = unzipWithin(bytes, LIMITS.unpackedBytes, (path) => /\.(?:xml|rels)$/.test(path));
  if (!parts) throw new PastLimit("50 MB when unpacked");
  const files = new Map([...parts].map(([path, part]) => [path, new TextDecoder().decode(part)]));
  const workbook = files.get("xl/workbook.xml");
  if (!workbook) throw new TypeError("The zip holds no workbook");
  const paths = new Map(
    elements(files.get("xl/_rels/workbook.xml.rels"), "Relationship").map(({ Id, Target = "" }) => [
      Id,
      Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`,
    ]),
  );
  const texts = sharedTexts(files.get("xl/sharedStrings.xml"));
  const formats = cellFormats(files.get("xl/styles.xml"));
  const isFrom1904 = /^(?:1|true)$/.test(elements(workbook, "workbookPr")[0]?.date1904 ?? "");
  const left = { cells: LIMITS.cells as number, characters: LIMITS.unpackedBytes };
  const show: Show = ({ t: type = "n", s: style }, value) => {
    const text =
      type === "s"
        ? (texts[Number(value)] ?? "")
        : type === "n"
          ? showNumber(value, formats[Number(style ?? 0)], isFrom1904)
          : value;
    // Many cells may share one long text.
    if ((left.characters -= text.length) < 0) throw new PastLimit("50 MB when unpacked");
    return type === "b" ? String(value === "1") : text.replace(/_x00[01][\dA-F]_/g, " ");
  };
  const spend = (cells: number): void => {
    if ((left.cells -= cells) < 0) throw new PastLimit("250,000 cells");
  };
  const sheets = elements(workbook, "sheet").filter(({ state = "visible" }) => state === "visible");
  return sheets.map((sheet) => {
    const name = sheet.name ?? "";
    const path = paths.get(Object.entries(sheet).find(([key]) => key.endsWith(":id"))?.[1]) ?? "";
    const place: Place = { ...startOf(file), ...(sheets.length > 1 && { sheet: name }) };
    const rows = rowsOf(files.get(path), place, show, spend);
    files.delete(path);
    return {
      rows,
      place,
      amongProse: sheets.length > 1 && isAboutTheRest(name),
      title: UNNAMED.test(name) ? undefined : name,
    };
  });
}

/** The row and column of "B7", counted from 1. */
function positionOf(reference: string | undefined): [line: number, column: number] | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference ?? "") ?? [];
  return letters
    ? [Number(digits), [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0)]
    : undefined;
}

function rowsOf(xml: string | undefined, sheet: Place, show: Show, spend: (cells: number) => void): Row[] {
  const rows = new Map<number, Row>();
  let [line, column, value] = [0, 0, ""];
  let cell: Attributes = {};

  function put(text: string, line: number, column: number): void {
    const row = rows.get(line) ?? [];
    spend(Math.max(1, column - row.length));
    while (row.length < column) row.push(cellOf("", { ...sheet, line, column: row.length + 1 }));
    row[column - 1] = cellOf(text, { ...sheet, line, column });
    rows.set(line, row);
  }

  /** A text that is merged down over several rows belongs to each. */
  function repeatDown(reference: string = ""): void {
    const [first, last] = reference.split(":").map(positionOf);
    const merged = first && rows.get(first[0])?.[first[1] - 1];
    if (!merged || !last || merged.span) return;
    spend(Math.max(0, last[0] - first[0]));
    for (let line = first[0] + 1; line <= last[0]; line++)
      if (rows.get(line)?.some((cell) => cell.span)) put(merged.text, line, first[1]);
  }

  walk(xml, {
    open(name, attributes) {
      if (name === "row") [line, column] = [Number(attributes.r) || line + 1, 0];
      if (name === "c")
        [cell, value, [line, column]] = [attributes, "", positionOf(attributes.r) ?? [line, column + 1]];
      if (name === "mergeCell") repeatDown(attributes.ref);
    },
    close(name, text) {
      if (name === "v" || name === "t") value += text;
      if (name === "c" && value) put(fromOtherTools(show(cell, value)), line, column);
    },
  });
  const sorted = [...rows].sort(([a], [b]) => a - b);
  return sorted.flatMap(([line, row], index) =>
    index > 0 && !rows.has(line - 1) ? [[cellOf("", { ...sheet, line: line - 1 })], row] : [row],
  );
}
