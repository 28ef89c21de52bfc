// Keeps fields in step with the GM's choices. Each `[data-choice]` holds one field, and names the choice that it shows.
import { readCharacters } from "../../core/bestiary/characters.ts";
import { CHARACTERS_CHOICE } from "../../core/site/addresses.ts";
import { findAll, top } from "../page/document.ts";
import { page } from "../page/page.ts";

const controlsIn = (field: HTMLElement): HTMLInputElement[] => findAll("input, select", field);
const isTicked = ({ type }: HTMLInputElement): boolean => type === "radio" || type === "checkbox";

function valueOf(field: HTMLElement): string {
  const given = controlsIn(field).filter((control) => !isTicked(control) || control.checked);
  return given.map(({ value }) => value).join("\n");
}

/** A choice that the field doesn't offer, such as a dusk that only another table has, leaves it as it first stood. */
function fill(field: HTMLElement, value: string): void {
  const wanted = value.toLowerCase().split("\n");
  const isWanted = (each: { value: string }): boolean => wanted.includes(each.value.toLowerCase());
  const [controls, options] = [controlsIn(field), findAll<HTMLOptionElement>("option", field)];
  const isOffered = [...(options.length ? options : controls)].some(isWanted);
  for (const option of options) option.selected = isOffered ? isWanted(option) : option.defaultSelected;
  for (const control of options.length ? [] : controls) {
    if (!isTicked(control)) control.value = value;
    else control.checked = isOffered || control.type === "checkbox" ? isWanted(control) : control.defaultChecked;
  }
}

/** The field that the reader is changing is left alone. */
let changing: HTMLElement | undefined;

export function showChoices(): void {
  const choices = page.choices.all();
  const changed = new Set<HTMLElement>();
  for (const field of findAll("[data-choice]")) {
    const [before, value] = [valueOf(field), choices[field.dataset.choice!]];
    if (field !== changing && typeof value === "string") fill(field, value);
    if (field === changing || valueOf(field) !== before) changed.add(field.closest("form") ?? field);
  }
  for (const each of changed) each.dispatchEvent(new Event("chosen", { bubbles: true }));
}

export function setFields(form: HTMLFormElement, values: Record<string, string>): void {
  const chosen = findAll("[data-choice]", form).flatMap((field) => {
    const value = values[controlsIn(field)[0]!.name];
    return value === undefined ? [] : [[field.dataset.choice!, value] as const];
  });
  page.choices.setAll(Object.fromEntries(chosen));
}

export function startFields(): void {
  top.addEventListener("input", ({ target }) => {
    const field = (target as Element).closest<HTMLElement>("[data-choice]");
    if (!field) return;
    const [key, value] = [field.dataset.choice!, valueOf(field)];
    // A party that is half typed would stop every roll on the site.
    const isWrong = key === CHARACTERS_CHOICE && value.trim() && !readCharacters(value);
    (target as Element).ariaInvalid = isWrong ? "true" : null;
    if (isWrong) return;
    changing = field;
    page.choices.set(key, value);
    changing = undefined;
  });
}
