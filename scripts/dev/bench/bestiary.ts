import { join } from "node:path";
import { loadSrd } from "../../core/bestiary/srd.ts";
import { diceOf } from "../../core/dice/dice.ts";
import { seededDice } from "../../core/dice/sources.ts";
import { isTable } from "../../core/procedures/table/rule.ts";
import { loadProject } from "../../node/disk/load.ts";
import { makeTables, write, writeProject } from "./books.ts";
import { medians, secondsFor } from "./measure.ts";
import { saveToPageSeconds } from "./save-to-page.ts";
import { at, BROWSER, buildOf, cold, COMMAND, SEED, tableIn } from "./workspace.ts";

const RUNS = 3;

/** The usual made-up book, with the SRD's creatures for names. */
async function writeMonsterBook(folder: string, count: number, settings: string): Promise<void> {
  const [blocks, dice] = [await loadSrd("srd-5.1"), seededDice(SEED)];
  const anyName = (): string => JSON.stringify(blocks[dice(diceOf(1, blocks.length), "").faces[0]! - 1]!.name);
  const tables = makeTables(count, SEED);
  for (const { rows } of tables) for (const row of rows) row.name = anyName();
  writeProject(folder, tables);
  write(join(folder, "content", "booklet.yaml"), settings);
}

/** What a bestiary and a party cost, as ratios, each with its target if it has one. */
export async function benchBestiary(): Promise<[label: string, ratio: number, atMost?: number][]> {
  const run = (...args: string[]): Promise<number> => secondsFor([COMMAND, ...args]);
  const tables = [...(await loadProject(at("sample"))).definitions.values()].filter(isTable);
  const { id } = tables.reduce((a, b) => (b.entries.length > a.entries.length ? b : a));
  const { odds, check } = await medians(
    { odds: () => run("odds", id, at("sample"), "--difficulty"), check: () => run("check", at("sample")) },
    RUNS,
  );
  const results: [string, number, number?][] = [
    ["`--difficulty` on the sample's largest table ÷ `check`", odds / check, 2],
  ];
  const works: Record<string, (book: string) => Promise<number>> = {
    "`check`": (book) => run("check", at(book)),
    "Site and booklet": (book) => cold(buildOf(book, "--only", "site,booklet")),
    "From a save to the printed page": (book) => saveToPageSeconds(COMMAND, BROWSER, at(book), tableIn(book), RUNS),
  };
  for (const count of [61, 610]) {
    const [monsters, names] = [`monsters-${count}`, `names-${count}`];
    await writeMonsterBook(at(monsters), count, "bestiary: srd-5.1\ncharacters: 4x8\n");
    await writeMonsterBook(at(names), count, "");
    for (const [label, time] of Object.entries(works)) {
      const { full, bare } = await medians({ full: () => time(monsters), bare: () => time(names) }, RUNS);
      results.push([`${label} with the SRD and a party ÷ without, ${count} tables`, full / bare]);
    }
  }
  return results;
}
