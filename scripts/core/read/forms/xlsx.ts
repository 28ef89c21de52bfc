import { LIMITS } from "../../problems/limits.ts";
import { amount, quoted } from "../../problems/phrases.ts";
import { error, type Place, type Problem, startOf, warning } from "../../problems/problem.ts";
import { fromOtherTools } from "../inline.ts";
import { type Cell, cellOf, type Row, SAME_AS, unmerged } from "../shape/cells.ts";
import { dateOfSerial } from "../shape/dates.ts";
import { PastLimit, partsOfOffice } from "./office.ts";
import { isAboutTheRest, type SourceSheet } from "./sheets.ts";
import { cellStyles, elements, sharedTexts, walkXml, type XmlAttributes } from "./workbook.ts";

/** Names that a spreadsheet gives its sheets by itself. */
const UNNAMED = /^(?:sheet|tabelle|feuil(?:le)?|hoja|foglio|planilha|folha|blad|arkusz|list|лист|シート|工作表) ?\d*$/i;

/** A workbook of 1904 counts its days from this many days later. */
const DAYS_TO_1904 = 1462;

const isOn = (value: string | undefined): boolean => value === "1" || value === "true";

/** Each visible sheet of a workbook. A cell's line and column are its row and column there. */
export async function sheetsOf(file: string, bytes: Uint8Array, problems: Problem[]): Promise<SourceSheet[]> {
  const parts = partsOfOffice(bytes, "xl/workbook.xml");
  const [texts, styles] = [sharedTexts(parts.get("xl/sharedStrings.xml")), cellStyles(parts.get("xl/styles.xml"))];
  const numfmt = styles.some(({ format }) => format) ? await import("numfmt") : undefined;
  const epoch = /date1904="(?:1|true)"/.test(parts.get("xl/workbook.xml")!) ? DAYS_TO_1904 : 0;
  const left = { cells: LIMITS.cells as number, characters: LIMITS.unpackedBytes };
  const spend = (cells: number): void => {
    if ((left.cells -= cells) < 0) throw new PastLimit("250,000 cells");
  };

  /** A number prints as its format shows it, but counts for what it is: a date that was a range, or 12.5% shown as 13%. */
  function numberCell(value: number, format: string | undefined, place: Place): Cell {
    const exact = (factor: number): string => String(Number((value * factor).toPrecision(12)));
    if (!format || !numfmt?.isValidFormat(format)) return cellOf(exact(1), place);
    const isDate = numfmt.isDateFormat(format) && value >= 1 && value < 1e6;
    const { text } = cellOf(numfmt.format(format, value + (isDate ? epoch : 0), { nbsp: false, throws: false }), place);
    const bare = isDate ? dateOfSerial(Math.floor(value) + epoch) : text.endsWith("%") ? `${exact(100)}%` : text;
    return { ...cellOf(/^\d+\.\d+$|^[1-9]\d*,\d+$/.test(bare) ? exact(1) : bare, place), text };
  }

  function cellFrom({ t: type = "n", s: style = "0" }: XmlAttributes, value: string, place: Place): Cell {
    const { format, isBold } = styles[Number(style)] ?? {};
    const text = type === "s" ? (texts[Number(value)] ?? "") : type === "b" ? String(value === "1") : value;
    // Many cells may share one long text.
    if ((left.characters -= text.length) < 0) throw new PastLimit("50 MB when unpacked");
    const cell =
      type === "n" && Number.isFinite(Number(value))
        ? numberCell(Number(value), format, place)
        : cellOf(fromOtherTools(text.replace(/_x00[01][\dA-F]_/g, " ")), place);
    return isBold ? Object.assign(cell, { isBold }) : cell;
  }

  const links = elements(parts.get("xl/_rels/workbook.xml.rels"), "Relationship");
  const all = elements(parts.get("xl/workbook.xml"), "sheet");
  const isShown = ({ state = "visible" }: XmlAttributes): boolean => state === "visible";
  const isOneOfMany = all.filter(isShown).length > 1;
  return all.flatMap((sheet): SourceSheet[] => {
    const { name = "" } = sheet;
    const id = Object.entries(sheet).find(([key]) => key.endsWith(":id"))?.[1];
    const path = links.find(({ Id }) => Id === id)?.Target?.replace(/^\/?(?:xl\/)?/, "xl/") ?? "";
    const place = { ...startOf(file), ...((isOneOfMany || !isShown(sheet)) && { sheet: name }) };
    const [xml, title] = [parts.get(path), UNNAMED.test(name) ? undefined : cellOf(name, place)];
    parts.delete(path);
    const fix = 'To use it, show it again. To keep it from the players, give it a row that says "secret: true".';
    if (!isShown(sheet) && /<(?:\w+:)?(?:v|is)>/.test(xml ?? ""))
      problems.push(warning(place, "hidden", "This sheet is hidden, so it was left out.", fix));
    const isAbout = isOneOfMany && isAboutTheRest(name);
    return isShown(sheet) ? [{ rows: rowsOf(xml, place, { cellFrom, spend, problems }), isAbout, title }] : [];
  });
}

/** The row and column of "B7", counted from 1. */
function positionOf(reference: string | undefined): [line: number, column: number] | undefined {
  const [, letters, digits] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference ?? "") ?? [];
  const column = [...(letters ?? "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return letters ? [Number(digits), column] : undefined;
}

interface Workbook {
  cellFrom(cell: XmlAttributes, value: string, place: Place): Cell;
  spend(cells: number): void;
  problems: Problem[];
}

function rowsOf(xml: string | undefined, sheet: Place, { cellFrom, spend, problems }: Workbook): Row[] {
  const [rows, hiddenRows, hiddenColumns] = [new Map<number, Row>(), new Set<number>(), [] as XmlAttributes[]];
  const unread: Cell[] = [];
  let [line, column, value, isFormula] = [1, 0, undefined as string | undefined, false];
  const placeAt = (line: number, column: number): Place => ({ ...sheet, line, column });

  function put(cell: Cell): void {
    const { line, column } = cell.place;
    const row = rows.get(line) ?? [];
    spend(Math.max(1, column - row.length));
    while (row.length < column) row.push(cellOf("", placeAt(line, row.length + 1)));
    if (hiddenColumns.some(({ min, max }) => Number(min) <= column && column <= Number(max))) cell.secret = true;
    rows.set(line, Object.assign(row, { [column - 1]: cell }));
  }

  walkXml(xml, (name, own, text, parent) => {
    if (name === "v" || name === "t") value = (value ?? "") + text;
    else if (name === "f") isFormula = true;
    else if (name === "col" && (isOn(own.hidden) || own.width === "0") && hiddenColumns.length < LIMITS.gridColumns)
      hiddenColumns.push(own);
    else if (name === "row") [line, column] = [(Number(own.r) || line) + 1, 0];
    else if (name === "c") {
      [line, column] = positionOf(own.r) ?? [Number(parent?.r) || line, column + 1];
      const isUnread = own.t === "e" || (isFormula && !value && own.t !== "str");
      if (isOn(parent?.hidden) || parent?.ht === "0") hiddenRows.add(line);
      if (isUnread && !hiddenRows.has(line)) unread.push(cellOf(value ?? "", placeAt(line, column)));
      else if (value) put(cellFrom(own, value, placeAt(line, column)));
      [value, isFormula] = [undefined, false];
    } else if (name === "mergeCell") {
      const [[top = 1, start = 1] = [], [bottom = 0, end = 0] = []] = (own.ref ?? "").split(":").map(positionOf);
      if (!rows.get(top)?.[start - 1]?.text) return;
      for (let at = top; at <= bottom && rows.has(at); at++)
        for (let over = start + Number(at === top); over <= end; over++)
          put(cellOf(over > start ? SAME_AS.before : SAME_AS.above, placeAt(at, over)));
    }
  });
  const [bad, ...worse] = unread;
  const what = bad?.text ? `shows the error ${quoted(bad.text)}` : "has a formula, but no value was saved for it";
  const also = worse[0] ? `, and ${amount(worse.length, "other")} can't be read either` : "";
  const mend = "Open the workbook in your spreadsheet, mend any formula that fails, and save it again.";
  if (bad) problems.push(error(bad.place, "formula", `This cell ${what}${also}.`, mend));
  const [first, ...more] = [...hiddenRows].filter((at) => rows.has(at));
  const which = more[0] ? `and ${amount(more.length, "other")} are hidden, so they were` : "is hidden, so it was";
  const show = "To use it, show it again, and clear any filter.";
  if (first) problems.push(warning(placeAt(first, 1), "hidden", `This row ${which} left out.`, show));
  const lines = [...rows.keys()].sort((a, b) => a - b);
  const all = lines.flatMap((at, index) => (index && !rows.has(at - 1) ? [[], rows.get(at)!] : [rows.get(at)!]));
  return unmerged(all).filter((row) => !hiddenRows.has(row[0]?.place.line ?? 0));
}
