import { Refusal } from "../../core/problems/refusal.ts";
import { element } from "../page/document.ts";
import { say } from "../page/words.ts";

/** Why something could not be done. Whatever is not a refusal is a file that did not arrive. */
export function reasonFor(fault: unknown): string {
  return fault instanceof Refusal
    ? `${say(fault.message)} ${say(fault.fix)}`
    : say("This could not be loaded. Are you offline?");
}

export function complaint(fault: unknown): HTMLElement {
  return element("p", { className: "complaint" }, reasonFor(fault));
}
