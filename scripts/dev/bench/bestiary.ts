import { rmSync } from "node:fs";
import { join } from "node:path";
import { loadSrd } from "../../core/bestiary/srd.ts";
import { diceOf } from "../../core/dice/dice.ts";
import { seededDice } from "../../core/dice/sources.ts";
import { isTable } from "../../core/procedures/table/rule.ts";
import { loadProject } from "../../node/disk/load.ts";
import { makeTables, write, writeProject } from "./books.ts";
import { median, previewSeconds, secondsFor } from "./measure.ts";

const RUNS = 3;

/** The usual made-up book, with the SRD's creatures for names. */
export async function writeMonsterBook(folder: string, count: number, seed: string, settings: string): Promise<void> {
  const [blocks, dice] = [await loadSrd("srd-5.1"), seededDice(seed)];
  const anyName = (): string => JSON.stringify(blocks[dice(diceOf(1, blocks.length), "").faces[0]! - 1]!.name);
  const tables = makeTables(count, seed);
  for (const { rows } of tables) for (const row of rows) row.name = anyName();
  writeProject(folder, tables);
  write(join(folder, "content", "booklet.yaml"), settings);
}

/** The median of each run's time over the other's. They take turns, so that a slow minute slows both. */
async function ratioOf(time: () => Promise<number>, other: () => Promise<number>): Promise<number> {
  const ratios: number[] = [];
  for (let run = 0; run < RUNS; run++) ratios.push((await time()) / (await other()));
  return median(ratios);
}

/** What a bestiary and a party cost, as ratios, each with its target if it has one. `folder` is for scratch. */
export async function benchBestiary(
  command: string,
  sample: string,
  folder: string,
  seed: string,
): Promise<[label: string, ratio: number, atMost?: number][]> {
  const run = (...args: string[]): Promise<number> => secondsFor([command, ...args]);
  const tables = [...(await loadProject(sample)).definitions.values()].filter(isTable);
  const { id } = tables.reduce((a, b) => (b.entries.length > a.entries.length ? b : a));
  const difficulty = await ratioOf(
    () => run("odds", id, sample, "--difficulty"),
    () => run("check", sample),
  );
  const results: [string, number, number?][] = [
    ["`--difficulty` on the sample's largest table ÷ `check`", difficulty, 2],
  ];
  const out = join(folder, "out");
  const works: Record<string, (book: string) => Promise<number>> = {
    "`check`": (book) => run("check", book),
    "Site and booklet": (book) => {
      rmSync(out, { recursive: true, force: true });
      return run("build", book, "--only", "site,booklet", "--out", out);
    },
    "Preview after a save": (book) =>
      previewSeconds(command, book, { id: "land-1", file: join(book, "tables", "land-1.yaml") }, RUNS),
  };
  for (const count of [61, 610]) {
    const [full, bare] = [join(folder, `monsters-${count}`), join(folder, `names-${count}`)];
    await writeMonsterBook(full, count, seed, "bestiary: srd-5.1\ncharacters: 4x8\n");
    await writeMonsterBook(bare, count, seed, "");
    for (const [label, time] of Object.entries(works)) {
      const ratio = await ratioOf(
        () => time(full),
        () => time(bare),
      );
      results.push([`${label} with the SRD and a party ÷ without, ${count} tables`, ratio]);
    }
  }
  return results;
}
