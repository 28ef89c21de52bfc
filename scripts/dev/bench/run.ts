// npm run bench [-- targets|commands]: times the installed command, whole process, and prints Markdown tables.
import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { findBrowser } from "../../node/print/find-browser.ts";
import { stockPath } from "../../node/stock.ts";
import { installInto, packInto } from "../npm.ts";
import { makeTables, writeLongTable, writeProject } from "./books.ts";
import { writeOtherForms } from "./forms.ts";
import { median, peakMbOf, previewSeconds, secondsFor } from "./measure.ts";
import { installPeers } from "./peers.ts";

const RUNS = { targets: 5, commands: 3 };
const FORMATS = ["json", "yaml", "csv", "markdown", "foundry"];
const at = (...parts: string[]): string => stockPath(".bench", ...parts);
const clear = (folder: string): void => rmSync(folder, { recursive: true, force: true });
const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const heads = (...cells: string[]): void => (console.log(), row(...cells), row(...cells.map(() => "---")));
const seconds = (time: number): string => `${time.toFixed(time < 10 ? 2 : 1)} s`;

const browser = findBrowser();
process.env.PUPPETEER_EXECUTABLE_PATH = browser;
clear(at());
const command = join(installInto(at("installed"), packInto(at())), "tallybook", "scripts", "node", "tallybook.js");

// A new seed each day, so that nothing is tuned to one book.
const seed = new Date().toISOString().slice(0, 10);
const tables = new Map([1, 61, 610].map((count) => [count, makeTables(count, seed)]));
for (const [count, each] of tables) writeProject(at(String(count)), each);
writeLongTable(at("long"));
execFileSync(process.execPath, [command, "init", at("sample"), "--sample"]);

const tableIn = (book: string): { id: string; file: string } =>
  book === "sample"
    ? { id: "northern-forest", file: at(book, "tables", "wilderness", "northern", "northern-forest.yaml") }
    : { id: "land-1", file: at(book, "tables", "land-1.yaml") };
const build = (book: string, ...more: string[]): string[] => [command, "build", at(book), "--out", at("out"), ...more];

/** The median time of each run. They take turns, so that a slow minute slows them all. Output is cleared unless `keeps`. */
async function medians<Name extends string>(
  runs: Record<Name, string[]>,
  times: number,
  keeps: string[] = [],
): Promise<Record<Name, number>> {
  const all = Object.entries<string[]>(runs).map(([name, args]) => ({ name, args, taken: [] as number[] }));
  for (let time = 0; time < times; time++) {
    for (const { name, args, taken } of all) {
      if (!keeps.includes(name)) clear(at("out"));
      taken.push(await secondsFor(args));
    }
  }
  return Object.fromEntries(all.map(({ name, taken }) => [name, median(taken)])) as Record<Name, number>;
}

async function targets(): Promise<void> {
  const peers = installPeers(at("peers"));
  const [small, large] = [build("61", "--only", "site,booklet"), build("610", "--only", "site,booklet")];
  const whole = {
    small,
    large,
    pagedJs: peers.pagedJs(tables.get(61)!),
    typst: peers.typst(tables.get(61)!),
    typstLarge: peers.typst(tables.get(610)!),
  };
  const time = await medians(
    { check: [command, "check", at("61")], ...whole, again: small, unchanged: small },
    RUNS.targets,
    ["unchanged"],
  );
  const names = {
    small: "Tallybook, 61 tables",
    pagedJs: "Paged.js, 61",
    typst: "Typst, 61",
    large: "Tallybook, 610",
    typstLarge: "Typst, 610",
  };
  heads("Run", "Time", "Largest process");
  for (const [name, label] of Object.entries(names) as [keyof typeof names, string][]) {
    clear(at("out"));
    row(label, seconds(time[name]), `${Math.round(await peakMbOf(whole[name]))} MB`);
  }
  const preview = (book: string): Promise<number> => previewSeconds(command, at(book), tableIn(book), 9);
  const results: [string, number, "at least" | "at most", number][] = [
    ["Paged.js ÷ build, 61 tables", time.pagedJs / time.small, "at least", 10],
    ["Build at 610 ÷ build at 61", time.large / time.small, "at most", 8],
    ["Build ÷ Typst, 610 tables", time.large / time.typstLarge, "at most", 2],
    ["Preview ÷ Typst, 61 tables", (await preview("61")) / time.typst, "at most", 0.5],
    ["Preview ÷ Typst, 610 tables", (await preview("610")) / time.typstLarge, "at most", 0.1],
    ["`check`, 61 tables, in seconds", time.check, "at most", 0.4],
    ["Unchanged build ÷ cold build", time.unchanged / time.small, "at most", 0.25],
  ];
  heads("Measure", "Result", "Target", "Met");
  for (const [label, value, bound, target] of results)
    row(
      label,
      value.toFixed(2),
      `${bound} ${target}`,
      (bound === "at least" ? value >= target : value <= target) ? "yes" : "no",
    );
}

async function commands(): Promise<void> {
  const books = ["1", "61", "610", "long", "sample"];
  const exported = (book: string, format: string, out: string): string[] => [
    command,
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
    ["`check`", (book) => [command, "check", at(book)]],
    ["`roll`", (book) => [command, "roll", tableIn(book).id, at(book)]],
    ["`roll --times 100000`", (book) => [command, "roll", tableIn(book).id, at(book), "--times", "100000"]],
    ["`odds --deep`", (book) => [command, "odds", tableIn(book).id, at(book), "--deep"]],
    ...["csv", "xlsx", "markdown", "text", "foundry"].map((form): Work => [
      `Read ${form}`,
      (book) => [command, "export", at("forms", book, form), "--format", "json", "--draft"],
    ]),
    ...FORMATS.map((format): Work => [`Export ${format}`, (book) => exported(book, format, at("out"))]),
    ...["site", "booklet", "folded", "screen"].map((part): Work => [
      `Build ${part}`,
      (book) => build(book, "--only", part),
    ]),
    ["Build chart", (book) => (book === "sample" ? build(book, "--only", "chart") : undefined)],
  ];
  heads("Work", "1 table", "61 tables", "610 tables", "10,000 rows", "Sample");
  const eachBook = async (label: string, time: (book: string) => Promise<number> | undefined): Promise<void> => {
    const cells: string[] = [];
    for (const book of books) cells.push((await time(book)?.then(seconds)) ?? "");
    row(label, ...cells);
  };
  for (const [label, argsFor] of works)
    await eachBook(
      label,
      (book) => argsFor(book) && medians({ run: argsFor(book)! }, RUNS.commands).then(({ run }) => run),
    );
  await eachBook("Preview, after a save", (book) => previewSeconds(command, at(book), tableIn(book), 5));
}

console.log(
  `${availableParallelism()} × ${cpus()[0]!.model}, Node ${process.version}, ${execFileSync(browser, ["--version"], { encoding: "utf8" }).trim()}`,
);
for (const [name, part] of Object.entries({ targets, commands })) if ((process.argv[2] ?? name) === name) await part();
