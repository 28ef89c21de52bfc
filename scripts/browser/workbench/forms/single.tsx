// The control for one value.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { IS_PICTURE, stemOf } from "../book/arrange.ts";
import { files } from "../book/files.ts";
import { items, selectedItem } from "../book/outline.ts";
import { choosePicture } from "../book/pictures.ts";
import { TextField } from "../ui/text-field.tsx";
import type { FormSchema } from "./schema.ts";
import { wordsFor } from "./words.ts";

type Choice = [value: string, label: string];

export interface SingleProps {
  schema: FormSchema;
  label: string;
  value: string;
  isWrong?: boolean;
  hintId?: string;
  /** What an empty list of choices says. */
  blank?: string;
  set(value: string | undefined): void;
}

const UPLOAD = "\0upload";
const OTHER = "\0other";
const YES_OR_NO: Choice[] = [
  ["true", "Yes"],
  ["false", "No"],
];

const pictures = (): Choice[] =>
  [...files.value.keys()]
    .filter((path) => IS_PICTURE.test(path))
    .map((path) => path.replace(/^content\//, ""))
    .map((name) => [name, name]);
const definitions = (): Choice[] =>
  items.value
    .filter((item) => item !== selectedItem.value && !["chapter", "bestiary"].includes(item.kind))
    .map(({ id, title }) => [id, title]);

function placeable(): Choice[] {
  const folders = items.value.flatMap(({ file }) => /^tables\/(.*\/)/.exec(file)?.[1] ?? []);
  const sections = items.value.flatMap(({ file, sections = [] }) =>
    sections.map((heading): Choice => [`${stemOf(file)}#${heading}`, `Section: ${heading}`]),
  );
  return [
    ...definitions(),
    ...[...new Set(folders)].map((folder): Choice => [folder, `All of ${folder}`]),
    ...sections,
    ...pictures(),
  ];
}

/** Nothing for a value that is typed. */
function choicesOf({ format, examples = [] }: FormSchema, label: string): Choice[] | undefined {
  const flags = examples.includes(true) ? YES_OR_NO : [];
  if (format === "link") return definitions();
  if (format === "placement") return placeable();
  if (format === "picture") return [...flags, ...pictures(), [UPLOAD, "Add a picture…"]];
  if (flags.length) return flags;
  const listed = examples.map((each): Choice => [String(each), wordsFor(String(each), label)]);
  return format === "choice" ? listed : listed.length ? [...listed, [OTHER, "Another…"]] : undefined;
}

export function Single({ schema, label, value, isWrong, hintId, blank, set }: SingleProps): JSX.Element {
  const [isTyped, setTyped] = useState(false);
  const [choices, holder] = [isTyped ? undefined : choicesOf(schema, label), useRef<HTMLSpanElement>(null)];
  useLayoutEffect(() => void (isTyped && holder.current!.querySelector("input")!.focus()), [isTyped]);
  const shared = { "aria-label": label, "aria-invalid": isWrong, "aria-describedby": hintId };
  if (choices) {
    const chosen = async (select: HTMLSelectElement): Promise<void> => {
      const picked = select.value;
      select.value = value;
      if (picked === OTHER) return setTyped(true);
      const named = picked === UPLOAD ? await choosePicture() : picked;
      if (named !== undefined) set(named || undefined);
    };
    const all: Choice[] = [
      ["", blank ?? (schema.examples ? "Default" : "None")],
      ...choices,
      ...(value && !choices.some(([each]) => each === value)
        ? [[value, schema.examples ? wordsFor(value, label) : value] as Choice]
        : []),
    ];
    return (
      <select {...shared} value={value} onChange={({ currentTarget }) => chosen(currentTarget)}>
        {all.map(([each, words]) => (
          <option value={each}>{words}</option>
        ))}
      </select>
    );
  }
  const isLong = schema.format === "prose" || value.includes("\n");
  return (
    <span ref={holder} class="typed">
      <TextField
        {...shared}
        value={value}
        isLong={isLong}
        placeholder={blank}
        onValue={(text) => set(text || undefined)}
        onBlur={() => setTyped(false)}
      />
    </span>
  );
}
