import { dateOfSerial } from "../grid/dates.ts";
import { walk } from "./xml.ts";

/** How a cell shows its number, where that changes what it means. */
export type Format = "date" | "percent" | "fraction" | "plain";

/** A workbook of 1904 counts its days from this many days later. */
const DAYS_TO_1904 = 1462;

/** The texts that cells refer to by number, without their guides to pronunciation. */
export function sharedTexts(xml: string | undefined): string[] {
  const texts: string[] = [];
  let isGuide = false;
  walk(xml, {
    open(name) {
      if (name === "si") texts.push("");
      if (name === "rPh") isGuide = true;
    },
    close(name, text) {
      if (name === "t" && !isGuide && texts.length) texts[texts.length - 1] += text;
      if (name === "rPh") isGuide = false;
    },
  });
  return texts;
}

function formatOf(id: number, code: string | undefined): Format {
  const signs = code?.slice(0, 200).replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, "");
  if (signs !== undefined)
    return /[dmy]/i.test(signs)
      ? "date"
      : signs.includes("%")
        ? "percent"
        : signs.includes("?/")
          ? "fraction"
          : "plain";
  if (id === 9 || id === 10) return "percent";
  if (id === 12 || id === 13) return "fraction";
  return (id >= 14 && id <= 17) || id === 22 || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "date" : "plain";
}

/** The format of each style that cells refer to by number. */
export function cellFormats(xml: string | undefined): Format[] {
  const codes = new Map<string | undefined, string | undefined>();
  const formats: Format[] = [];
  let isForCells = false;
  walk(xml, {
    open(name, { numFmtId, formatCode }) {
      if (name === "numFmt") codes.set(numFmtId, formatCode);
      if (name === "cellXfs") isForCells = true;
      if (name === "xf" && isForCells) formats.push(formatOf(Number(numFmtId), codes.get(numFmtId)));
    },
    close: (name) => void (isForCells &&= name !== "cellXfs"),
  });
  return formats;
}

/** A number as its cell shows it. */
export function showNumber(written: string, format: Format | undefined, isFrom1904: boolean): string {
  const value = Number(written);
  if (!written || !Number.isFinite(value)) return written;
  const rounded = (number: number): string => String(Number(number.toPrecision(12)));
  if (format === "date" && value >= 1 && value < 1e6)
    return dateOfSerial(Math.floor(value) + (isFrom1904 ? DAYS_TO_1904 : 0));
  if (format === "fraction" && value < 1 && Number.isInteger(Number(rounded(1 / value))))
    return `1/${rounded(1 / value)}`;
  return format === "percent" ? `${rounded(value * 100)}%` : rounded(value);
}
