import { breathe } from "./pauses.ts";

/** Something to lay out. Jobs with one key have one result; a job with none is always done. */
export interface BenchJob {
  key?: string;
  /** What it is laid out inside. */
  shell: HTMLElement;
  make(): Node[];
}

/** One layout serves a batch of jobs. A batch is ended at this many elements, so that it is soon over. */
const BATCH_ELEMENTS = 2500;

/** Where blocks are laid out, out of sight, at the width that they will have. It remembers what it measured. */
export class Bench {
  /** The document is set only once, so a block's own element may go on a page, in place of a copy. */
  readonly isOnce: boolean;
  private readonly flow: HTMLElement;
  private known = new Map<string, unknown>();
  private used = new Map<string, unknown>();

  constructor(flow: HTMLElement, isOnce: boolean) {
    this.flow = flow;
    this.isOnce = isOnce;
  }

  /** Lays out the jobs that it has no result for, each in a holder, and has `read` give their results. */
  async run<J extends BenchJob, Result>(
    jobs: readonly J[],
    read: (holders: HTMLElement[], jobs: J[]) => Result[],
  ): Promise<Result[]> {
    const results = new Map<string | J, unknown>();
    let [holders, batch, size] = [[] as HTMLElement[], [] as J[], 0];
    const readBatch = async (): Promise<void> => {
      await decoded(this.flow);
      read(holders, batch).forEach((result, index) => results.set(batch[index]!.key ?? batch[index]!, result));
      this.flow.replaceChildren();
      [holders, batch, size] = [[], [], 0];
      await breathe();
    };
    for (const job of jobs) {
      const { key } = job;
      if (results.has(key ?? job)) continue;
      const known = key === undefined ? undefined : (this.used.get(key) ?? this.known.get(key));
      results.set(key ?? job, known);
      if (known !== undefined) continue;
      const holder = this.flow.appendChild(job.shell.cloneNode() as HTMLElement);
      // Firefox rounds a length by where it is, so each holder is in the same place.
      Object.assign(holder.style, { position: "absolute", inset: "0 0 auto" });
      for (const node of job.make()) holder.append(node);
      holders.push(holder);
      batch.push(job);
      if ((size += holder.getElementsByTagName("*").length) > BATCH_ELEMENTS) await readBatch();
    }
    if (batch.length) await readBatch();
    for (const { key } of jobs) if (key !== undefined) this.used.set(key, results.get(key));
    return jobs.map((job) => results.get(job.key ?? job) as Result);
  }

  /** The result of `work`, which is not done again while `key` stays in use. */
  readonly remember = <Result>(key: string, work: () => Result): Result => {
    const result = (this.used.get(key) ?? this.known.get(key) ?? work()) as Result;
    this.used.set(key, result);
    return result;
  };

  /** Forgets whatever has not been asked for since this was last called. */
  sweep(): void {
    [this.known, this.used] = [this.used, new Map()];
  }
}

/** Waits until the pictures in an element have their sizes, or have failed. */
export async function decoded(parent: Element): Promise<void> {
  const loading = [...parent.querySelectorAll("img")].filter(({ complete }) => !complete);
  const settled = (image: HTMLImageElement): Promise<unknown> =>
    new Promise((resolve) => ["load", "error"].forEach((type) => image.addEventListener(type, resolve)));
  await Promise.all(loading.map(settled));
}
