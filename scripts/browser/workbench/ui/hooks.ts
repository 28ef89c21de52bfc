import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { oneAtATime } from "../engine/client.ts";

/** The latest result of some work, which is done again when `inputs` change. The last result stands meanwhile. */
export function useLatest<Result>(
  work: () => Promise<Result>,
  inputs: unknown[],
  delayMs: number = 0,
): Result | undefined {
  const [held, hold] = useState<[Result]>();
  const current = useRef(work);
  current.current = work;
  const run = useMemo(() => oneAtATime(async () => hold([await current.current()])), []);
  useEffect(() => {
    const timer = setTimeout(run, delayMs);
    return () => clearTimeout(timer);
  }, inputs);
  return held?.[0];
}

/** Something that is loaded when it is first shown, and is at hand at once after that. */
export function loadedOnce<Loaded>(load: () => Promise<Loaded>): () => Loaded | undefined {
  let loaded: Loaded | undefined;
  return () => useLatest(async () => (loaded ??= await load()), []) ?? loaded;
}
