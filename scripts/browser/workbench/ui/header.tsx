import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { closeBook, deleteBook, openShelved } from "../book/books.ts";
import { redo, steps, undo } from "../book/files.ts";
import { folderState, reconnectFolder } from "../book/folder.ts";
import { keep, openBook, saving } from "../book/keeping.ts";
import { settingsFile } from "../book/outline.ts";
import { select } from "../book/selection.ts";
import { type ShelvedBook, shelvedBooks } from "../book/shelf.ts";
import type { ExportFormat } from "../engine/exports.ts";
import { printPages } from "../pages/print.ts";
import { whileBusy } from "./ask.tsx";
import { downloadExport, downloadProject, downloadSite } from "./downloads.ts";
import { Icon, IconButton } from "./icon.tsx";
import { Menu, type MenuItem } from "./menu.tsx";
import { OpenFiles } from "./open-files.tsx";
import { downloadState } from "./start.tsx";

const EXPORTS: Record<ExportFormat, string> = {
  foundry: "Foundry VTT",
  markdown: "Obsidian (Markdown)",
  csv: "a spreadsheet (CSV)",
  yaml: "YAML",
  json: "JSON",
};
const MOST_BOOKS = 8;

function BookMenu({ book }: { book: ShelvedBook }): JSX.Element {
  const [books, setBooks] = useState<ShelvedBook[]>([]);
  const others = books.filter(({ id }) => id !== book.id).slice(0, MOST_BOOKS);
  return (
    <Menu
      class="quiet book-name"
      onOpen={() => shelvedBooks().then(setBooks, () => {})}
      groups={[
        [["Rename this book", () => select({ file: settingsFile.peek(), index: 0, isNew: true })]],
        [
          ["New book", closeBook],
          ...others.map(({ id, title }): MenuItem => [
            `Open ${title}`,
            () => whileBusy("Opening…", () => openShelved(id)),
          ]),
        ],
        Object.entries(EXPORTS).map(([format, name]) => [
          `Export to ${name}`,
          () => downloadExport(format as ExportFormat),
        ]),
        [["Delete this book", () => deleteBook(book)]],
      ]}
    >
      <span>{book.title}</span> <Icon name="down" />
    </Menu>
  );
}

function SavedState({ book }: { book: ShelvedBook }): JSX.Element {
  const [state, folder] = [saving.value, book.folder?.handle.name];
  if (state === "full" || state === "refused") return <p class="saved">Not saved</p>;
  if (folder && folderState.value === "locked")
    return (
      <p class="saved">
        Saved in this browser ·{" "}
        <button class="link" onClick={reconnectFolder}>
          save into {folder} again
        </button>
      </p>
    );
  return (
    <p class="saved" data-state={state}>
      {state === "saving" ? "Saving" : "Saved"}{" "}
      {folder ? `in the folder ${folder}` : `in this browser · ${downloadState(book)}`}
    </p>
  );
}

export function StorageAlert(): JSX.Element | null {
  const state = saving.value;
  if (state !== "full" && state !== "refused") return null;
  return (
    <p class="alert" role="alert">
      <span>
        <b>Your changes are not saved.</b> This browser{" "}
        {state === "full" ? "has no storage left" : "refuses to store them"}.
      </span>
      <button onClick={downloadProject}>Download a copy now</button>
      <button onClick={keep}>Try again</button>
    </p>
  );
}

function Steps(): JSX.Element {
  const { back, forth } = steps.value;
  return (
    <div class="steps">
      <IconButton name="undo" label="Undo" disabled={!back.length} onClick={undo} />
      <IconButton name="redo" label="Redo" disabled={!forth.length} onClick={redo} />
    </div>
  );
}

export function Header(): JSX.Element {
  const book = openBook.value;
  return (
    <header class="top">
      <button class="brand" title={book && "All your books"} onClick={closeBook}>
        Tallybook
      </button>
      {book && <BookMenu book={book} />}
      {book && <SavedState book={book} />}
      {book && <Steps />}
      <div class="actions">
        <OpenFiles />
        {book && (
          <>
            <button onClick={downloadProject}>Download project</button>
            <button onClick={downloadSite}>Download site</button>
            <button class="primary" onClick={printPages}>
              Print
            </button>
          </>
        )}
      </div>
    </header>
  );
}
