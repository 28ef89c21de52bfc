// A file's text in CodeMirror. The book keeps the history, so that undo reaches across files.
import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../core/problems/problem.ts";
import { decode } from "../../../core/read/decode.ts";
import { change, textOf } from "../book/files.ts";
import { items } from "../book/outline.ts";
import { caretLine } from "../pages/viewers.ts";

export interface CodeProps {
  file: string;
  line?: number;
  problems: readonly Problem[];
}

const fromBook = Annotation.define<true>();

const completeLinks: CompletionSource = (context) => {
  const typed = context.matchBefore(/\[\[[^[\]|]*/);
  if (!typed) return null;
  const closing = context.state.sliceDoc(context.pos, context.pos + 2) === "]]" ? "" : "]]";
  const options = items
    .peek()
    .flatMap(({ id, title, kind, number }) =>
      ["chapter", "bestiary"].includes(kind)
        ? []
        : { label: title, detail: number && `Table ${number}`, apply: id + closing },
    );
  return { from: typed.from + 2, options, validFor: /^[^[\]|]*$/ };
};

function offsetOf(doc: Text, { line, column }: { line: number; column: number }): number {
  const { from, to } = doc.line(Math.max(1, Math.min(doc.lines, line)));
  return Math.min(to, from + column - 1);
}

function underline(view: EditorView, problems: readonly Problem[]): void {
  const { doc } = view.state;
  const diagnostics = problems.map((problem) => {
    const from = offsetOf(doc, problem);
    const to = Math.min(doc.lineAt(from).to, problem.end ? offsetOf(doc, problem.end) : Infinity);
    return { from, to: Math.max(from, to), severity: problem.severity, message: `${problem.fact} ${problem.fix}` };
  });
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

/** Changes only what differs, so that the caret and the scrolling stay near. */
function follow(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  let [from, back] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (back < shorter - from && old.at(-1 - back) === text.at(-1 - back)) back++;
  const changes = { from, to: old.length - back, insert: text.slice(from, text.length - back) };
  view.dispatch({ changes, selection: { anchor: text.length - back }, annotations: fromBook.of(true) });
}

export function Code({
  file,
  line,
  problems,
  extensions,
  view,
}: CodeProps & { extensions: Extension; view: RefObject<EditorView | null> }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const [text, path] = [textOf(file, decode), useRef(file)];
  path.current = file;
  useLayoutEffect(() => {
    const own = [
      autocompletion({ override: [completeLinks], icons: false }),
      keymap.of(defaultKeymap),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": `The text of ${file}`, tabindex: "0" }),
      EditorView.updateListener.of(({ state, docChanged, selectionSet, transactions }) => {
        if (docChanged && !transactions.some((each) => each.annotation(fromBook)))
          change([[path.current, state.doc.toString()]], { gesture: `${path.current} text` });
        if (selectionSet || docChanged) caretLine.value = state.doc.lineAt(state.selection.main.head).number;
      }),
    ];
    view.current = new EditorView({
      parent: holder.current!,
      state: EditorState.create({ doc: text, extensions: [extensions, own] }),
    });
    caretLine.value = 1;
    return () => view.current!.destroy();
  }, []);
  useLayoutEffect(() => follow(view.current!, text), [text]);
  useEffect(() => underline(view.current!, problems), [JSON.stringify(problems)]);
  useLayoutEffect(() => {
    if (!line) return;
    const anchor = offsetOf(view.current!.state.doc, { line, column: 1 });
    view.current!.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.current!.focus();
  }, [line]);
  return <div ref={holder} class="code" />;
}
