// The fields of the terrain, place, region or path that is in hand.
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PICTURE_NAMES } from "../../../core/procedures/map/looks.ts";
import { type HexMap, PATH_TYPES } from "../../../core/procedures/map/map.ts";
import { capitalised } from "../../../core/text/slug.ts";
import type { KindEditorProps, YamlValue } from "../kind-editor.ts";
import { textIn, type YamlMap } from "../yaml/values.ts";
import { longForm } from "./written.ts";

export type PartKind = "terrain" | "place" | "region" | "path";

interface InspectorProps {
  kind: PartKind;
  title: string;
  part: YamlMap;
  /** A terrain's colour when it names none. */
  colour?: string;
  /** The check that it has unless it names its own. */
  check: string;
  editor: KindEditorProps<HexMap>;
  onChange(part: YamlMap, key: string): void;
  children: ComponentChildren;
}

type Choice = [value: string, words: string];
type CheckInputs = Awaited<ReturnType<KindEditorProps["inputs"]>>;

/** What the party chooses on the day is not the map's to set. */
const OF_THE_DAY = /^(pace|rests|for|hours|stance|fire|factor|characters)$|\./;
const named = (values: readonly string[]): Choice[] => values.map((value) => [value, capitalised(value)]);

function withValue(whole: YamlMap, key: string, value: YamlValue | undefined): YamlMap {
  const pairs = Object.entries({ ...whole, [key]: value });
  return Object.fromEntries(pairs.filter((pair): pair is [string, YamlValue] => pair[1] !== undefined));
}

function Field(props: {
  label: string;
  value: YamlValue | undefined;
  choices?: Choice[];
  hint?: string;
  type?: "number" | "color";
  onValue(value: string): void;
}): JSX.Element {
  const { label, choices, hint, type, onValue } = props;
  const value = textIn(props.value);
  const all = choices && (choices.some(([each]) => each === value) ? choices : [...choices, [value, value]]);
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }): void => onValue(currentTarget.value);
  return (
    <label>
      <span>{label}</span>
      {all ? (
        <select value={value} onChange={onInput}>
          {all.map(([each, words]) => (
            <option value={each}>{words}</option>
          ))}
        </select>
      ) : (
        <input {...(type ? ({ type } as object) : {})} value={value} placeholder={hint} onInput={onInput} />
      )}
    </label>
  );
}

export function Inspector({
  kind,
  title,
  part,
  colour,
  check,
  editor,
  onChange,
  children,
}: InspectorProps): JSX.Element {
  const [inputs, setInputs] = useState<CheckInputs>([]);
  const rolled = textIn(part.check) || check;
  useEffect(() => {
    let isCurrent = true;
    void editor.inputs(rolled).then((found) => isCurrent && setInputs(found));
    return () => void (isCurrent = false);
  }, [rolled, editor.compiled]);

  const put = (key: string, value: YamlValue | undefined): void =>
    onChange(withValue(part, key, value || undefined), key);
  const field = (label: string, key: string, more: Partial<Parameters<typeof Field>[0]> = {}): JSX.Element => (
    <Field label={label} value={part[key]} onValue={(value) => put(key, value)} {...more} />
  );
  const set = longForm(part.set);
  const putInput = (name: string, value: string): void => {
    const all = withValue(set, name, value || undefined);
    put("set", Object.keys(all).length ? all : undefined);
  };
  const strays = Object.keys(set).filter((name) => !inputs.some((input) => input.name === name));
  const settable: CheckInputs = [
    ...inputs.filter(({ name }) => name in set || !OF_THE_DAY.test(name)),
    ...strays.map((name) => ({ name, label: name })),
  ];
  const checks = editor.definitions
    .filter((each) => !["map", "bestiary"].includes(each.kind))
    .map(({ id, title }): Choice => [id, title]);
  return (
    <fieldset class="painter-part">
      <legend>{title}</legend>
      {field("Name", "name")}
      {kind === "path" && field("Type", "type", { choices: named(PATH_TYPES) })}
      {(kind === "terrain" || kind === "place") &&
        field("Picture", "icon", { choices: [["", "By its name"], ...named(PICTURE_NAMES), ["none", "None"]] })}
      {colour && field("Colour", "colour", { type: "color", value: colour })}
      {kind !== "path" &&
        field("Roll", "check", {
          choices: [["", kind === "terrain" ? "The map’s check" : "As around it"], ["none", "Nothing"], ...checks],
        })}
      {kind !== "path" &&
        settable.map(({ name, label, choices }) => (
          <Field
            key={name}
            label={label}
            value={set[name]}
            choices={choices?.length ? [["", "Not set"], ...named(choices)] : undefined}
            onValue={(value) => putInput(name, value)}
          />
        ))}
      {kind !== "path" && <div class="long">{field("Note", "note", { hint: "For the GM’s key" })}</div>}
      {kind === "place" && field("Lair of", "lair", { hint: "1 green hag" })}
      {kind === "place" && (part.lair ?? part.roams) && field("Roams, in hexes", "roams", { type: "number" })}
      {kind === "place" &&
        (part.lair ?? part.active) &&
        field("Active", "active", {
          choices: [
            ["", "At any time"],
            ["day", "By day"],
            ["night", "By night"],
          ],
        })}
      <div class="long painter-row">
        {kind !== "terrain" && (
          <label class="painter-tick">
            <input
              type="checkbox"
              checked={"secret" in part && !/^(false|no|off)$/i.test(textIn(part.secret))}
              onChange={({ currentTarget }) => put("secret", currentTarget.checked && "true")}
            />
            Secret
          </label>
        )}
        {children}
      </div>
    </fieldset>
  );
}
