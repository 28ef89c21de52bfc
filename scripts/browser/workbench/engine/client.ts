import type { Services } from "./worker.ts";

type Engine = {
  [Name in keyof Services]: (...values: Parameters<Services[Name]>) => Promise<Awaited<ReturnType<Services[Name]>>>;
};

const waiting = new Map<number, { resolve(value: unknown): void; reject(fault: Error): void }>();
let asked = 0;

tallybookEngine.onmessage = ({ data: { serial, value, message } }) => {
  const { resolve, reject } = waiting.get(serial)!;
  waiting.delete(serial);
  if (message === undefined) resolve(value);
  else reject(new Error(message));
};

/** The Worker's functions. They see every change that was sent before the call. */
export const engine = new Proxy({} as Engine, {
  get:
    (_, name) =>
    (...values: unknown[]) =>
      new Promise((resolve, reject) => {
        waiting.set(++asked, { resolve, reject });
        tallybookEngine.postMessage({ serial: asked, name, values });
      }),
});

/** Runs `work` one at a time. Calls that come meanwhile share one more run, and each is settled by a run that began after it. */
export function oneAtATime<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let running: Promise<Result> | undefined;
  let next: Promise<Result> | undefined;
  const start = (): Promise<Result> => {
    next = undefined;
    return (running = work().finally(() => (running = undefined)));
  };
  return () => next ?? (running ? (next = running.then(start, start)) : start());
}
