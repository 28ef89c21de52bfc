import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { D100, diceOf } from "../../core/dice/dice.ts";
import { seededDice } from "../../core/dice/sources.ts";
import { showRanges } from "../../core/tables/ranges.ts";
import { rangesFor } from "../../core/tables/tallies.ts";

const ROWS = 25;
const KINDS = "bog cliff dusk frost giant hollow lame pale rabid young".split(" ");
const BEASTS = "adders boars drovers gargoyles kobolds lynxes outlaws spectres vultures wyverns".split(" ");

export interface BenchRow {
  name: string;
  number: string;
  tallies: number[];
  ranges: string[];
}

export interface BenchTable {
  title: string;
  rows: BenchRow[];
}

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** Day and night tables of 25 rows on d%. */
export function makeTables(count: number, seed: string): BenchTable[] {
  const dice = seededDice(seed);
  const pick = (choices: number): number => dice(diceOf(1, choices), "").faces[0]! - 1;
  const column = (): { tallies: number[]; ranges: string[] } => {
    const drawn = Array.from({ length: 100 - ROWS }, () => pick(ROWS));
    const tallies = Array.from({ length: ROWS }, (_, row) => 1 + drawn.filter((each) => each === row).length);
    return { tallies, ranges: rangesFor(tallies, D100).map((ranges) => showRanges(ranges, D100)) };
  };
  return Array.from({ length: count }, (_, index) => {
    const columns = [column(), column()];
    const rows = Array.from({ length: ROWS }, (_, row) => ({
      name: `${KINDS[pick(10)]} ${BEASTS[pick(10)]}`,
      number: `1d${[4, 6, 8, 10][pick(4)]}+${1 + pick(4)}`,
      tallies: columns.map(({ tallies }) => tallies[row]!),
      ranges: columns.map(({ ranges }) => ranges[row]!),
    }));
    return { title: `Land ${index + 1}`, rows };
  });
}

export function writeProject(folder: string, tables: readonly BenchTable[]): void {
  tables.forEach(({ title, rows }, index) => {
    const entries = rows.map(
      ({ name, number, tallies: [day, night] }) =>
        `  - name: ${name}\n    number: ${number}\n    tallies: { day: ${day}, night: ${night} }\n`,
    );
    write(join(folder, "tables", `land-${index + 1}.yaml`), `title: ${title}\ndie: d%\nentries:\n${entries.join("")}`);
  });
}

/** One table of 10,000 rows, with the id `land-1` like the others. */
export function writeLongTable(folder: string): void {
  const entries = makeTables(10_000 / ROWS, "long").flatMap(({ rows }) =>
    rows.map(({ name, number }) => `  - name: ${name}\n    number: ${number}\n`),
  );
  write(join(folder, "tables", "land-1.yaml"), `title: Land 1\nentries:\n${entries.join("")}`);
}
