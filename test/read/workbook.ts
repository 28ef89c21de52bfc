import { strToU8, zipSync } from "fflate";

/** Text, a number, or a number shown as a date or a percentage. */
export type Value = string | number | { date: number } | { percent: number } | undefined;

function cell(value: Value, reference: string, texts: string[]): string {
  if (value === undefined) return "";
  if (typeof value === "string") return `<c r="${reference}" t="s"><v>${texts.push(value) - 1}</v></c>`;
  const [style, number] =
    typeof value === "number" ? [0, value] : "date" in value ? [1, value.date] : [2, value.percent];
  return `<c r="${reference}" s="${style}"><v>${number}</v></c>`;
}

/** The least that makes an xlsx. A sheet whose name starts with a dot is hidden. */
export function workbook(sheets: Record<string, Value[][]>, more: Record<string, Uint8Array> = {}): Uint8Array {
  const texts: string[] = [];
  const names = Object.keys(sheets);
  const files: Record<string, string> = {
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, index) => `<sheet name="${name}" r:id="r${index}"${name[0] === "." ? ' state="hidden"' : ""}/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, index) => `<Relationship Id="r${index}" Target="worksheets/${index}.xml"/>`).join("")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>',
  };
  Object.values(sheets).forEach((rows, index) => {
    const xml = rows.map(
      (row, line) =>
        `<row>${row.map((value, column) => cell(value, "ABCDEF"[column]! + (line + 1), texts)).join("")}</row>`,
    );
    files[`xl/worksheets/${index}.xml`] = `<worksheet><sheetData>${xml.join("")}</sheetData></worksheet>`;
  });
  files["xl/sharedStrings.xml"] =
    `<sst>${texts.map((text) => `<si><t>${text.replaceAll("&", "&amp;")}</t></si>`).join("")}</sst>`;
  return zipSync(
    { ...Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])), ...more },
    { level: 1 },
  );
}
