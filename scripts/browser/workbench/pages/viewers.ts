// Which document is in view, and the viewers that are kept: its own, and the booklet's, whose page numbers others give.
import { computed, effect, signal, untracked } from "@preact/signals";
import type { DocumentName } from "../../../core/render/document-list.ts";
import type { Spot } from "../../../core/render/messages.ts";
import { files } from "../book/files.ts";
import { goTo, misfits, outline, selectedItem, settingsFile } from "../book/outline.ts";
import { selection } from "../book/selection.ts";
import { engine } from "../engine/client.ts";
import type { Edition } from "../engine/draft.ts";
import { Viewer } from "./viewer.ts";

export const chosenTab = signal<DocumentName | "site">("booklet");
export const chosenEdition = signal<Edition>("gm");
/** The line that the caret is on, in a file's text or in its form. */
export const caretLine = signal(1);

export const edition = computed(() => (outline.value?.secrets ? chosenEdition.value : "gm"));
export const tab = computed(() =>
  chosenTab.value === "site" || outline.value?.documents.some(({ name }) => name === chosenTab.value)
    ? chosenTab.value
    : "booklet",
);
/** Beside the site, "Print" gives the booklet. */
export const printedName = computed(() => (tab.value === "site" ? "booklet" : tab.value));
export const viewer = signal<Viewer | undefined>(undefined);

const spotText = computed(() => {
  const [{ file }, item] = [selection.value, selectedItem.value];
  if (file === settingsFile.value) return JSON.stringify({ file, line: 1 });
  return JSON.stringify(
    item ? { id: item.kind === "chapter" ? undefined : item.id, file, line: caretLine.value } : null,
  );
});
const spot = (): Spot | undefined => JSON.parse(spotText.value) ?? undefined;

/** Keeps the chosen document up to date in `holder`, until the function that it returns is called. */
export function showPagesIn(holder: HTMLElement): () => void {
  const kept = new Map<string, Viewer>();
  const viewerOf = (name: DocumentName, which: Edition): Viewer => {
    const bookletPages = async (): Promise<Record<string, number> | undefined> =>
      (await viewerOf("booklet", which).finished())?.pages;
    const key = `${which} ${name}`;
    return (
      kept.get(key) ?? kept.set(key, new Viewer(name, which, { holder, spot, bookletPages, onClick: goTo })).get(key)!
    );
  };
  const stops = [
    effect(() => {
      const current = viewerOf(printedName.value, edition.value);
      for (const [key, each] of kept) {
        each.element.className = each === current ? "current" : "";
        if (each !== current && key !== `${current.edition} booklet`) void (each.close(), kept.delete(key));
      }
      viewer.value = current;
    }),
    effect(() => {
      const current = (files.value, tab.value === "site" ? undefined : viewer.value);
      // The change itself goes to the Worker first.
      queueMicrotask(() => void current?.refresh());
    }),
    effect(() => {
      const shown = spot();
      if (shown) viewer.value?.tell({ type: "show", spot: shown });
    }),
    effect(() => {
      const [current, report] = [viewer.value, viewer.value?.report.value];
      if (report?.misfits.length) void engine.misfits(current!.name, report).then((found) => (misfits.value = found));
      else if (untracked(() => misfits.value.length)) misfits.value = [];
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    for (const each of kept.values()) each.close();
    [viewer.value, chosenTab.value, chosenEdition.value] = [undefined, "booklet", "gm"];
  };
}
