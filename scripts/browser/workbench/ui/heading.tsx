import { basename } from "pathe";
import type { ComponentChildren, JSX } from "preact";
import { IS_BINARY, IS_CHAPTER } from "../book/arrange.ts";
import { change, files, textOf, undo } from "../book/files.ts";
import { items, selectedItem, selectFirst } from "../book/outline.ts";
import { selection } from "../book/selection.ts";
import { moveChapter } from "../book/starters.ts";
import { withoutDocument } from "../yaml/edit.ts";
import { ask, notify } from "./ask.tsx";
import { saveAs } from "./downloads.ts";
import { Icon } from "./icon.tsx";
import { Menu, type MenuItem } from "./menu.tsx";

export function Heading({
  title,
  number,
  children,
}: {
  title: ComponentChildren;
  number?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <header class="heading">
      {number && <span class="number">{number}</span>}
      <h1>{title}</h1>
      <div class="tools">{children}</div>
    </header>
  );
}

async function remove(isOneOfSeveral: boolean): Promise<void> {
  const { file, index } = selection.peek();
  const name =
    (isOneOfSeveral || /\.(ya?ml|md)$/.test(file) ? selectedItem.peek()?.title : undefined) ?? basename(file);
  change([[file, isOneOfSeveral ? withoutDocument({ text: textOf(file), index }) : undefined]]);
  notify(`Deleted ${name}.`, { action: ["Bring it back", undo] });
  await selectFirst(isOneOfSeveral ? [file] : undefined);
}

async function saveCopy(file: string): Promise<void> {
  if (
    await ask(`Download ${basename(file)}?`, "It is the whole file, with any secrets that it holds.", [
      ["Download", true],
    ])
  )
    saveAs(basename(file), new Blob([files.peek().get(file) as BlobPart], { type: "application/octet-stream" }));
}

/** The switch to a file's text and back, and what else can be done to it. */
export function FileTools({ more = [] }: { more?: (MenuItem | false | undefined)[] }): JSX.Element {
  const chosen = selection.value;
  const { file, view } = chosen;
  const [isChapter, isThere] = [IS_CHAPTER.test(file), files.value.has(file)];
  const inFile = items.value.filter((item) => item.file === file).length;
  const isOneOfSeveral = inFile > 1 && view !== "text" && /\.ya?ml$/i.test(file);
  const hasTwoViews = isThere && !isChapter && !IS_BINARY.test(file) && (inFile > 0 || /\.ya?ml$/i.test(file));
  const toggle = (): void =>
    void (selection.value = {
      file,
      index: chosen.index,
      view: view === "text" ? undefined : "text",
      line: selectedItem.peek()?.line,
    });
  return (
    <>
      {hasTwoViews && (
        <button aria-pressed={view === "text"} onClick={toggle}>
          Text
        </button>
      )}
      {isThere && (
        <Menu
          label="More actions"
          class="square"
          groups={[
            more,
            isChapter
              ? [
                  ["Move earlier", () => moveChapter(file, -1)],
                  ["Move later", () => moveChapter(file, 1)],
                ]
              : [],
            [
              [`Download ${basename(file)}`, () => saveCopy(file)],
              [
                isOneOfSeveral || (inFile === 1 && /\.(ya?ml|md)$/.test(file)) ? "Delete" : `Delete ${basename(file)}`,
                () => remove(isOneOfSeveral),
              ],
            ],
          ]}
        >
          <Icon name="more" />
        </Menu>
      )}
    </>
  );
}
