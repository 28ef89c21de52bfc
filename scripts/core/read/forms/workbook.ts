/** What the sheets of an xlsx share: the texts and styles that their cells refer to by number. */

import { LIMITS } from "../../problems/limits.ts";
import type { Place } from "../../problems/problem.ts";
import { fromOtherTools } from "../inline.ts";
import { attributesIn, type Tag, tagsIn } from "../markup.ts";
import { type Cell, cellOf } from "../shape/cells.ts";
import { dateOfSerial } from "../shape/dates.ts";
import { refusePast } from "../unreadable.ts";

/** The number formats that a workbook has without saying. Dates are 14 to 17, 22, and more in East Asia. */
const BUILT_IN = ["", "0", "0.00", "#,##0", "#,##0.00", "", "", "", "", "0%", "0.00%", "", "# ?/?", "# ??/??"];
const DATES = /^(?:1[4-7]|2[27-9]|3[0-6]|5[0-8])$/;

export const isOn = (value: string | undefined): boolean => value === "1" || value === "true";

/** Without its guides to pronunciation. */
function textOf(tag: Tag): string {
  return tagsIn(tag, /^(?:[tv]|rPh)$/).reduce((text, { name, children }) => text + (name[1] ? "" : children), "");
}

export async function cellReader(part: (name: string) => Tag): Promise<(cell: Tag, place: Place) => Cell> {
  const [texts, sheet] = [tagsIn(part("sharedStrings"), /^si$/).map(textOf), part("styles")];
  const codes = new Map(attributesIn(sheet, /^numFmt$/).map(({ numFmtId, formatCode }) => [numFmtId, formatCode]));
  const bold = tagsIn(sheet, /^font$/).map((font) => attributesIn(font, /^b$/).some(({ val = "1" }) => isOn(val)));
  const styles = attributesIn(tagsIn(sheet, /^cellXfs$/)[0] ?? sheet, /^xf$/).map(({ numFmtId: id = "0", fontId }) => {
    const code = codes.get(id) ?? (DATES.test(id) ? "yyyy-mm-dd" : BUILT_IN[Number(id)]);
    return { format: code?.slice(0, 200).replace(/^general$/i, ""), isBold: bold[Number(fontId)] };
  });
  const numfmt = styles.some(({ format }) => format) ? await import("numfmt") : undefined;
  // A workbook of 1904 counts its days from later.
  const epoch = isOn(attributesIn(part("workbook"), /^workbookPr$/)[0]?.date1904) ? 1462 : 0;
  let characters = 0;

  /** A number prints as its format shows it, but counts for what it is: a date that was a range, or 12.5% shown as 13%. */
  function numberCell(value: number, format: string | undefined, place: Place): Cell {
    const exact = (factor: number): string => String(Number((value * factor).toPrecision(12)));
    if (!format || !numfmt?.isValidFormat(format)) return cellOf(exact(1), place);
    const isDate = numfmt.isDateFormat(format) && value >= 1 && value < 1e6;
    const { text } = cellOf(numfmt.format(format, value + (isDate ? epoch : 0), { nbsp: false, throws: false }), place);
    const bare = isDate ? dateOfSerial(Math.floor(value) + epoch) : text.endsWith("%") ? `${exact(100)}%` : text;
    return { ...cellOf(/^\d+\.\d+$|^[1-9]\d*,\d+$/.test(bare) ? exact(1) : bare, place), text };
  }

  return (tag, place) => {
    const [{ t: type = "n", s: style = "0" }, value] = [tag.attributes, textOf(tag)];
    const { format, isBold } = styles[Number(style)] ?? {};
    const text = !value ? "" : type === "s" ? (texts[Number(value)] ?? "") : type === "b" ? String(isOn(value)) : value;
    // Many cells may share one long text.
    if ((characters += text.length) > LIMITS.unpackedBytes) refusePast(place, "workbook", "50 MB when unpacked");
    if (type === "n" && value && Number.isFinite(Number(value)))
      return { ...numberCell(Number(value), format, place), isBold };
    return Object.assign(cellOf(fromOtherTools(text.replace(/_x00[01][\dA-F]_/g, " ")), place), { isBold });
  };
}
