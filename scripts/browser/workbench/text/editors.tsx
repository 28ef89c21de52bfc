import { yamlLanguage } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { type EditorView, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { basename } from "pathe";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { FileTools, Heading } from "../ui/heading.tsx";
import { ProblemList, Questions } from "../ui/problems.tsx";
import { Code, type CodeProps } from "./code.tsx";

export { ChapterEditor } from "./chapter.tsx";

export function FileEditor(props: CodeProps): JSX.Element {
  const { file, problems } = props;
  const colours = /\.(ya?ml|json)$/i.test(file) ? [yamlLanguage, syntaxHighlighting(classHighlighter)] : [];
  return (
    <>
      <Heading title={<span class="file-name">{basename(file)}</span>}>
        <FileTools />
      </Heading>
      <Questions problems={problems} />
      <Code {...props} view={useRef<EditorView>(null)} extensions={[lineNumbers(), colours]} />
      <ProblemList problems={problems} />
    </>
  );
}
