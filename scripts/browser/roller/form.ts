import { Refusal } from "../../core/problems/refusal.ts";
import { settle, type Values } from "../../core/procedures/inputs.ts";
import type { Definition } from "../../core/procedures/kinds.ts";
import { inputsOf } from "../../core/roll/library.ts";
import { element } from "../page/document.ts";
import { say } from "../page/words.ts";
import { library } from "./parcel.ts";

/** What a form's fields say, settled as `--set` is. */
export function valuesIn(form: HTMLFormElement, definition: Definition): Values {
  const inputs = inputsOf(definition, library);
  const fields = new FormData(form);
  const given: Record<string, string> = {};
  for (const { name, label, takes, read, required } of inputs) {
    const typed = (given[name] = `${fields.get(name) ?? ""}`.trim());
    if (typed ? read(typed) === undefined : required) throw new Refusal(`${label}:`, `${takes}.`);
  }
  return settle(inputs, given);
}

/** Why something could not be done. Whatever is not a refusal is a file that did not arrive. */
export function complaint(fault: unknown): HTMLElement {
  const words =
    fault instanceof Refusal ? `${fault.message} ${fault.fix}` : say("This could not be loaded. Are you offline?");
  return element("p", { className: "complaint" }, words);
}
