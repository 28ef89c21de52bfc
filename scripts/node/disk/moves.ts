import { renameSync } from "node:fs";
import { Refusal } from "../../core/problems/refusal.ts";

/** What Windows says of a file that another program has open. A virus scanner lets go in a moment; a viewer doesn't. */
const HELD = /^(EPERM|EACCES|EBUSY)$/;
const PAUSES_MS = [10, 40, 100, 250, 600];

function renameOnceFree(from: string, to: string, shown: string): void {
  for (let tries = 0; ; tries++) {
    try {
      return renameSync(from, to);
    } catch (fault) {
      if (!HELD.test((fault as NodeJS.ErrnoException).code ?? "")) throw fault;
      if (tries === PAUSES_MS.length)
        throw new Refusal(
          `${shown} can't be replaced, so nothing was changed.`,
          "If another program has it open, such as a PDF viewer, close it there and try again.",
          1,
        );
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSES_MS[tries]);
    }
  }
}

/** Renames a file. `shown` is the path that a user knows it by. */
export type Move = (from: string, to: string, shown: string) => void;

/** Does some work of moving files. If any of it fails, all that was moved goes back, and then `onceUndone` runs. */
export function allOrNothing(work: (move: Move) => void, onceUndone: () => void): void {
  const done: Parameters<Move>[] = [];
  try {
    work((...move) => {
      renameOnceFree(...move);
      done.push(move);
    });
  } catch (fault) {
    for (const [from, to, shown] of done.reverse()) renameOnceFree(to, from, shown);
    onceUndone();
    throw fault;
  }
}
