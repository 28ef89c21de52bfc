/** Forms that are not read, each by its name, with what to do instead. */

import { error, type Problem, startOf } from "../../problems/problem.ts";

const AS_CSV =
  'Put each table in a spreadsheet or a text file, one entry to a line, with a column "Weight" for its odds.';

/** A pattern for the file's name, or else for its text. */
const FORMS: [name: string, file: RegExp | undefined, text: RegExp | undefined, fix: string][] = [
  ["a PDF", /\.pdf$/i, /^%PDF-\d/, "Copy its tables into a .txt file, each under a line with its die and title."],
  ["an OpenDocument spreadsheet (.ods)", /\.f?ods$/i, undefined, "Save it as .xlsx or CSV."],
  [
    "a spreadsheet in a format that is not .xlsx",
    /\.(?:xls[bm]?|numbers|gsheet)$/i,
    undefined,
    "Save it as .xlsx or CSV.",
  ],
  ["a document in a format that is not .docx", /\.(?:doc|odt|rtf|pages|gdoc)$/i, /^\{\\rtf/, "Save it as .docx."],
  [
    "an Inspiration Pad file (.ipt)",
    /\.ipt$/i,
    /^table: ?\S+\n(?=(?:(?:roll|type): .*\n)|[^]*\[[@!#][^\]\n]+\])/im,
    AS_CSV,
  ],
  ["a Roll20 !import-table script", undefined, /^!import-table(?:-item)? +--/m, AS_CSV],
  [
    "a Perchance list",
    undefined,
    /^[\w$]+\n(?:\s*\/\/.*\n)*[ \t]+\S(?=[^]*?(?:\S ?\^\d[\d./]*$|\[[a-z][\w.]*\](?!\]|\()|\{import:|\{[^{}\n|]*\|))|^\$?output(?:\n[ \t]+\S| = )/m,
    AS_CSV,
  ],
];

/** The refusal of a file in one of these forms. */
export function otherForm(file: string, text?: string): Problem | undefined {
  const [name, , , fix] =
    FORMS.find(([, byName, byText]) =>
      text === undefined ? byName?.test(file) : byText?.test(text.slice(0, 20_000)),
    ) ?? [];
  return name
    ? error(startOf(file), "unknown-form", `This is ${name}, which Tallybook doesn't read.`, fix!)
    : undefined;
}
