import { CsvError, parse } from "csv-parse/sync";
import { LIMITS } from "../problems/limits.ts";
import { error, placesIn, startOf } from "../problems/problem.ts";
import { cellOf, type Row } from "./grid/grid.ts";
import { splitLeadingRange } from "./grid/spans.ts";
import { pastSheetLimit } from "./grid/tables.ts";
import { readSheets } from "./sheets.ts";
import { fromOtherTools } from "./inline.ts";
import type { Reading } from "./reading.ts";

const SEPARATORS = ["\t", ";", "|", ","];
/** Stands for the separator of a file that has one column. */
const NONE = "\0";

interface Parsed {
  record: string[];
  raw: string;
}

function records(text: string, delimiter: string, quote: boolean = true): Parsed[] {
  const options = { delimiter, quote: quote && '"', record_delimiter: "\n", raw: true };
  return parse(text, { ...options, ltrim: quote, relax_quotes: true, relax_column_count: true }) as unknown as Parsed[];
}

/** The separator that splits most of the lines and leaves the most ranges whole: "1,6;Fox, red" has semicolons. */
export function separatorOf(text: string, candidates: readonly string[] = SEPARATORS): string | undefined {
  const sample = text
    .slice(0, 20_000)
    .replace(/(?<=^|[\t;|,] ?)"[^"]*(?:""[^"]*)*"/gm, (field) => (/^"[\d\s,–-]+"$/.test(field) ? "1" : "x"));
  const lines = sample.split("\n").filter((line) => line.trim());
  const scores = candidates.map((separator) => {
    const split = lines.map((line) => line.split(separator)).filter((fields) => fields.length > 1);
    const numbered = split.filter((fields) => fields.some((field) => cellOf(field, startOf("")).span));
    const isList = separator === "," && !numbered.length && split.length < lines.length - 2;
    const isPasted =
      !numbered.length &&
      split.every(([first, second]) => splitLeadingRange(first!)?.[1] && !splitLeadingRange(second!));
    return split.length * 2 < lines.length - 1 || isList || isPasted ? 0 : split.length + 2 * numbered.length;
  });
  const best = Math.max(...scores);
  return best ? candidates[scores.indexOf(best)] : undefined;
}

/** Reads CSV or TSV, with any usual separator. */
export function readCsv(file: string, source: string): Reading {
  const [, declared] = /^"?sep=(.)"?\n/i.exec(source) ?? [];
  const text = source.replace(/^"?sep=."?$|^```\w*$/gim, "");
  const separator = declared ?? separatorOf(text) ?? NONE;
  if (text.split(separator, LIMITS.cells + 1).length + text.split("\n", LIMITS.cells + 1).length > LIMITS.cells)
    return { parts: [], problems: [pastSheetLimit(startOf(file), "250,000 cells")] };
  const placeOf = placesIn(file, text);
  let parsed: Parsed[];
  try {
    parsed = records(text, separator);
  } catch (fault) {
    if (!(fault instanceof CsvError)) throw fault;
    if (separator === "\t" || separator === NONE) parsed = records(text, separator, false);
    else {
      const place = placeOf(
        text.lastIndexOf(String(fault.raw ?? "")) + Math.max(0, String(fault.raw ?? "").lastIndexOf('"')),
      );
      const fix = 'Close it with another ". A quote mark inside quotes is written twice: "".';
      return { parts: [], problems: [error(place, "syntax", "This quote mark is never closed.", fix)] };
    }
  }
  let start = 0;
  const rows = mendCommas(parsed, separator).map(({ record, raw }): Row => {
    let at = 0;
    const row = record.map((field) => {
      while (raw[at] === " ") at++;
      const cell = cellOf(
        fromOtherTools(field.replace(/^'(?='*[-=+@])/, "")),
        placeOf(start + Math.min(at, raw.length - 1)),
      );
      const isQuoted = raw[at] === '"';
      const end = raw.indexOf(separator, at + field.length + (isQuoted ? field.split('"').length - 1 : 0));
      at = end < 0 ? raw.length : end + 1;
      return cell;
    });
    start += raw.length;
    return row;
  });
  return readSheets(file, [{ rows, place: startOf(file) }]);
}

/** In a file typed by hand, `2,Tinker, drunk` has one cell more than the other lines, and a space after its comma. */
function mendCommas(parsed: Parsed[], separator: string): Parsed[] {
  const first = parsed.find(({ record }) => record.length > 1);
  if (separator !== "," || !first) return parsed;
  const isSpaced = /^[^,]*, /.test(first.raw);
  const widths = new Set(parsed.map(({ record }) => record.length).filter((width) => width > 1));
  const width = Math.min(...widths);
  if (widths.size === 1 || (isSpaced && width > 2)) return parsed;
  return parsed.map(({ record, raw }) => {
    if (record.length <= width || raw.includes('"')) return { record, raw };
    const line = raw.replace(/\n$/, "");
    const fields = isSpaced ? line.split(/,(.*)/, 2) : line.split(/,(?! )/);
    return { record: isSpaced && first.record.length > 2 ? record : fields, raw };
  });
}
