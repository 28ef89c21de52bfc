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

/** A workbook of one sheet, given as XML. The styles 1 and up have these number formats. */
export function sheetOfXml(xml: string, ...formats: string[]): Uint8Array {
  const codes = formats.map((code, index) => `<numFmt numFmtId="${170 + index}" formatCode='${code}'/>`);
  const styles = formats.map((_, index) => `<xf numFmtId="${170 + index}"/>`);
  return workbook(
    { Fen: [] },
    {
      "xl/worksheets/0.xml": strToU8(`<worksheet>${xml}</worksheet>`),
      "xl/styles.xml": strToU8(`<s>${codes.join("")}<cellXfs><xf/>${styles.join("")}</cellXfs></s>`),
    },
  );
}

/** The least that makes a docx: a heading and a table. A cell that starts with a dot is hidden text. */
export function wordDocument(heading: string, rows: Value[][]): Uint8Array {
  const paragraph = (text: Value, style = "") =>
    `<w:p>${style}<w:r>${String(text)[0] === "." ? "<w:rPr><w:vanish/></w:rPr>" : ""}<w:t>${text}</w:t></w:r></w:p>`;
  const table = rows.map((row) => `<w:tr>${row.map((text) => `<w:tc>${paragraph(text)}</w:tc>`).join("")}</w:tr>`);
  const body = `${paragraph(heading, '<w:pPr><w:pStyle w:val="Heading2"/></w:pPr>')}<w:tbl>${table.join("")}</w:tbl>`;
  const space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  return zipSync({
    "word/document.xml": strToU8(`<w:document xmlns:w="${space}"><w:body>${body}</w:body></w:document>`),
  });
}
