// The part of JSON Schema that core's schemas come out as, and which control each shape of value gets.
import { capitalised } from "../../../core/text/slug.ts";
import type { YamlValue } from "../kind-editor.ts";
import { isMap } from "../yaml/values.ts";

export interface FormSchema {
  type?: string | string[];
  title?: string;
  description?: string;
  format?: string;
  examples?: (string | boolean)[];
  properties?: Record<string, FormSchema>;
  required?: string[];
  additionalProperties?: FormSchema | false;
  items?: FormSchema;
  maxItems?: number;
  anyOf?: FormSchema[];
  $ref?: string;
}

export interface FormSchemas {
  kinds: Record<string, FormSchema>;
  settings: FormSchema;
  entry: FormSchema;
  member: FormSchema;
}

export type ValueShape = "one" | "list" | "keys" | "named" | "table";

const INITIALS = /^(cr|xp|hp|hd|dc)$/;

export function labelOf(key: string, { title }: FormSchema): string {
  return title ?? (INITIALS.test(key) ? key.toUpperCase() : capitalised(key.replaceAll("_", " ")));
}

export function shapeOf({ type, properties, $ref }: FormSchema): ValueShape {
  return $ref ? "table" : type === "array" ? "list" : type !== "object" ? "one" : properties ? "keys" : "named";
}

/** The shapes that a value may take. Single values of several sorts, such as a picture or "false", are one shape. */
export function choicesIn(schema: FormSchema): FormSchema[] {
  const { anyOf, ...own } = schema;
  const all = anyOf?.flatMap(choicesIn) ?? [{}];
  const singles = all.filter((each) => shapeOf(each) === "one");
  return all
    .filter((each) => !singles.slice(1).includes(each))
    .map((each) => Object.assign({}, ...(each === singles[0] ? singles : [each]), own));
}

/** The one that the value is written in. A single value stands as a list of one, where a list comes first. */
export function choiceFor(choices: readonly FormSchema[], value: YamlValue | undefined): FormSchema {
  const fits: ValueShape[] = Array.isArray(value) ? ["list"] : isMap(value) ? ["keys", "named"] : value ? ["one"] : [];
  const isListOfOne = fits[0] === "one" && shapeOf(choices[0]!) === "list";
  return (isListOfOne ? undefined : choices.find((each) => fits.includes(shapeOf(each)))) ?? choices[0]!;
}
