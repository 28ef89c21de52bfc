// The forms, the log and the pools. The rules that roll are in a script of their own, which this one loads.
import type { PoolOrDeck } from "../core/site/supplies.ts";
import { findAll, site } from "./page/document.ts";
import { loadScript } from "./page/load.ts";
import { page } from "./page/page.ts";
import { loadWords } from "./page/words.ts";
import { Choices } from "./roller/choices.ts";
import { startEmbedding } from "./roller/embedding.ts";
import { showChoices, startFields } from "./roller/fields.ts";
import { notify, startLogButtons } from "./roller/log-buttons.ts";
import { showLog } from "./roller/log-view.ts";
import { addSupplies } from "./roller/parcel.ts";
import { placePins, showPins } from "./roller/pins.ts";
import { startOdds, startRoller } from "./roller/roller.ts";
import { lightRowInAddress } from "./roller/rows.ts";
import { CampaignStore } from "./roller/store.ts";

function startForms(forms: readonly HTMLFormElement[]): void {
  for (const form of forms) {
    const { parcel } = startRoller(form, showLog);
    addSupplies(parcel.supplies);
    // Without its script, a kind has only its form.
    if (parcel.script) loadScript(parcel.script).catch(() => {});
  }
  followChoices();
  showLog();
}

function followChoices(): void {
  showChoices();
  showPins();
  placePins(startForms);
}

site.script = "";
page.choices = new Choices(followChoices);
page.store = new CampaignStore(() => {
  notify("");
  showLog();
});
for (const list of findAll("script.supplies")) addSupplies(JSON.parse(list.textContent) as PoolOrDeck[]);
startOdds();
startFields();
startLogButtons();
startEmbedding();
startForms(findAll(".roller"));
lightRowInAddress();

addEventListener("hashchange", lightRowInAddress);
// Another tab has changed something, or this page has come back from the browser's history.
for (const event of ["storage", "pageshow"]) addEventListener(event, () => startForms([]));
// Without these, the labels are English.
loadWords().then(showLog, () => {});
