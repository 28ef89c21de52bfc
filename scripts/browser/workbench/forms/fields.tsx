// A form, made from a schema.
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Grid } from "../grid/grid.tsx";
import type { YamlPath, YamlValue } from "../kind-editor.ts";
import { caretLine } from "../pages/viewers.ts";
import { IconButton } from "../ui/icon.tsx";
import { isMap, textIn } from "../yaml/values.ts";
import type { FormTarget } from "./form.ts";
import { choiceFor, choicesIn, type FormSchema, labelOf, shapeOf, type ValueShape } from "./schema.ts";
import { Single } from "./single.tsx";

interface FieldProps {
  form: FormTarget;
  schema: FormSchema;
  path: YamlPath;
  label: string;
  hintId?: string;
}

const LINK: FormSchema = { format: "link" };
const SHAPE_WORDS: Record<ValueShape, string> = {
  one: "one value",
  list: "a list",
  keys: "details",
  named: "a list by name",
  table: "a table",
};
/** Past this many, each item of a list is folded up. */
const MOST_UNFOLDED = 4;

function ListOfSingles({ form, schema, path, label }: FieldProps): JSX.Element {
  const written = form.get(path);
  const values = Array.isArray(written) ? written.map(textIn) : textIn(written) ? [textIn(written)] : [];
  const set = (index: number, value: string | undefined): void => {
    if (Array.isArray(written) || !values.length) return form.set([...path, index], value);
    const list = values.toSpliced(index, 1, ...(value === undefined ? [] : [value]));
    form.set(path, list.length > 1 ? list : list[0]);
  };
  const shown = values.length < (schema.maxItems ?? Infinity) ? [...values, ""] : values;
  return (
    <ol class="singles">
      {shown.map((value, index) => (
        <li>
          <Single
            schema={choicesIn(schema.items!)[0]!}
            label={`${label} ${index + 1}`}
            value={value}
            blank={index === values.length ? "Add…" : undefined}
            isWrong={form.isWrong([...path, index])}
            set={(text) => set(index, text ?? (index === values.length - 1 ? undefined : ""))}
          />
          {index < values.length && (
            <IconButton
              name="up"
              label={`Move ${label} ${index + 1} up`}
              disabled={!index}
              onClick={() => form.move(path, index, index - 1)}
            />
          )}
          {index < values.length && (
            <IconButton name="cross" label={`Remove ${label} ${index + 1}`} onClick={() => set(index, undefined)} />
          )}
        </li>
      ))}
    </ol>
  );
}

/** What a folded card holds besides its name. A key that is only on or off shows as its label, or not at all. */
function summaryOf(value: YamlValue, name: string): string {
  return Object.entries(isMap(value) ? value : {})
    .map(([key, each]) => (textIn(each) === "true" ? labelOf(key, {}) : textIn(each)))
    .filter((each) => each && each !== "false" && each !== name)
    .join(" · ");
}

function Card({
  name,
  summary,
  isOpen,
  ...props
}: FieldProps & { name: string; summary: string; isOpen: boolean; remove(): void; raise?(): void }): JSX.Element {
  const [isUnfolded, unfold] = useState(isOpen);
  return (
    <li class="card" onFocusIn={() => void (caretLine.value = props.form.lineOf(props.path) ?? caretLine.peek())}>
      <header>
        <button class="quiet fold" aria-expanded={isUnfolded} onClick={() => unfold(!isUnfolded)}>
          {name} {!isUnfolded && <small>{summary}</small>}
        </button>
        <IconButton name="up" label={`Move ${name} up`} disabled={!props.raise} onClick={props.raise} />
        <IconButton name="cross" label={`Remove ${name}`} onClick={props.remove} />
      </header>
      {isUnfolded && <Control {...props} />}
    </li>
  );
}

function ListOfCards({ form, schema, path, label }: FieldProps): JSX.Element {
  const written = form.get(path);
  const values = Array.isArray(written) ? written : [];
  // A new card is written down with its first value.
  const [added, setAdded] = useState(-1);
  const shown = added === values.length ? [...values, {}] : values;
  const nameOf = (value: YamlValue, index: number): string =>
    (isMap(value) && Object.keys(schema.items!.properties ?? value).map((key) => textIn(value[key]))[0]) ||
    `${index < values.length ? "No." : "New, no."} ${index + 1}`;
  return (
    <>
      <ol class="cards">
        {shown.map((value, index) => (
          <Card
            {...{ form, schema: schema.items!, path: [...path, index], label: `${label} ${index + 1}` }}
            name={nameOf(value, index)}
            summary={summaryOf(value, nameOf(value, index))}
            isOpen={index === added || values.length <= MOST_UNFOLDED}
            remove={() => (setAdded(-1), index < values.length && form.set([...path, index], undefined))}
            raise={index && index < values.length ? () => form.move(path, index, index - 1) : undefined}
          />
        ))}
      </ol>
      {shown.length < (schema.maxItems ?? Infinity) && (
        <button class="add" disabled={shown.length > values.length} onClick={() => setAdded(values.length)}>
          Add to {label.toLowerCase()}
        </button>
      )}
    </>
  );
}

function Named({ form, schema, path, label }: FieldProps): JSX.Element {
  const written = form.get(path);
  const [names, inner] = [isMap(written) ? Object.keys(written) : [], schema.additionalProperties || {}];
  const named = (input: HTMLInputElement, old: string | undefined): void => {
    const name = input.value.trim();
    if (!name || names.includes(name)) input.value = old ?? "";
    else if (old === undefined) form.set([...path, name], "");
    else form.rename([...path, old], name);
  };
  // The last row has no name yet. Its value's control is there already, so that Tab leads to it.
  return (
    <ul class="named">
      {[...names, undefined].map((name, index) => {
        const at = [...path, name ?? ""];
        const isSingle = shapeOf(choiceFor(choicesIn(inner), form.get(at))) === "one";
        const guarded: FormTarget = {
          ...form,
          set: (where, value) =>
            name !== undefined && form.set(where, where.length === at.length ? (value ?? "") : value),
        };
        return (
          <li class={isSingle ? "" : "tall"}>
            <input
              key={`${index} ${name}`}
              aria-label={`${label}: ${name === undefined ? "a new name" : `name ${index + 1}`}`}
              placeholder="Add a name…"
              data-unentered
              defaultValue={name}
              onChange={({ currentTarget }) => named(currentTarget, name)}
            />
            {(name !== undefined || isSingle) && (
              <Control form={guarded} schema={inner} path={at} label={name ?? `${label}: its value`} />
            )}
            {name !== undefined && (
              <IconButton name="cross" label={`Remove ${name}`} onClick={() => form.set(at, undefined)} />
            )}
          </li>
        );
      })}
    </ul>
  );
}

function InnerTable({ form, path, label }: FieldProps): JSX.Element {
  const written = form.get(path);
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <Grid subject={form.subject!} path={path} list="entries" insight={form.insight} />;
  return (
    <div class="inner-table">
      {typeof written !== "object" && (
        <Single
          schema={LINK}
          label={label}
          value={textIn(written)}
          isWrong={form.isWrong(path)}
          set={(id) => form.set(path, id)}
        />
      )}
      {(typeof written === "object" || !written) && (
        <button onClick={() => setOpen(true)}>{written ? "Show its entries" : "Write its entries here"}</button>
      )}
    </div>
  );
}

function Control(props: FieldProps): JSX.Element {
  const { form, path, label, hintId } = props;
  const [choices, written] = [choicesIn(props.schema), form.get(path)];
  const [picked, pick] = useState<number>();
  const schema = (written ? undefined : choices[picked ?? 0]) ?? choiceFor(choices, written);
  const shape = shapeOf(schema);
  // A list of plain values can say all that one can.
  const others = choices.filter(
    (each) => shapeOf(each) !== shape && [shape, shapeOf(each)].some((one) => one === "keys" || one === "named"),
  );
  const own = { ...props, schema };
  return (
    <div class="control">
      {shape === "one" && (
        <Single
          {...{ schema, label, hintId }}
          value={textIn(written)}
          isWrong={form.isWrong(path)}
          set={(value) => form.set(path, value)}
        />
      )}
      {shape === "list" &&
        (shapeOf(choicesIn(schema.items!)[0]!) === "one" ? <ListOfSingles {...own} /> : <ListOfCards {...own} />)}
      {shape === "keys" && <Fields {...own} />}
      {shape === "named" && <Named {...own} />}
      {shape === "table" && <InnerTable {...own} />}
      {!written &&
        others.map((each) => (
          <button class="link" onClick={() => pick(choices.indexOf(each))}>
            Or write {SHAPE_WORDS[shapeOf(each)]}
          </button>
        ))}
    </div>
  );
}

function Field({
  name,
  isRequired,
  ...props
}: Omit<FieldProps, "label"> & { name: string; isRequired: boolean }): JSX.Element {
  const { form, schema, path } = props;
  const [hintId, label] = [useId(), labelOf(name, schema)];
  const chosen = choiceFor(choicesIn(schema), form.get(path));
  const isSingle = shapeOf(chosen) === "one";
  return (
    <div
      class={`field ${isSingle && chosen.format !== "prose" ? "" : "whole"}`}
      role={isSingle ? undefined : "group"}
      aria-label={isSingle ? undefined : label}
    >
      <span
        class="label"
        onClick={({ currentTarget }) =>
          currentTarget.parentElement!.querySelector<HTMLElement>("input, select, textarea")?.focus()
        }
      >
        {label}
        {isRequired && !form.get(path) && <small> needed</small>}
      </span>
      <Control {...props} label={label} hintId={schema.description && hintId} />
      {schema.description && <small id={hintId}>{schema.description}</small>}
    </div>
  );
}

/** The fields of a map's keys: all of them, or those in `keys`. */
export function Fields({
  form,
  schema,
  path,
  keys,
}: Omit<FieldProps, "label"> & { keys?: readonly string[] }): JSX.Element | null {
  const { properties = {}, required = [] } = schema;
  const shown = (keys ?? Object.keys(properties)).filter((key) => properties[key]);
  if (!shown.length) return null;
  return (
    <div class="fields">
      {shown.map((key) => (
        <Field
          key={key}
          name={key}
          form={form}
          schema={properties[key]!}
          path={[...path, key]}
          isRequired={required.includes(key)}
        />
      ))}
    </div>
  );
}
