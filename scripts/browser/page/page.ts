import type { Roll } from "../../core/roll/recorder.ts";
import type { Parcel } from "../../core/site/parcels.ts";
import type { Choices } from "../roller/choices.ts";
import type { CampaignStore } from "../roller/store.ts";
import { top } from "./document.ts";

/** One definition's form. It fires "chosen" when a field has changed, and "rolled" with each roll as its `detail`. */
export interface LiveForm {
  id: string;
  kind: string;
  form: HTMLFormElement;
  parcel: Parcel;
  /** Where its results go. The forms of the screen have one between them. */
  status: HTMLElement;
  /** Fills in fields by the names of their inputs, as the reader would. */
  set(values: Record<string, string>): void;
  /** Presses Roll. Nothing comes of it if the reader was shown a complaint. */
  roll(): Promise<Roll | undefined>;
}

/** What the scripts of one page share. Each is bundled apart, so they can't share a module's variables. */
export interface LivePage {
  forms: LiveForm[];
  choices: Choices;
  store: CampaignStore;
  /** Scripts and data by path, loaded or on their way. */
  loads: Map<string, Promise<unknown>>;
  /** Rolls a form with the typed dice, shows the result and logs it. `rules.js` brings it. */
  play(live: LiveForm, typed: HTMLInputElement): Promise<Roll | undefined>;
}

export const page = ((top as { page?: Partial<LivePage> }).page ??= { forms: [], loads: new Map() }) as LivePage;
