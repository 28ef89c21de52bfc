import type { JSX } from "preact";
import { useSignalEffect } from "@preact/signals";
import { openBook } from "../book/keeping.ts";
import { openId } from "../book/outline.ts";
import { pane } from "../book/selection.ts";
import { PagesPane } from "../pages/pane.tsx";
import { Overlays } from "./ask.tsx";
import { Contents } from "./contents.tsx";
import { Editor } from "./editor.tsx";
import { Header, StorageAlert } from "./header.tsx";
import { isDraggingFiles } from "./shortcuts.ts";
import { Start } from "./start.tsx";

const PANES = { contents: "Contents", editor: "Edit", pages: "Pages" } as const;

function Bench(): JSX.Element {
  return (
    <main class="bench" data-pane={pane}>
      <Contents />
      <Editor />
      <PagesPane />
      <Turns />
    </main>
  );
}

function Turns(): JSX.Element {
  return (
    <nav class="turns" aria-label="Views">
      {pane.value !== "editor" && <h1 class="unseen">{PANES[pane.value]}</h1>}
      {Object.entries(PANES).map(([name, label]) => (
        <button
          class={`to-${name}`}
          aria-pressed={pane.value === name}
          onClick={() => (pane.value = name as keyof typeof PANES)}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

function DropSign(): JSX.Element | null {
  return isDraggingFiles.value ? <div class="drop-sign">Drop to open</div> : null;
}

export function App(): JSX.Element {
  useSignalEffect(() => void (document.title = openBook.value ? `${openBook.value.title} · Tallybook` : "Tallybook"));
  return (
    <>
      <Header />
      <StorageAlert />
      {openId.value ? <Bench key={openId.value} /> : <Start />}
      <DropSign />
      <Overlays />
    </>
  );
}
