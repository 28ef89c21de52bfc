import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";

const LOCK = ".tallybook-lock-";
/** Writing takes seconds at most. An older lock is a dead build's, whose number some other program has now. */
const LONGEST_MS = 60_000;

function isHeld(folder: string, name: string): boolean {
  try {
    const pid = Number(name.slice(LOCK.length));
    const age = Math.abs(Date.now() - statSync(join(folder, name)).mtimeMs);
    return pid > 0 && age < LONGEST_MS && process.kill(pid, 0);
  } catch (fault) {
    return (fault as NodeJS.ErrnoException).code === "EPERM";
  }
}

/**
 * Does some work while no other Tallybook writes to these folders. Each writer leaves a file with its process's number
 * and then looks for others, so a writer that was killed holds up nobody, and no two can both take its place.
 */
export async function whileLocked<Result>(folders: readonly string[], work: () => Result): Promise<Result> {
  const own = `${LOCK}${process.pid}`;
  const isFree = (folder: string): boolean => {
    mkdirSync(folder, { recursive: true });
    rmSync(join(folder, own), { force: true });
    writeFileSync(join(folder, own), "", { flag: "wx" });
    const others = readdirSync(folder).filter((name) => name.startsWith(LOCK) && name !== own);
    if (others.some((name) => isHeld(folder, name))) return false;
    for (const name of others) rmSync(join(folder, name), { force: true, recursive: true });
    return true;
  };
  for (; ; await setTimeout(20 + 80 * Math.random())) {
    try {
      if (folders.every(isFree)) return work();
    } finally {
      for (const folder of folders) rmSync(join(folder, own), { force: true });
    }
  }
}
