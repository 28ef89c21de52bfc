import type { Book } from "../book/book.ts";
import { oddsHtml } from "./bars.ts";
import { type Dice, showDie } from "../dice/dice.ts";
import { parseDice } from "../dice/notation.ts";
import { seededDice } from "../dice/sources.ts";
import { Refusal } from "../problems/refusal.ts";
import type { Input, Option, Values } from "../procedures/inputs.ts";
import type { Definition } from "../procedures/kinds.ts";
import { branchesOf } from "../roll/branches.ts";
import { rollDefinition } from "../roll/interpreter.ts";
import { inputsOf } from "../roll/library.ts";
import { hasColumns } from "../tables/table.ts";
import type { Html } from "../text/html.ts";
import { capitalised } from "../text/slug.ts";
import { parcelOf, scriptJson } from "./parcels.ts";

export interface Field extends Pick<Input, "name" | "label" | "range" | "takes"> {
  /** A few short choices are buttons in a row. */
  control: Input["control"] | "buttons";
  options: Option[];
  value: string;
}

/** What the form of one definition shows. */
export interface Form {
  title: string;
  fields: Field[];
  /** What is rolled first, and whether one number says what it shows. */
  die?: string;
  isOneNumber: boolean;
  parcelJson: Html;
}

const MOST_BUTTONS = 3;
const LETTERS_IN_BUTTONS = 24;
const USUAL_COLUMNS = new Set(["day", "night"]);

function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (fault) {
    if (fault instanceof Refusal) return undefined;
    throw fault;
  }
}

/** The values that a form starts with, such that "Roll" works at once; nothing if one must be typed first. */
export function firstValues(definition: Definition, book: Book): Values | undefined {
  const inputs = formInputs(definition, book);
  const plain: Values = Object.fromEntries(
    inputs.map(({ name, initial, required, options }) => [
      name,
      initial ?? (required ? options?.[0]?.value : undefined),
    ]),
  );
  if (inputs.some(({ name, required }) => required && plain[name] === undefined)) return undefined;
  if (definition.kind === "table") return plain;
  // One choice may call for another, as a terrain does for its climate; and the first area may be one with no checks.
  const others = inputs.flatMap(({ name, initial, options = [] }) =>
    initial === undefined ? options.map(({ value }) => ({ ...plain, [name]: value })) : [],
  );
  const waysOf = (values: Values): number => unlessRefused(() => branchesOf(definition, values, book).length) ?? 0;
  const all = [plain, ...others];
  return all.find((values) => waysOf(values) > 1) ?? all.find(waysOf);
}

/** Where day is what a blank would mean, a form offers just day and night. A hexcrawl's areas have times of their own. */
function formInputs(definition: Definition, book: Book): Input[] {
  return inputsOf(definition, book).map((input) => {
    const isDayOrNight = input.name === "column" && input.options?.map(({ value }) => value).join() === "day,night";
    return isDayOrNight && definition.kind !== "hexcrawl" ? { ...input, initial: "day" } : input;
  });
}

function fieldOf(input: Input, values: Values | undefined, { say }: Book): Field {
  const { name, label, range, takes, control, required, initial } = input;
  const given = (input.options ?? []).map(({ value, label }) => ({
    value,
    label: control === "ladder" ? label : USUAL_COLUMNS.has(label) ? say(capitalised(label)) : capitalised(say(label)),
  }));
  const blank = { value: "", label: name === "column" ? say("Default") : "—" };
  const options = control === "choice" && !required && initial === undefined ? [blank, ...given] : given;
  const isFew =
    options.length <= MOST_BUTTONS && options.map(({ label }) => label).join("").length <= LETTERS_IN_BUTTONS;
  const value = values?.[name] ?? initial ?? "";
  return { name, label, range, takes, options, value, control: control === "choice" && isFew ? "buttons" : control };
}

function firstDie(definition: Definition, values: Values | undefined, book: Book): Dice | undefined {
  if ("die" in definition) return definition.die;
  const roll = values && unlessRefused(() => rollDefinition(definition, values, book, seededDice(""), new Map()));
  return roll?.steps[0] && parseDice(roll.steps[0].die);
}

export function formOf(definition: Definition, values: Values | undefined, book: Book): Form {
  const die = firstDie(definition, values, book);
  return {
    title: definition.title,
    fields: formInputs(definition, book).map((input) => fieldOf(input, values, book)),
    die: die && showDie(die),
    isOneNumber: "die" in definition || definition.kind === "wilderness",
    parcelJson: scriptJson(parcelOf(definition, book)),
  };
}

/** The bars for a form's first values. Nothing for a group, nor for a table whose own rows show the only odds it has. */
export function firstOddsHtml(definition: Definition, values: Values | undefined, book: Book): Html | undefined {
  if (definition.kind === "group") return undefined;
  if (definition.kind === "table" && !hasColumns(definition) && !definition.modified) return undefined;
  return (values && unlessRefused(() => oddsHtml(definition, values, book))) ?? "";
}
