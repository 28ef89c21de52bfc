import type { JSX } from "preact";
import { chosenFiles, openFiles, openPasted } from "../book/opening.ts";
import { ask } from "./ask.tsx";

export function OpenFiles(): JSX.Element {
  return (
    <label class="button open-files">
      Open files
      <input
        id="open-files"
        type="file"
        multiple
        aria-label="Open files"
        onChange={({ currentTarget }) => takeFiles(currentTarget)}
      />
    </label>
  );
}

async function takeFiles(input: HTMLInputElement): Promise<void> {
  const given = chosenFiles(input.files);
  if (given.length) await openFiles(given);
  input.value = "";
}

/** Copies a folder in, which every browser can do. */
export function chooseFolder(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true });
  input.onchange = () => takeFiles(input);
  input.click();
}

export async function askForPasted(): Promise<void> {
  let text = "";
  const body = (
    <textarea
      rows={10}
      aria-label="The table"
      placeholder={"Copy it from a spreadsheet, a web page or a PDF.\n\n1-3 goblins\n4-5 wolves\n6 an ogre"}
      onInput={({ currentTarget }) => (text = currentTarget.value)}
    />
  );
  if ((await ask("Paste a table", body, [["Read it", true]])) && text.trim()) await openPasted(text);
}
