// A table, a group or a procedure: its title, its own editor if its kind has one, and a form for its other keys.
import { basename } from "pathe";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Problem } from "../../../core/problems/problem.ts";
import { childOf, textAt } from "../../../core/schema/node.ts";
import { slug } from "../../../core/text/slug.ts";
import { files } from "../book/files.ts";
import { items, selectedItem } from "../book/outline.ts";
import { selection } from "../book/selection.ts";
import { duplicate, nameAfterTitle, STARTERS } from "../book/starters.ts";
import type { Subject } from "../book/subject.ts";
import { engine } from "../engine/client.ts";
import type { Insight } from "../engine/insight.ts";
import { Fields } from "../forms/fields.tsx";
import { formOf, useSchemas } from "../forms/form.ts";
import { Difficulty, party, TryRoll } from "../grid/play.tsx";
import { Grid } from "../grid/grid.tsx";
import { setTableKey, TableTools } from "../grid/tools.tsx";
import type { KindEditorProps } from "../kind-editor.ts";
import { setValue } from "../yaml/edit.ts";
import { valueOf, type YamlMap } from "../yaml/values.ts";
import { FileTools, Heading } from "./heading.tsx";
import { loadedOnce, useLatest } from "./hooks.ts";
import { ProblemList, Questions } from "./problems.tsx";
import { TextField } from "./text-field.tsx";

interface OwnEditor {
  Editor(props: KindEditorProps<never>): JSX.Element;
  keys: readonly string[];
}

/** The kinds that have an editor of their own, each loaded when it is first shown. */
const OWN_EDITORS: Record<string, () => OwnEditor | undefined> = {
  map: loadedOnce(async () => {
    const { MapEditor, OWN_KEYS } = await import("../map/editor.tsx");
    return { Editor: MapEditor, keys: OWN_KEYS };
  }),
};

/** The kinds that are edited in a grid, and the key of its rows. */
const LISTS = new Map([
  ["table", "entries"],
  ["group", "members"],
]);

const FOLDED_KEYS = ["level", "secret", "note", "with", "secret_columns", "id"];
/** The pages are asked for first. */
const INSIGHT_DELAY_MS = 60;

function goToFirstField(): void {
  const field = document.querySelector<HTMLElement>(".editor .adding input, .editor .fields :is(input, select)");
  field?.focus();
  if (field instanceof HTMLInputElement) field.select();
}

function Title({ subject }: { subject: Subject }): JSX.Element {
  const holder = useRef<HTMLSpanElement>(null);
  const title = textAt(subject.root, "title") ?? "";
  useLayoutEffect(() => {
    const input = holder.current!.querySelector("input")!;
    if (selection.peek().isNew) void (input.focus(), input.select());
  }, []);
  return (
    <span ref={holder}>
      <span class="unseen">{title || selectedItem.value?.title}</span>
      <TextField
        aria-label="Title"
        value={title}
        placeholder={selectedItem.value?.title}
        onValue={(text) => subject.edit(setTableKey([], "title", text || undefined), "title")}
        onBlur={() =>
          files.peek().has(subject.file) && /\.ya?ml$/.test(subject.file) && nameAfterTitle(subject.file, title)
        }
        onKeyDown={({ key }) => key === "Enter" && goToFirstField()}
      />
    </span>
  );
}

function Body({ subject, kind, insight }: { subject: Subject; kind: string; insight?: Insight }): JSX.Element {
  const [schema, own] = [useSchemas()?.kinds[kind], OWN_EDITORS[kind]?.()];
  const form = formOf(subject, insight);
  const list = LISTS.get(kind);
  const shown = ["kind", "title", list, ...(own?.keys ?? []), ...(list === "entries" ? ["die"] : [])];
  const keys = Object.keys(schema?.properties ?? {}).filter((key) => !shown.includes(key));
  const folded = [...new Set([...FOLDED_KEYS, ...(list ? keys : [])])];
  const id = selectedItem.value?.id;
  return (
    <>
      {list && <Grid subject={subject} path={[]} list={list} insight={insight} />}
      {own && (
        <own.Editor
          written={valueOf(subject.root) as YamlMap}
          compiled={(insight?.compiled?.kind === kind ? insight.compiled : undefined) as never}
          problems={subject.problems}
          definitions={items.value.filter((item) => item.kind !== "chapter")}
          change={(path, value, gesture) => subject.edit(setValue(path, value), gesture)}
          icons={engine.icons}
          inputs={engine.inputs}
        />
      )}
      {schema && (own || !OWN_EDITORS[kind]) && (
        <Fields form={form} schema={schema} path={[]} keys={keys.filter((key) => !folded.includes(key))} />
      )}
      <ProblemList
        problems={subject.problems.filter(({ code }) => !list || !["tallies", "no-entries"].includes(code))}
      />
      {insight && <Difficulty bars={insight.difficulty} />}
      {id && !OWN_EDITORS[kind] && insight?.canRoll && <TryRoll id={id} />}
      {schema && (
        <details class="more">
          <summary>Level, note, secret and more</summary>
          <Fields form={form} schema={schema} path={[]} keys={folded} />
        </details>
      )}
    </>
  );
}

/** `imported` is the problems of the file, if it is not yet YAML. */
export function DefinitionEditor({
  subject,
  imported,
}: {
  subject: Subject;
  imported?: readonly Problem[];
}): JSX.Element {
  const { root } = subject;
  const item = selectedItem.value;
  const kind = slug(textAt(root, "kind") ?? (childOf(root, "members") ? "group" : "table"));
  const insight = useLatest(
    async () => item && engine.insight(item.id, party.peek()),
    [files.value, item?.id, party.value],
    INSIGHT_DELAY_MS,
  );
  return (
    <>
      <Heading number={item?.number} title={<Title subject={subject} />}>
        {LISTS.get(kind) === "entries" && <TableTools subject={subject} path={[]} />}
        <FileTools
          more={[
            !item?.isSecret && ["Make it secret", () => subject.edit(setTableKey([], "secret", "true"))],
            item && ["Duplicate", () => duplicate(subject, item)],
          ]}
        />
      </Heading>
      {Object.hasOwn(STARTERS, kind) && STARTERS[kind]!.about && (
        <p class="aside">
          <b>{STARTERS[kind]!.title}.</b> {STARTERS[kind]!.about}
        </p>
      )}
      {imported && item && (
        <p class="understood">
          Read from <b>{basename(item.file)}</b>
          {item.understood ? `: ${item.understood}.` : "."} The file stays as it is until you edit here.
        </p>
      )}
      {imported && <Questions problems={imported} />}
      {imported && <ProblemList problems={imported} />}
      <Body key={kind} subject={subject} kind={kind} insight={insight} />
    </>
  );
}
