// A chapter's Markdown, with buttons for what a GM shouldn't have to remember.
import { startCompletion } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import {
  Decoration,
  type DecorationSet,
  EditorView,
  keymap,
  MatchDecorator,
  type PluginValue,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IS_PICTURE } from "../book/arrange.ts";
import { textOf } from "../book/files.ts";
import { selectedItem } from "../book/outline.ts";
import { addPicture, choosePicture } from "../book/pictures.ts";
import { selection } from "../book/selection.ts";
import { nameAfterTitle } from "../book/starters.ts";
import { FileTools, Heading } from "../ui/heading.tsx";
import { Icon } from "../ui/icon.tsx";
import { Menu } from "../ui/menu.tsx";
import { ProblemList } from "../ui/problems.tsx";
import { Code, type CodeProps } from "./code.tsx";

const LOOKS = {
  heading: /^#{1,6} .*/g,
  strong: /\*\*[^*]+\*\*/g,
  emphasis: /(?<![*\w])\*[^*]+\*(?!\*)/g,
  control: /!?\[\[[^[\]]*\]\]|!\[[^\]]*\]\([^)]*\)|^>( \[![\w-]+\])?|^\\(page|column)$/g,
};

function marking([name, regexp]: [string, RegExp]): Extension {
  const decorator = new MatchDecorator({ regexp, decoration: Decoration.mark({ class: `md-${name}` }) });
  const plugin = (view: EditorView): PluginValue & { marks: DecorationSet } => ({
    marks: decorator.createDeco(view),
    update(update: ViewUpdate) {
      this.marks = decorator.updateDeco(update, this.marks);
    },
  });
  return ViewPlugin.define(plugin, { decorations: ({ marks }) => marks });
}

/** Puts marks around the selection, or around some words to type over. */
function wrap(view: EditorView, before: string, words: string, after: string = ""): true {
  const { from, to } = view.state.selection.main;
  const inner = view.state.sliceDoc(from, to) || words;
  const anchor = from + before.length;
  view.dispatch({
    changes: { from, to, insert: before + inner + after },
    selection: { anchor, head: anchor + inner.length },
    scrollIntoView: true,
  });
  view.focus();
  return true;
}

/** The same, as a paragraph of its own: after the caret's line, if nothing is selected. */
function block(view: EditorView, before: string, words: string, after: string = ""): void {
  const { main } = view.state.selection;
  const { doc } = view.state;
  const [from, to] = main.empty || !words ? [doc.lineAt(main.to).to, doc.lineAt(main.to).to] : [main.from, main.to];
  const gap = (beside: string): string => "\n".repeat(2 - /^\n*/.exec(beside)![0].length);
  const above = from ? gap([...doc.sliceString(Math.max(0, from - 2), from)].reverse().join("")) : "";
  const quoted = before.endsWith("> ") ? doc.sliceString(from, to).replaceAll("\n", "\n> ") : doc.sliceString(from, to);
  view.dispatch({ changes: { from, to, insert: quoted }, selection: { anchor: from, head: from + quoted.length } });
  wrap(view, above + before, words, after + gap(doc.sliceString(to, to + 2)));
}

function placePicture(view: EditorView, name: string | undefined): void {
  if (name) block(view, `![](${name})`, "");
}

function takePictures(view: EditorView, given: FileList | undefined, at?: number | null): boolean {
  const pictures = [...(given ?? [])].filter(({ name }) => IS_PICTURE.test(name));
  if (typeof at === "number" && pictures.length) view.dispatch({ selection: { anchor: at } });
  void pictures.reduce(
    async (last, file) => (await last, placePicture(view, await addPicture(file))),
    Promise.resolve(),
  );
  return pictures.length > 0;
}

const EXTENSIONS: Extension = [
  Object.entries(LOOKS).map(marking),
  keymap.of([
    { key: "Mod-b", run: (view) => wrap(view, "**", "bold", "**") },
    { key: "Mod-i", run: (view) => wrap(view, "*", "italic", "*") },
  ]),
  EditorView.contentAttributes.of({ spellcheck: "true", autocapitalize: "sentences" }),
  EditorView.domEventHandlers({
    blur(_, { state }) {
      const [title, { file }] = [/^# (.+)/.exec(state.doc.line(1).text)?.[1], selection.peek()];
      // The editor may be going because another file has been chosen.
      if (title && textOf(file) === state.doc.toString()) nameAfterTitle(file, title);
    },
    drop: (event, view) => takePictures(view, event.dataTransfer?.files, view.posAtCoords(event)),
    paste: (event, view) =>
      !event.clipboardData?.getData("text/plain") && takePictures(view, event.clipboardData?.files),
  }),
];

export function ChapterEditor(props: CodeProps): JSX.Element {
  const view = useRef<EditorView>(null);
  const using = (act: (view: EditorView) => unknown) => (): unknown => act(view.current!);
  const linking = (insert: typeof block): (() => unknown) =>
    using((own) => (insert(own, insert === block ? "![[" : "[[", ""), startCompletion(own)));
  useLayoutEffect(() => {
    if (!selection.peek().isNew) return;
    view.current!.dispatch({ selection: { anchor: "# ".length, head: view.current!.state.doc.line(1).to } });
    view.current!.focus();
  }, []);
  const item = selectedItem.value;
  return (
    <>
      <Heading title={item?.title ?? "Chapter"}>
        <FileTools
          more={[
            !item?.isSecret &&
              !view.current?.state.doc.line(1).text.startsWith("---") && [
                "Make the chapter secret",
                using((own) => own.dispatch({ changes: { from: 0, insert: "---\nsecret: true\n---\n\n" } })),
              ],
          ]}
        />
      </Heading>
      <div class="toolbar">
        <button onClick={linking(block)}>Place a table</button>
        <button onClick={linking(wrap)}>Link</button>
        <button onClick={using(async (own) => placePicture(own, await choosePicture()))}>Picture</button>
        <button onClick={using((own) => block(own, "## ", "Heading"))}>Heading</button>
        <Menu
          groups={[
            [
              ["Sidebar", using((own) => block(own, "> [!note] Title\n> ", "Words for the sidebar."))],
              ["Text to read aloud", using((own) => block(own, "> [!read]\n> ", "Words to read aloud."))],
              ["Secret", using((own) => block(own, "> [!secret]\n> ", "Words for the GM alone."))],
            ],
            [
              ["Bold", using((own) => wrap(own, "**", "bold", "**"))],
              ["Italic", using((own) => wrap(own, "*", "italic", "*"))],
              ["List", using((own) => block(own, "- ", "An item"))],
            ],
            [
              ["New column", using((own) => block(own, "\\column", ""))],
              ["New page", using((own) => block(own, "\\page", ""))],
            ],
          ]}
        >
          Insert <Icon name="down" />
        </Menu>
      </div>
      <div class="prose" data-takes-pictures>
        <Code {...props} view={view} extensions={EXTENSIONS} />
      </div>
      <ProblemList problems={props.problems} />
    </>
  );
}
