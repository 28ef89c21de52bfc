import type { Roll } from "../../core/roll/recorder.ts";
import { find, top } from "../page/document.ts";
import { loadScript } from "../page/load.ts";
import { type LiveForm, page } from "../page/page.ts";
import { say } from "../page/words.ts";
import { complaint } from "./complaint.ts";
import { type Dock, dockFor } from "./dock.ts";
import { setFields } from "./fields.ts";
import { parcelIn, unpack } from "./parcel.ts";
import { lightRows } from "./rows.ts";

/** A wait that is shorter needs no sign. */
const PATIENCE_MS = 150;

const loadRules = (): Promise<void> => loadScript("assets/rules.js");

async function withLoadingSign({ button }: Dock, loading: Promise<unknown>): Promise<void> {
  const label = button.textContent;
  const timer = setTimeout(
    () => Object.assign(button, { ariaBusy: "true", textContent: say("Loading…") }),
    PATIENCE_MS,
  );
  try {
    await loading;
  } finally {
    clearTimeout(timer);
    if (button.ariaBusy) Object.assign(button, { ariaBusy: null, textContent: label });
  }
}

/** Makes one definition's form roll. `onUnpacked` is called once the pools that it can reach are known. */
export function startRoller(form: HTMLFormElement, onUnpacked: () => void): LiveForm {
  const parcel = parcelIn(form);
  const { id, kind } = parcel.definitions[0]!;
  const dock = dockFor(form);
  let isUnpacked = false;

  async function prepare(): Promise<void> {
    if (isUnpacked) return;
    await unpack(parcel);
    isUnpacked = true;
    onUnpacked();
  }

  async function roll(): Promise<Roll | undefined> {
    // A reader who taps again at the sign wants one roll, not two.
    if (dock.button.ariaBusy) return undefined;
    dock.turnTo(form);
    try {
      await withLoadingSign(dock, Promise.all([prepare(), loadRules()]));
    } catch (fault) {
      lightRows([]);
      dock.status.replaceChildren(complaint(fault));
      return undefined;
    }
    return page.play(live, dock.typed);
  }

  const live: LiveForm = { id, kind, form, parcel, status: dock.status, roll, set: (all) => setFields(form, all) };
  form.onsubmit = (event) => {
    event.preventDefault();
    void roll();
  };

  // The rules wait for a sign of a reader, and one form of many until it is wanted. A roll reports any failure.
  const isAlone = form.matches(".panel form");
  const warm = (): unknown => Promise.all([prepare(), loadRules()]).catch(() => {});
  if (isAlone) prepare().catch(() => {});
  form.addEventListener("pointermove", warm, { once: true });
  for (const event of ["pointerdown", "focusin"])
    (isAlone ? top : (form.closest(".playable") ?? form)).addEventListener(event, warm, { once: true });
  page.forms.push(live);
  form.dispatchEvent(new CustomEvent("started", { bubbles: true, detail: live }));
  return live;
}

/** The odds are drawn again when a field has changed or the deep odds are opened. */
export function startOdds(): void {
  if (!find(".has-odds")) return;
  // A failure is tried again at the next change.
  const load = (): unknown => loadScript("assets/odds.js").catch(() => {});
  top.addEventListener("chosen", load);
  (find(".deep") as HTMLElement | null)?.addEventListener("toggle", load);
}
