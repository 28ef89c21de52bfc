// Draws the odds for what the form says. It is loaded when an input first changes, or the deep odds are opened.
import { appearancesHtml, oddsHtml } from "../core/site/bars.ts";
import { complaint, valuesIn } from "./roller/form.ts";
import { library, parcelIn, unpack } from "./roller/parcel.ts";
import { element, find, findAll } from "./page/document.ts";

const form = find<HTMLFormElement>(".roller");
const parcel = parcelIn(form);
const definition = parcel.definitions[0]!;

async function draw(): Promise<void> {
  for (const list of findAll(".shallow .bars, .deep[open] .bars")) {
    try {
      await unpack(parcel);
      list.innerHTML = (list.closest(".deep") ? appearancesHtml : oddsHtml)(
        definition,
        valuesIn(form, definition),
        library,
      );
    } catch (fault) {
      list.replaceChildren(element("li", { className: "plain" }, complaint(fault)));
    }
  }
}

// Either of two events loads this script, so it may run twice: handlers that are set, and not added, don't double.
for (const inputs of findAll(".inputs")) inputs.oninput = draw;
for (const deep of findAll(".deep")) deep.ontoggle = draw;
void draw();
