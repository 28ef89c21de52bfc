// What the whole window takes: keys, dropped files, and a table pasted outside any field.
import { signal } from "@preact/signals";
import { redo, undo } from "../book/files.ts";
import { keep, openBook } from "../book/keeping.ts";
import { droppedFiles, openFiles, openPasted } from "../book/opening.ts";
import { printPages } from "../pages/print.ts";

export const isDraggingFiles = signal(false);

const within = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && Boolean(target.closest(selector));
const hasFiles = (event: DragEvent): boolean => Boolean(event.dataTransfer?.types.includes("Files"));

function onKey(event: KeyboardEvent): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !openBook.peek() || within(event, "dialog")) return;
  const key = event.key.toLowerCase();
  const stepping = key === "y" || (key === "z" && event.shiftKey) ? redo : key === "z" ? undo : undefined;
  // Words that are not yet in the book are the browser's to undo.
  const isUnentered = within(event, "[data-unentered]") && (event.target as HTMLInputElement).value;
  const action = key === "p" ? printPages : key === "s" ? keep : isUnentered ? undefined : stepping;
  if (!action) return;
  event.preventDefault();
  void action();
}

export function listenToWindow(): void {
  addEventListener("keydown", onKey);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    isDraggingFiles.value = !within(event, "[data-takes-pictures]");
  });
  addEventListener("dragleave", ({ relatedTarget }) => void (relatedTarget || (isDraggingFiles.value = false)));
  addEventListener("drop", async (event) => {
    isDraggingFiles.value = false;
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    await openFiles(await droppedFiles(event.dataTransfer!));
  });
  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (event.defaultPrevented || within(event, "input, textarea, [contenteditable]") || !text.trim().includes("\n"))
      return;
    void openPasted(text);
  });
}
