import { readCharacters } from "../../core/bestiary/characters.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { settle, type Values } from "../../core/procedures/inputs.ts";
import type { Played } from "../../core/procedures/kinds.ts";
import { inputsOf } from "../../core/roll/library.ts";
import { CHARACTERS_CHOICE } from "../../core/site/addresses.ts";
import { page } from "../page/page.ts";
import { library } from "../roller/parcel.ts";

/** What a form's fields say, settled as `--set` is, and the party if the GM has changed it. */
export function valuesIn(form: HTMLFormElement, definition: Played): Values {
  const inputs = inputsOf(definition, library);
  const fields = new FormData(form);
  const given: Record<string, string> = {};
  for (const { name, label, takes, read, required } of inputs) {
    const typed = (given[name] = fields.getAll(name).join("\n").trim());
    const isWrong = typed ? typed.split("\n").some((each) => read(each) === undefined) : required;
    if (isWrong) throw new Refusal(`${label}:`, `${library.say(takes)}.`);
  }
  return { ...settle(inputs, given), characters: readCharacters(page.choices.get(CHARACTERS_CHOICE) ?? "") };
}
