import { listOf, quoted } from "../problems/phrases.ts";
import { Refusal } from "../problems/refusal.ts";
import { isSameName, nameKey } from "../text/slug.ts";

/** Inputs by name, each in its one spelling. An input that was not given and has no default is missing. */
export type Values = Record<string, string | undefined>;

export interface Option {
  value: string;
  label: string;
}

/** Something that a roll needs to be told. `--set` and a page's form are both made from these. */
export interface Input {
  name: string;
  alias?: string;
  label: string;
  /** A ladder is a choice among ordered steps; `read` may take more than its options. */
  control: "choice" | "ladder" | "number" | "toggle" | "text";
  options?: Option[];
  range?: [least: number, most: number];
  initial?: string;
  required?: boolean;
  /** Left blank, it is chosen by another input, and not simply its first option. */
  hasOwnDefault?: true;
  /** A page's form leaves it out. */
  isUnlisted?: boolean;
  /** It may be given several times. Its values are kept with a line break between. */
  addsUp?: true;
  /** What it takes, for a message or a placeholder. */
  takes: string;
  /** The one spelling of a typed value; nothing if it is not one. */
  read(typed: string): string | undefined;
}

/** A choice matches its value, or whole words of just one value: "major" for "major blunder". */
export function choice(name: string, label: string, values: readonly string[], more: Partial<Input> = {}): Input {
  const read = (typed: string): string | undefined => {
    const same = values.find((value) => value === typed) ?? values.find((value) => isSameName(value, typed));
    const near = values.filter((value) => `-${nameKey(value)}-`.includes(`-${nameKey(typed)}-`));
    return same ?? (near.length === 1 ? near[0] : undefined);
  };
  const options = values.map((value) => ({ value, label: value }));
  const initial = more.required && values.length === 1 ? values[0] : undefined;
  return { name, label, control: "choice", options, initial, takes: listOf(values, "or"), read, ...more };
}

/** A choice of any number of its values. */
export function several(name: string, label: string, values: readonly string[]): Input {
  const one = choice(name, label, values);
  const read = (typed: string): string | undefined => {
    const each = typed
      .split("\n")
      .flatMap((line) => (values.includes(line) ? line : line.split(",").map((part) => one.read(part.trim()))));
    return each.includes(undefined) ? undefined : each.join("\n");
  };
  return { ...one, addsUp: true, read };
}

export function number(name: string, label: string, range: [number, number], more: Partial<Input> = {}): Input {
  const read = (typed: string): string | undefined =>
    /^[-+]?\d+$/.test(typed) && Number(typed) >= range[0] && Number(typed) <= range[1]
      ? String(Number(typed))
      : undefined;
  return {
    name,
    label,
    control: "number",
    range,
    takes: `a whole number from ${range[0]} to ${range[1]}`,
    read,
    ...more,
  };
}

export function toggle(name: string, label: string): Input {
  const read = (typed: string): string | undefined =>
    /^(true|yes|on|1)$/i.test(typed) ? "true" : /^(false|no|off|0)$/i.test(typed) ? "false" : undefined;
  return { name, label, control: "toggle", initial: "false", takes: "true or false", read };
}

/** The inputs of several definitions as one list, for a rule that hands them on: each is read by the one that gets it. */
export function passedOn(inputs: readonly Input[]): Input[] {
  return [...new Set(inputs.map(({ name }) => name))].map((name) => {
    const alike = inputs.filter((input) => input.name === name);
    const options = new Map(alike.flatMap(({ options = [] }) => options.map((option) => [option.value, option])));
    return {
      ...alike[0]!,
      options: options.size ? [...options.values()] : undefined,
      initial: undefined,
      required: false,
      hasOwnDefault: true,
      read: (typed) => (alike.some(({ read }) => read(typed) !== undefined) ? typed : undefined),
    };
  });
}

/** Checks what was given against the inputs, and fills in the defaults. A blank is not given. */
export function settle(inputs: readonly Input[], given: Values | [name: string, typed: string][]): Values {
  const lines = inputs.map(({ name, alias, takes }) => `  ${name}${alias ? ` (or ${alias})` : ""}: ${takes}`);
  const help = inputs.length ? `The inputs are:\n${lines.join("\n")}` : "It takes no inputs.";
  const values: Values = Object.fromEntries(inputs.map(({ name, initial }) => [name, initial]));
  const seen = new Set<Input>();
  for (const [key, typed = ""] of Array.isArray(given) ? given : Object.entries(given)) {
    const input = inputs.find(({ name, alias }) => key.toLowerCase() === name || key.toLowerCase() === alias);
    if (!input) throw new Refusal(`There is no input ${quoted(key)}.`, help);
    if (!typed.trim()) continue;
    const value = input.read(typed.trim());
    if (value === undefined) throw new Refusal(`${quoted(key)} can't be ${quoted(typed)}.`, help);
    if (seen.has(input) && !input.addsUp) throw new Refusal(`${quoted(key)} is given twice.`, "Give it one value.");
    values[input.name] = seen.has(input) ? `${values[input.name]}\n${value}` : value;
    seen.add(input);
  }
  const missing = inputs.filter(({ name, required }) => required && values[name] === undefined);
  if (missing.length) throw new Refusal(`This needs a value for ${listOf(missing.map(({ name }) => name))}.`, help);
  return values;
}
