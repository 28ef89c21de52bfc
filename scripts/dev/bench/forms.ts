import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strToU8, zipSync } from "fflate";
import { escapeHtml } from "../../core/text/html.ts";
import { write } from "./books.ts";

function workbookOf(rows: readonly string[][]): Uint8Array {
  const cells = (row: string[]): string =>
    row.map((cell) => `<c t="inlineStr"><is><t>${escapeHtml(cell)}</t></is></c>`).join("");
  return zipSync({
    "xl/workbook.xml": strToU8('<workbook xmlns:r="r"><sheets><sheet name="Sheet1" r:id="one"/></sheets></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8('<Relationships><Relationship Id="one" Target="sheet.xml"/></Relationships>'),
    "xl/sheet.xml": strToU8(
      `<worksheet><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`,
    ),
  });
}

/** Writes exported CSV files again in the two forms that are read but not exported: workbooks, and pasted text. */
export function writeOtherForms(csvFolder: string, folders: { xlsx: string; text: string }): void {
  for (const file of readdirSync(csvFolder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".csv"),
  )) {
    const rows = parse(readFileSync(join(csvFolder, file)), { bom: true, relax_column_count: true }) as string[][];
    write(join(folders.xlsx, file.replace(/csv$/, "xlsx")), workbookOf(rows));
    write(join(folders.text, file.replace(/csv$/, "txt")), rows.map((row) => row.join(" ")).join("\n"));
  }
}
