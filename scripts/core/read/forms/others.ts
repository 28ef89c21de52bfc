/** Forms that are not read, each by its name, with what to do instead. */

import { error, type Problem, startOf } from "../../problems/problem.ts";

const AS_CSV = 'Put each table in a spreadsheet, one entry to a row, with a column "Weight" for its odds.';
const AS_TEXT = "Copy its tables into a .txt file, each under a line with its die and title.";
const AS_SAVED = "Open it in the program that made it, and save it as .xlsx, CSV or text.";
const INSPIRATION = /^table: ?\S.*\n(?=(?:roll|type): |\d+(?:-\d+)?:\S|[^]*\[[@!#][^\]\n]+\])/im;
const PERCHANCE =
  /^[\w$]+\n(?:\s*\/\/.*\n)*[ \t]+\S(?=[^]*?(?:\S ?\^\d[\d./]*$|\[[a-z][\w.]*\](?!\]|\()|\{import:|\{[^{}\n|]*\|))|^\$?output(?:\n[ \t]+\S| = )/m;

const FORMS: [name: string, fix: string, extensions: string, text?: RegExp][] = [
  ["a PDF", AS_TEXT, "pdf", /^%PDF-\d/],
  ["an OpenDocument spreadsheet (.ods)", "Save it as .xlsx or CSV.", "ods fods"],
  ["a spreadsheet in a format that is not .xlsx", "Save it as .xlsx or CSV.", "xls xlsb xlsm numbers gsheet"],
  ["a document in a format that is not .docx", "Save it as .docx.", "doc odt rtf pages gdoc", /^\{\\rtf/],
  ["an Inspiration Pad file (.ipt)", AS_CSV, "ipt", INSPIRATION],
  ["a Roll20 !import-table script", AS_CSV, "roll20", /^!import-table(?:-item)? +--/m],
  ["a Perchance list", AS_CSV, "perchance", PERCHANCE],
  ["a workbook or other data under a text file's name", AS_SAVED, "", /^PK\p{Cc}{2}|\0[^\0]+\0+[^\0]/u],
];

/** The refusal of a file in one of these forms, by its name or else by its text. */
export function otherForm(file: string, text: string = ""): Problem | undefined {
  const [extension, top] = [file.toLowerCase().split(".").at(-1)!, text.slice(0, 20_000)];
  const form = FORMS.find(([, , names, words]) => names.split(" ").includes(extension) || words?.test(top));
  return form && error(startOf(file), "unknown-form", `This is ${form[0]}, which Tallybook doesn't read.`, form[1]);
}
