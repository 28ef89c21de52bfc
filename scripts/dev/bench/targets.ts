import { readFileSync, writeFileSync } from "node:fs";
import { medians, peakMbOf, secondsFor } from "./measure.ts";
import { installPeers } from "./peers.ts";
import { printFigures, printHeads, printRow, showSeconds } from "./report.ts";
import { at, BROWSER, buildOf, clear, cold, COMMAND, tableIn, TABLES } from "./workspace.ts";
import { saveToPageSeconds } from "./save-to-page.ts";

const RUNS = { cold: 5, others: 3, warm: 9 };

/** Builds the sample again, after one entry has changed since its last build. */
async function afterAnEdit(): Promise<number> {
  const { file } = tableIn("sample");
  const original = readFileSync(file, "utf8");
  const edited = original.replace("name: elk", "name: red elk");
  if (edited === original) throw new Error(`There is no entry to change in ${file}`);
  writeFileSync(file, edited);
  return secondsFor(buildOf("sample")).finally(() => writeFileSync(file, original));
}

/** Tallybook beside Typst and Paged.js, and beside itself. */
export async function benchTargets(): Promise<void> {
  const peers = installPeers(at("peers"));
  const wholes = {
    "Tallybook, 61 tables": buildOf("61", "--only", "site,booklet"),
    "Paged.js, 61": peers.pagedJs(TABLES.get(61)!),
    "Typst, 61": peers.typst(TABLES.get(61)!),
    "Tallybook, 610": buildOf("610", "--only", "site,booklet"),
    "Typst, 610": peers.typst(TABLES.get(610)!),
  };
  type Whole = keyof typeof wholes;
  const runs = Object.entries(wholes) as [Whole, string[]][];
  const time = await medians(Object.fromEntries(runs.map(([name, args]) => [name, () => cold(args)])), RUNS.cold);
  const whole = (name: Whole): number => time[name]!;
  printHeads("Cold", "Time", "Largest process");
  for (const [name, args] of runs) {
    clear(at("out"));
    printRow(name, showSeconds(whole(name)), `${Math.round(await peakMbOf(args))} MB`);
  }

  const warm = async (count: number): Promise<{ ours: number; layout: number; withPdf: number }> => ({
    ours: await saveToPageSeconds(COMMAND, BROWSER, at(`${count}`), tableIn(`${count}`), RUNS.warm),
    ...peers.warmTypst(TABLES.get(count)!, RUNS.warm),
  });
  const [small, large] = [await warm(61), await warm(610)];
  printHeads("After an edit", "61 tables", "610 tables");
  printRow("Tallybook: save to printed page", showSeconds(small.ours), showSeconds(large.ours));
  printRow("Typst, warm: layout", showSeconds(small.layout), showSeconds(large.layout));
  printRow("Typst, warm: layout and PDF", showSeconds(small.withPdf), showSeconds(large.withPdf));

  const own = await medians(
    {
      booklet: () => cold(buildOf("610", "--only", "booklet")),
      screen: () => cold(buildOf("610", "--only", "screen")),
      both: () => cold(wholes["Tallybook, 610"]),
      all: () => cold(buildOf("610")),
      sample: () => cold(buildOf("sample")),
      unchanged: () => secondsFor(buildOf("sample")),
      edited: afterAnEdit,
    },
    RUNS.others,
  );
  printFigures([
    {
      label: "Save to printed page ÷ Typst's layout and PDF, 610 tables",
      value: large.ours / large.withPdf,
      must: 0.5,
    },
    { label: "Save to printed page ÷ Typst's layout alone, 610 tables", value: large.ours / large.layout, aim: 0.5 },
    {
      label: "Save to printed page ÷ Typst's layout and PDF, 61 tables",
      value: small.ours / small.withPdf,
      must: 2,
      aim: 1,
    },
    {
      label: "Cold build ÷ Typst, 610 tables",
      value: whole("Tallybook, 610") / whole("Typst, 610"),
      must: 1.5,
      aim: 1,
    },
    {
      label: "Paged.js ÷ cold build, 61 tables",
      value: whole("Paged.js, 61") / whole("Tallybook, 61 tables"),
      must: 13,
      aim: 25,
      isLeast: true,
    },
    { label: "Cold build at 610 ÷ at 61", value: whole("Tallybook, 610") / whole("Tallybook, 61 tables"), must: 10 },
    { label: "A screen with no `panels` ÷ the booklet, 610 tables", value: own.screen / own.booklet, must: 1 },
    { label: "All parts ÷ site and booklet, 610 tables", value: own.all / own.both, must: 1.5, aim: 1.1 },
    { label: "The sample after one entry changes ÷ cold", value: own.edited / own.sample, must: 0.7, aim: 0.3 },
    { label: "The sample when nothing has changed ÷ cold", value: own.unchanged / own.sample, must: 0.25 },
  ]);
}
