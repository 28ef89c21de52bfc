import { join } from "node:path";
import { benchBestiary } from "./bestiary.ts";
import { write, writeProject } from "./books.ts";
import { mapFigures } from "./map.ts";
import { medians } from "./measure.ts";
import { type Figure, printFigures } from "./report.ts";
import { workbenchFigures } from "./workbench.ts";
import { at, BROWSER, buildOf, cold, COMMAND, SEED, TABLES } from "./workspace.ts";

const RUNS = 3;

async function secondEdition(count: number): Promise<Figure> {
  writeProject(at(`secret-${count}`), TABLES.get(count)!);
  write(join(at(`secret-${count}`), "tables", "lair.yaml"), "secret: true\nentries: [a wyrm, her hoard]");
  const timed = (book: string) => () => cold(buildOf(book, "--only", "site,booklet"));
  const { both, one } = await medians({ both: timed(`secret-${count}`), one: timed(`${count}`) }, RUNS);
  return { label: `Both editions ÷ one, ${count} tables`, value: both / one };
}

/** What the bestiary, a map and the GM's edition cost. */
export async function benchFeatures(): Promise<void> {
  const bestiary = await benchBestiary();
  const map = await mapFigures(COMMAND, BROWSER, at("map"), SEED, RUNS);
  printFigures([
    ...bestiary.map(([label, value, must]) => ({ label, value, must })),
    { label: "A 50 × 50 map: seconds added to the site and booklet", value: map.addedSeconds, must: 1 },
    { label: "The same, to all parts, its own PDFs included", value: map.addedWithOwnPdfsSeconds, must: 1 },
    { label: "The same: MB added to the booklet", value: map.addedMb, must: 1 },
    { label: "The same: ms to answer a tap, with the CPU slowed four times", value: map.tapMs, must: 100 },
    await secondEdition(61),
    await secondEdition(610),
  ]);
}

/** How soon the workbench starts, and follows a tap. */
export async function benchWorkbench(): Promise<void> {
  const { startMs, startKb, sample, large } = await workbenchFigures(BROWSER, at("workbench"), SEED, RUNS);
  printFigures([
    { label: "ms until it can be used, from a local host", value: startMs, must: 1000 },
    { label: "KB loaded by then, gzipped, without fonts", value: startKb, must: 500 },
    { label: "ms from a tap to the grid, in the sample", value: sample.gridMs, must: 16 },
    { label: "The same, at 610 tables", value: large.gridMs, must: 16 },
    { label: "ms from a tap to the printed page, in the sample", value: sample.pageMs, must: 100 },
    { label: "The same, at 610 tables", value: large.pageMs, must: 300 },
  ]);
}
