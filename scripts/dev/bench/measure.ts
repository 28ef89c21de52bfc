import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout as wait } from "node:timers/promises";

export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1]!;
}

/** The median of each timing. They take turns, so that a slow minute slows them all. */
export async function medians<Name extends string>(
  timings: Record<Name, () => Promise<number>>,
  runs: number,
): Promise<Record<Name, number>> {
  const all = Object.entries<() => Promise<number>>(timings).map(([name, time]) => ({
    name,
    time,
    taken: [] as number[],
  }));
  for (let run = 0; run < runs; run++) for (const { time, taken } of all) taken.push(await time());
  return Object.fromEntries(all.map(({ name, taken }) => [name, median(taken)])) as Record<Name, number>;
}

/** Runs Node, which must succeed. `watch` is given its process id. */
export async function secondsFor(args: readonly string[], watch?: (pid: number) => void): Promise<number> {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: "ignore" });
  watch?.(child.pid!);
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`This failed: node ${args.join(" ")}`);
  return (performance.now() - start) / 1000;
}

/** The most memory that any one process of a run holds, in MB. Looking slows the run, so it is not one that is timed. */
export async function peakMbOf(args: readonly string[]): Promise<number> {
  let [peakKb, timer]: [number, NodeJS.Timeout?] = [0];
  const look = (top: number): void => {
    const rows = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
      .trim()
      .split("\n")
      .map((row) => row.trim().split(/\s+/).map(Number));
    const family = new Set([top]);
    for (const member of family) for (const [pid, parent] of rows) if (parent === member) family.add(pid!);
    for (const [pid, , kb] of rows) if (family.has(pid!)) peakKb = Math.max(peakKb, kb!);
  };
  await secondsFor(args, (pid) => (timer = setInterval(look, 40, pid))).finally(() => clearInterval(timer));
  return peakKb / 1024;
}

/** Seconds from saving a table's file to receiving its updated page from the preview. */
export async function previewSeconds(
  command: string,
  project: string,
  table: { id: string; file: string },
  runs: number,
): Promise<number> {
  const server = spawn(process.execPath, [command, "serve", project, "--port", "0", "--json"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const original = readFileSync(table.file, "utf8");
  try {
    const [line] = await once(createInterface(server.stdout), "line");
    const page = async (): Promise<string> => (await fetch(`${JSON.parse(line).url}tables/${table.id}/`)).text();
    await page();
    const times: number[] = [];
    for (let run = 0; run < runs; run++) {
      await wait(300);
      const [start, marker] = [performance.now(), `Edit number ${run}`];
      writeFileSync(table.file, original.replace(/^title: .*/m, `title: ${marker}`));
      while (!(await page()).includes(marker)) {
        if (performance.now() - start > 30_000) throw new Error("The preview did not follow an edit");
        await wait(2);
      }
      times.push((performance.now() - start) / 1000);
    }
    return median(times);
  } finally {
    server.kill();
    writeFileSync(table.file, original);
  }
}
