import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deleteBook, openShelved, startBook } from "../book/books.ts";
import { CAN_OPEN_FOLDER, openFolder } from "../book/folder.ts";
import { openSample } from "../book/opening.ts";
import { type ShelvedBook, shelvedBooks } from "../book/shelf.ts";
import { asFiles, newSettings } from "../book/starters.ts";
import { TallyMarks } from "../grid/marks.tsx";
import { whileBusy } from "./ask.tsx";
import { useLatest } from "./hooks.ts";
import { IconButton } from "./icon.tsx";
import { askForPasted, chooseFolder } from "./open-files.tsx";

const EXAMPLE = [
  ["stirges", 8, "1–8"],
  ["lizardfolk", 6, "9–14"],
  ["giant frogs", 5, "15–19"],
  ["a green hag", 1, "20"],
] as const;

export function startEmpty(): Promise<void> {
  const [name, file] = ["My Encounters", "tables/new-table.yaml"];
  return startBook(name, asFiles({ ...newSettings(name), [file]: "title: New table\n" }), {
    first: { file, index: 0, isNew: true },
  });
}

export function downloadState({ downloadedAt, changedAt }: ShelvedBook): string {
  return !downloadedAt
    ? "never downloaded"
    : downloadedAt < changedAt
      ? "changed since its last download"
      : "downloaded";
}

function Shelf(): JSX.Element | null {
  const [deleted, setDeleted] = useState(0);
  const books = useLatest(() => shelvedBooks().catch(() => []), [deleted]);
  if (!books?.length) return null;
  return (
    <section class="shelf">
      <h2>Your books in this browser</h2>
      <ul>
        {books.map((book) => (
          <li key={book.id}>
            <button onClick={() => whileBusy("Opening…", () => openShelved(book.id))}>
              <b>{book.title}</b>{" "}
              <small>
                {new Date(book.changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })} ·{" "}
                {book.folder ? `in the folder ${book.folder.handle.name}` : downloadState(book)}
              </small>
            </button>
            <IconButton
              name="cross"
              label={`Delete ${book.title}`}
              onClick={() => deleteBook(book).then(() => setDeleted(deleted + 1))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Way({ title, act, children }: { title: string; act(): unknown; children: string }): JSX.Element {
  return (
    <li>
      <button onClick={act}>{title}</button>
      <p>{children}</p>
    </li>
  );
}

export function Start(): JSX.Element {
  return (
    <main class="start">
      <section class="pitch">
        <div>
          <h1>Tally your monsters. Print a booklet.</h1>
          <p>
            Give each monster more tallies the commoner it is. Tallybook works out the dice, and sets a booklet, a GM
            screen and a web site that rolls.
          </p>
        </div>
        <div class="example" aria-hidden="true">
          {EXAMPLE.map(([name, count, range]) => (
            <p>
              <span>{name}</span> <TallyMarks count={count} /> <b>{range}</b>
            </p>
          ))}
        </div>
      </section>
      <Shelf />
      <section class="drop">
        <h2>Drop your tables here</h2>
        <p>A spreadsheet, a Word file, Markdown or plain text, a folder of them, or a project's zip.</p>
        <div class="buttons">
          <button class="primary" onClick={() => document.getElementById("open-files")!.click()}>
            Choose files
          </button>
          <button onClick={chooseFolder}>Choose a folder</button>
          {CAN_OPEN_FOLDER && <button onClick={openFolder}>Work in a folder on disk</button>}
        </div>
      </section>
      <ul class="ways">
        <Way title="Start an empty table" act={startEmpty}>
          Type the monsters, and tap to tally.
        </Way>
        <Way title="Paste a table" act={askForPasted}>
          From a spreadsheet, a blog or a PDF.
        </Way>
        <Way title="Open the sample" act={openSample}>
          A whole setting, with a map and a screen.
        </Way>
      </ul>
      <p class="aside">Nothing is uploaded, and there is no account. Your books stay in this browser.</p>
    </main>
  );
}
