import type { Book } from "../book/book.ts";
import { oddsHtml } from "./bars.ts";
import { type Dice, showDie } from "../dice/dice.ts";
import { parseDice } from "../dice/notation.ts";
import { seededDice } from "../dice/sources.ts";
import { unlessRefused } from "../problems/refusal.ts";
import type { Input, Option, Values } from "../procedures/inputs.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { type Definition, ruleOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { branchesOf } from "../roll/branches.ts";
import { rollDefinition } from "../roll/interpreter.ts";
import { inputsOf } from "../roll/library.ts";
import type { Html } from "../text/html.ts";
import { capitalised, slug } from "../text/slug.ts";
import { withDieLetter } from "../words/die-letter.ts";
import { PARTY_CHOICE, TIME_CHOICE } from "./addresses.ts";
import { parcelOf, scriptJson } from "./parcels.ts";

export interface FormField extends Pick<Input, "name" | "label" | "range" | "takes"> {
  /** A few short choices are buttons in a row, and those that add up are boxes to tick. */
  control: Input["control"] | "buttons" | "boxes";
  /** The key under which its value is remembered. Fields with the same key have the same value. */
  choice: string;
  /** It is the same for many forms, so the screen shows it once. */
  isCommon: boolean;
  options: Option[];
  value: string;
}

/** What the form of one definition shows. */
export interface RollerForm {
  title: string;
  fields: FormField[];
  /** What is rolled first. */
  die?: string;
  parcelJson: Html;
}

const MOST_BUTTONS = 3;
const LETTERS_IN_BUTTONS = 24;
const USUAL_COLUMNS = new Set(["day", "night"]);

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
  if (isTable(definition)) return plain;
  // One choice may call for another, as a terrain does for its climate; and the first area may be one with no checks.
  const others = inputs.flatMap(({ name, initial, options = [] }) =>
    initial === undefined ? options.map(({ value }) => ({ ...plain, [name]: value })) : [],
  );
  const waysOf = (values: Values): number => unlessRefused(() => branchesOf(definition, values, book).length) ?? 0;
  if (ruleOf(definition).journey) return plain;
  const all = [plain, ...others];
  return all.find((values) => waysOf(values) > 1) ?? all.find(waysOf);
}

/** Where day is what a blank would mean, a form offers just day and night. A hexcrawl's areas have times of their own. */
export function formInputs(definition: Definition, book: Book): Input[] {
  const listed = inputsOf(definition, book).filter(({ isUnlisted }) => !isUnlisted);
  return listed.map((input) => {
    const isDayOrNight = input.name === "column" && input.options?.map(({ value }) => value).join() === "day,night";
    return isDayOrNight && !input.hasOwnDefault ? { ...input, initial: "day" } : input;
  });
}

/** As `reaction.bonus` is. It is the same choice as that table's own. */
export const isOfCompanion = ({ name }: Input): boolean => name.includes(".");

function choiceOf(input: Input, id: string): string {
  const { name, options } = input;
  if (name === "column" && options?.some(({ value }) => slug(value) === "night")) return TIME_CHOICE;
  return name === PARTY_CHOICE || isOfCompanion(input) ? name : `${id}.${name}`;
}

export function fieldOf(input: Input, id: string, values: Values | undefined, { say }: Book): FormField {
  const { name, label, range, takes, control, required, initial, addsUp } = input;
  const given = (input.options ?? []).map(({ value, label }) => ({
    value,
    label: control === "ladder" ? label : USUAL_COLUMNS.has(label) ? say(capitalised(label)) : capitalised(say(label)),
  }));
  const blank = { value: "", label: name === "column" ? say("Default") : "—" };
  const options = control === "choice" && !required && !addsUp && initial === undefined ? [blank, ...given] : given;
  const isFew =
    options.length <= MOST_BUTTONS && options.map(({ label }) => label).join("").length <= LETTERS_IN_BUTTONS;
  const value = values?.[name] ?? initial ?? "";
  const choice = choiceOf(input, id);
  const shown = addsUp ? "boxes" : control === "choice" && isFew ? "buttons" : control;
  return {
    name,
    label,
    range,
    takes,
    options,
    value,
    choice,
    isCommon: choice === TIME_CHOICE || isOfCompanion(input),
    control: shown,
  };
}

function firstDie(definition: Definition, values: Values | undefined, book: Book): Dice | undefined {
  const fixed = ruleOf(definition).firstDie?.(definition);
  if (fixed) return fixed;
  const roll = values && unlessRefused(() => rollDefinition(definition, values, book, seededDice(""), new Map()));
  return roll?.steps[0] && parseDice(roll.steps[0].die);
}

export function formOf(definition: Definition, values: Values | undefined, book: Book): RollerForm {
  const die = firstDie(definition, values, book);
  const dice = (isTable(definition) && definition.dice) || (die && [die]);
  return {
    title: definition.title,
    fields: formInputs(definition, book).map((input) => fieldOf(input, definition.id, values, book)),
    die: dice?.map((each) => withDieLetter(showDie(each), book.say)).join("/"),
    parcelJson: scriptJson(parcelOf(definition, book)),
  };
}

/** The bars for a form's first values. Nothing for a group, nor for a table whose own rows show the only odds it has. */
export function firstOddsHtml(definition: Definition, values: Values | undefined, book: Book): Html | undefined {
  if (!hooksOf(definition).showsOdds(definition)) return undefined;
  return (values && unlessRefused(() => oddsHtml(definition, values, book))) ?? "";
}
