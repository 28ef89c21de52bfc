// The Worker's outline of the open book, which follows each change.
import { computed, effect, signal } from "@preact/signals";
import { isError, type Place, type Problem } from "../../../core/problems/problem.ts";
import { isAmbiguity } from "../../../core/read/ambiguity.ts";
import type { Spot } from "../../../core/render/messages.ts";
import { engine, oneAtATime } from "../engine/client.ts";
import type { BookOutline, OutlineItem } from "../engine/outline.ts";
import { IS_SETTINGS } from "./arrange.ts";
import { files } from "./files.ts";
import { note, openBook } from "./keeping.ts";
import { PROBLEMS, select, selection } from "./selection.ts";

const NO_ITEMS: OutlineItem[] = [];

export const outline = signal<BookOutline | undefined>(undefined);
/** What the document in view could not fit. */
export const misfits = signal<Problem[]>([]);
export const items = computed(() => outline.value?.items ?? NO_ITEMS);
export const problems = computed(() => [...(outline.value?.problems ?? []), ...misfits.value]);
export const errors = computed(() => problems.value.filter(isError));
export const settingsFile = computed(
  () => [...files.value.keys()].find((path) => IS_SETTINGS.test(path)) ?? "content/booklet.yaml",
);
export const selectedItem = computed(() => {
  const { file, index } = selection.value;
  return items.value.find((item) => item.file === file && item.index === index);
});
export const openId = computed(() => openBook.value?.id);

/** The outline, with every change so far in it. */
export const freshOutline: () => Promise<BookOutline> = oneAtATime(async () => {
  const id = openId.peek();
  const made = await engine.outline();
  if (id !== openId.peek() || !id) return made;
  // What is the same stays the same object, so that the lists that show it are not drawn again.
  const old = outline.peek();
  for (const key of ["items", "problems", "documents"] as const)
    if (old && JSON.stringify(old[key]) === JSON.stringify(made[key])) Object.assign(made, { [key]: old[key] });
  outline.value = made;
  if (made.title !== openBook.peek()!.title) note({ title: made.title });
  return made;
});

effect(() => {
  void openId.value;
  [outline.value, misfits.value] = [undefined, []];
});
// The change itself is sent first, and the pages are asked for before the outline.
effect(() => void (files.value, openId.value && setTimeout(freshOutline)));

/** Opens a question about these files, else the first of their tables, else whatever they are; unless the GM is quicker. */
export async function selectFirst(among: readonly string[] = [...files.peek().keys()]): Promise<void> {
  const before = selection.peek();
  const { items, problems } = await freshOutline();
  if (selection.peek() !== before) return;
  const [own, question] = [new Set(among), problems.find((each) => isAmbiguity(each) && among.includes(each.file))];
  if (question) return goTo(question);
  const found = items.filter(({ file }) => own.has(file));
  const item = found.find(({ isTypical }) => isTypical) ?? found.find(({ number }) => number) ?? found[0];
  const file = item?.file ?? problems.find(({ file }) => own.has(file))?.file ?? among[0];
  select(file ? { file, index: item?.index ?? 0 } : PROBLEMS);
}

const itemsByFile = computed(() => {
  const byFile = new Map<string, OutlineItem[]>();
  for (const item of items.value)
    (byFile.get(item.file) ?? byFile.set(item.file, []).get(item.file)!)[item.index] = item;
  return byFile;
});

/** What is written at a place. All that comes before a file's first table counts as that table's. */
export function itemAt({ file = "", sheet, line = 1 }: Partial<Place>): OutlineItem | undefined {
  const all = itemsByFile.value.get(file) ?? [];
  const onSheet = all.filter((item) => item.sheet === sheet);
  return onSheet.findLast((item) => item.line <= line) ?? onSheet[0] ?? all[0];
}

/** Opens the source of a definition, or what is written at a line. */
export function goTo(spot: Spot & Partial<Place>, view?: "text"): void {
  const { id, file, line = 1 } = spot;
  // A table inside a procedure has that procedure's id at the start of its own.
  const named = items
    .peek()
    .filter((item) => item.kind !== "chapter" && (id === item.id || id?.startsWith(`${item.id}-`)))
    .sort((a, b) => b.id.length - a.id.length)[0];
  const item = named ?? itemAt(spot);
  const path = item?.file ?? file;
  if (path && (files.peek().has(path) || path === settingsFile.peek()))
    select({ file: path, index: item?.index ?? 0, view, line: path === file ? line : undefined });
}
