import { writeOtherForms } from "./forms.ts";
import { medians, previewSeconds, secondsFor } from "./measure.ts";
import { printHeads, printRow, showSeconds } from "./report.ts";
import { at, buildOf, cold, COMMAND, tableIn } from "./workspace.ts";

const RUNS = 3;
const FORMATS = ["json", "yaml", "csv", "markdown", "foundry"];

/** Each command, on books of each size. */
export async function benchCommands(): Promise<void> {
  const books = ["1", "61", "610", "long", "sample"];
  const exported = (book: string, format: string, out: string): string[] => [
    COMMAND,
    "export",
    at(book),
    "--format",
    format,
    "--out",
    out,
  ];
  for (const book of books) {
    for (const format of FORMATS.slice(2)) await secondsFor(exported(book, format, at("forms", book, format)));
    writeOtherForms(at("forms", book, "csv"), { xlsx: at("forms", book, "xlsx"), text: at("forms", book, "text") });
  }
  type Work = [label: string, args: (book: string) => string[] | undefined];
  const works: Work[] = [
    ["`check`", (book) => [COMMAND, "check", at(book)]],
    ["`roll`", (book) => [COMMAND, "roll", tableIn(book).id, at(book)]],
    ["`roll --times 100000`", (book) => [COMMAND, "roll", tableIn(book).id, at(book), "--times", "100000"]],
    ["`odds --deep`", (book) => [COMMAND, "odds", tableIn(book).id, at(book), "--deep"]],
    ...["csv", "xlsx", "markdown", "text", "foundry"].map((form): Work => [
      `Read ${form}`,
      (book) => [COMMAND, "export", at("forms", book, form), "--format", "json", "--draft"],
    ]),
    ...FORMATS.map((format): Work => [`Export ${format}`, (book) => exported(book, format, at("out"))]),
    ...["site", "booklet", "folded", "screen"].map((part): Work => [
      `Build ${part}`,
      (book) => buildOf(book, "--only", part),
    ]),
    ["Build all parts", (book) => buildOf(book)],
    ["Build chart", (book) => (book === "sample" ? buildOf(book, "--only", "chart") : undefined)],
  ];
  printHeads("Work", "1 table", "61 tables", "610 tables", "10,000 rows", "Sample");
  const eachBook = async (label: string, time: (book: string) => Promise<number> | undefined): Promise<void> => {
    const cells: string[] = [];
    for (const book of books) cells.push((await time(book)?.then(showSeconds)) ?? "");
    printRow(label, ...cells);
  };
  for (const [label, argsFor] of works)
    await eachBook(
      label,
      (book) => argsFor(book) && medians({ run: () => cold(argsFor(book)!) }, RUNS).then(({ run }) => run),
    );
  await eachBook("Preview: save to web page", (book) => previewSeconds(COMMAND, at(book), tableIn(book), 5));
}
