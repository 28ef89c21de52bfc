// Chooses the editor for what is selected.
import { basename } from "pathe";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { contentTypeOf } from "../../../core/render/content-types.ts";
import { IS_BINARY, IS_CHAPTER, IS_PICTURE } from "../book/arrange.ts";
import { files, textOf } from "../book/files.ts";
import { itemAt, outline, problems, selectedItem, settingsFile } from "../book/outline.ts";
import { editorOf, type Selection, selection } from "../book/selection.ts";
import { importedSubject, subjectIn } from "../book/subject.ts";
import { engine } from "../engine/client.ts";
import { SettingsEditor } from "../forms/settings.tsx";
import { nodeOf, readYaml } from "../yaml/values.ts";
import { DefinitionEditor } from "./definition.tsx";
import { FileTools, Heading } from "./heading.tsx";
import { loadedOnce, useLatest } from "./hooks.ts";
import { ProblemList, Questions } from "./problems.tsx";

const useTextEditors = loadedOnce(() => import("../text/editors.tsx"));

const problemsIn = (file: string): typeof problems.value => problems.value.filter((each) => each.file === file);

function AsText({ file, line }: Selection): JSX.Element {
  const editors = useTextEditors();
  const Shown = IS_CHAPTER.test(file) ? editors?.ChapterEditor : editors?.FileEditor;
  return <>{Shown && <Shown file={file} line={line} problems={problemsIn(file)} />}</>;
}

function Picture({ file, bytes }: { file: string; bytes: Uint8Array }): JSX.Element {
  // An SVG at a Blob's address could be opened as a page of this site. As a picture's data it can't.
  const address = useLatest(async () => {
    const type = contentTypeOf(file.toLowerCase()).replace("svg", "svg+xml");
    const reader = new FileReader();
    reader.readAsDataURL(new Blob([bytes as BlobPart], { type }));
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result as string;
  }, [bytes]);
  return <img class="picture" src={address} alt={basename(file)} />;
}

function OtherFile({ file }: Selection): JSX.Element {
  const bytes = files.value.get(file)!;
  return (
    <>
      <Heading title={basename(file)}>
        <FileTools />
      </Heading>
      <Questions problems={problemsIn(file)} />
      {IS_PICTURE.test(file) ? (
        <Picture file={file} bytes={bytes} />
      ) : (
        <p class="aside">{file} is kept in the project as it is.</p>
      )}
      <ProblemList problems={problemsIn(file)} />
    </>
  );
}

function Reading(): JSX.Element {
  return <p class="aside reading">Reading…</p>;
}

function BookProblems(): JSX.Element {
  if (!outline.value) return <Reading />;
  return (
    <>
      <Heading title="Problems" />
      {problems.value.length ? (
        <ProblemList problems={problems.value} isOfBook />
      ) : (
        <p class="aside">There are none.</p>
      )}
    </>
  );
}

function isSoundYaml({ file, index }: Selection): boolean {
  if (!/\.ya?ml$/i.test(file)) return false;
  const text = textOf(file);
  return !readYaml(text).problems.length && Boolean(nodeOf({ text, index }) ?? file === settingsFile.value);
}

function Selected(chosen: Selection): JSX.Element | null {
  const { file, index, view } = chosen;
  const [bytes, item] = [files.value.get(file), selectedItem.value];
  const isYaml = useMemo(
    () => view !== "text" && (isSoundYaml(chosen) || (!bytes && file === settingsFile.value)),
    [bytes, view, file],
  );
  const isImported = Boolean(item) && !IS_CHAPTER.test(file) && !/\.ya?ml$/i.test(file) && view !== "text";
  const converted = useLatest(async () => (isImported && bytes ? engine.asYaml(file) : undefined), [isImported, bytes]);
  // A file that opens as text for its mistakes stays so while they are mended.
  const isBroken = Boolean(bytes) && view !== "text" && !isYaml && /\.ya?ml$/i.test(file);
  useEffect(() => void (isBroken && (selection.value = { ...chosen, view: "text" })), [isBroken]);

  if (isYaml && file === settingsFile.value)
    return <SettingsEditor subject={subjectIn(file, 0)} isScreen={view === "screen"} />;
  if (!bytes) return <BookProblems />;
  const isRead = isYaml && (!file.includes("/") || !/^(content|layouts|\.?originals)\//.test(file));
  const subject = isRead
    ? subjectIn(file, index)
    : isImported && converted
      ? importedSubject(file, index, converted)
      : undefined;
  if (subject)
    return (
      <DefinitionEditor
        subject={subject}
        imported={isRead ? undefined : problemsIn(file).filter((each) => itemAt(each) === item)}
      />
    );
  if ((isImported && converted === undefined) || (!outline.value && view !== "text")) return <Reading />;
  return IS_BINARY.test(file) ? <OtherFile {...chosen} /> : <AsText {...chosen} />;
}

export function Editor(): JSX.Element {
  const chosen = selection.value;
  return (
    <section key={editorOf(chosen)} class="editor" aria-label="Editor">
      <Selected {...chosen} />
    </section>
  );
}
