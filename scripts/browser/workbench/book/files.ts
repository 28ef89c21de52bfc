// The open book's files, and the way back through every change to them.
import { batch, signal } from "@preact/signals";
import { sameBytes } from "../../../core/files/bytes.ts";
import { decodeUnicode } from "../../../core/read/unicode.ts";
import type { FileMap } from "./arrange.ts";
import { type Selection, selection } from "./selection.ts";

/** `undefined` removes a file. */
export type FileChanges = Map<string, Uint8Array | undefined>;

interface Moment {
  files: FileMap;
  selection: Selection;
}

const MOST_STEPS = 300;
/** Typing that pauses for this long starts another step. */
const PAUSE_MS = 1500;

export const files = signal<FileMap>(new Map());
export const steps = signal<{ back: Moment[]; forth: Moment[] }>({ back: [], forth: [] });
/** Counts the changes that came from anywhere but the field being typed in. */
export const restorations = signal(0);

let last: { gesture?: string; time: number } = { time: 0 };
const texts = new WeakMap<Uint8Array, string>();

export function changesBetween(before: FileMap, after: FileMap): FileChanges {
  const changes: FileChanges = new Map();
  for (const [path, bytes] of after) if (before.get(path) !== bytes) changes.set(path, bytes);
  for (const path of before.keys()) if (!after.has(path)) changes.set(path, undefined);
  return changes;
}

export function withChanges(before: FileMap, changes: FileChanges): FileMap {
  const after = new Map(before);
  for (const [path, bytes] of changes) {
    if (bytes) after.set(path, bytes);
    else after.delete(path);
  }
  return after;
}

/** With plain line ends. A file that is written back gets its own again. */
export function textOf(path: string, decode: (bytes: Uint8Array) => string = decodeUnicode): string {
  const bytes = files.value.get(path);
  if (bytes && !texts.has(bytes)) texts.set(bytes, decode(bytes).replace(/\r\n?/g, "\n"));
  return bytes ? texts.get(bytes)! : "";
}

function bytesOf(text: string, old: Uint8Array | undefined): Uint8Array {
  const hadReturns = old?.[old.indexOf(10) - 1] === 13;
  const bytes = new TextEncoder().encode(hadReturns ? text.replace(/\r?\n/g, "\r\n") : text);
  if (!text.includes("\r")) texts.set(bytes, text);
  return bytes;
}

const now = (): Moment => ({ files: files.peek(), selection: selection.peek() });

/** One step to undo, or more of the last if it has the same `gesture`. */
export function change(
  given: Iterable<readonly [string, string | Uint8Array | undefined]>,
  { gesture, select }: { gesture?: string; select?: Selection } = {},
): void {
  const changes: FileChanges = new Map();
  for (const [path, content] of new Map(given)) {
    const old = files.peek().get(path);
    const bytes = typeof content === "string" ? bytesOf(content, old) : content;
    if (old && bytes ? !sameBytes(old, bytes) : old !== bytes) changes.set(path, bytes);
  }
  batch(() => {
    if (changes.size) {
      const goesOn = gesture !== undefined && gesture === last.gesture && Date.now() - last.time < PAUSE_MS;
      if (!goesOn) steps.value = { back: [...steps.peek().back.slice(-MOST_STEPS), now()], forth: [] };
      last = { gesture, time: Date.now() };
      files.value = withChanges(files.peek(), changes);
    }
    if (select) selection.value = select;
  });
}

function restore(moment: Moment, back: Moment[], forth: Moment[]): void {
  last = { time: 0 };
  batch(() => {
    [files.value, selection.value, steps.value] = [moment.files, moment.selection, { back, forth }];
    restorations.value++;
  });
}

export function undo(): void {
  const { back, forth } = steps.peek();
  const moment = back.at(-1);
  if (!moment) return;
  // Redo goes back to where the change was made, unless that file came or went with it.
  const isThere = files.peek().has(moment.selection.file);
  restore(moment, back.slice(0, -1), [...forth, isThere ? { ...now(), selection: moment.selection } : now()]);
}

export function redo(): void {
  const { back, forth } = steps.peek();
  const moment = forth.at(-1);
  if (!moment) return;
  const isThere = files.peek().has(moment.selection.file);
  restore(moment, [...back, isThere ? { ...now(), selection: moment.selection } : now()], forth.slice(0, -1));
}

/** Changes from another tab or from the disk. Undo here doesn't take them back. */
export function takeIn(changes: FileChanges): void {
  if (!changes.size) return;
  const changed = (moment: Moment): Moment => ({ ...moment, files: withChanges(moment.files, changes) });
  const { back, forth } = steps.peek();
  restore(changed(now()), back.map(changed), forth.map(changed));
}

export function startWith(moment: Moment): void {
  restore(moment, [], []);
}
