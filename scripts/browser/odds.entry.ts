// Draws the odds for what the form says. It is loaded when an input first changes, or the deep odds are opened.
import { appearancesHtml, difficultyHtml, oddsHtml } from "../core/site/bars.ts";
import { element, find, findAll, top } from "./page/document.ts";
import { valuesIn } from "./play/form.ts";
import { complaint } from "./roller/complaint.ts";
import { library, parcelIn, unpack } from "./roller/parcel.ts";

const form = find<HTMLFormElement>(".roller");
const parcel = parcelIn(form);
const definition = parcel.definitions[0]!;

async function draw(): Promise<void> {
  for (const list of findAll(".gauge, .shallow .bars, .deep[open] .bars")) {
    try {
      await unpack(parcel);
      const htmlOf = list.matches(".gauge") ? difficultyHtml : list.closest(".deep") ? appearancesHtml : oddsHtml;
      list.innerHTML = htmlOf(definition, valuesIn(form, definition), library);
    } catch (fault) {
      list.replaceChildren(element(list.matches("ul") ? "li" : "div", { className: "plain" }, complaint(fault)));
    }
  }
}

top.addEventListener("chosen", draw);
for (const deep of findAll(".deep")) deep.ontoggle = draw;
void draw();
