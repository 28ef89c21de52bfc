import { refilled } from "../../core/campaign/campaign.ts";
import { campaignText, readCampaign } from "../../core/campaign/file.ts";
import { element, find, findAll } from "../page/document.ts";
import { page } from "../page/page.ts";
import { say } from "../page/words.ts";
import { reasonFor } from "./complaint.ts";
import { lineOf } from "./log-view.ts";

/** Far more than a full log comes to. */
const LARGEST_FILE = 20 * 2 ** 20;

async function copy(button: HTMLElement): Promise<string> {
  const value = page.store.read().rolls.map(lineOf).join("\n");
  if (!value) return say("The log is empty.");
  try {
    await navigator.clipboard.writeText(value);
  } catch {
    // Plain HTTP has no clipboard, but a selection can still be copied.
    const area = element("textarea", { value, readOnly: true });
    button.after(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    button.focus();
    if (!isCopied) return say("This browser would not copy the log.");
  }
  return say("Copied.");
}

function save(button: HTMLElement): string {
  const text = campaignText({ ...page.store.read(), choices: page.choices.all() });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  // Swedish writes a date as year-month-day, so the files sort.
  element("a", { href, download: `${button.dataset.name}-${new Date().toLocaleDateString("sv")}.json` }).click();
  return "";
}

async function load(picker: HTMLInputElement): Promise<string> {
  const [file] = picker.files!;
  if (!file) return "";
  try {
    const { version, rolls, drawn, choices = {} } = readCampaign(file.size > LARGEST_FILE ? "" : await file.text());
    page.store.act(() => ({ version, rolls, drawn }));
    page.choices.setAll(choices);
    return say("Loaded {file}. Undo brings back what was here.", { file: file.name });
  } catch (fault) {
    return `${file.name}: ${reasonFor(fault)}`;
  } finally {
    picker.value = "";
  }
}

/** Each says what came of it. */
const ACTIONS: Record<string, (button: HTMLElement) => string | Promise<string>> = {
  copy,
  save,
  undo: () => (page.store.undo() ? "" : say("There is nothing to undo.")),
  clear: () =>
    page.store.act((campaign) => ({ ...campaign, rolls: [] }))
      ? say("The log is cleared, and the pools are as they were. Undo brings it back.")
      : say("The log is empty."),
  refill: () =>
    page.store.act((campaign) => refilled(campaign, () => true))
      ? say("Every pool is full again. Undo takes that back.")
      : say("Every pool is full."),
};

/** Says something under the log's buttons, until the log next changes. */
export function notify(words: string): void {
  for (const notice of findAll(".notice")) notice.textContent = words;
}

export function startLogButtons(): void {
  for (const [name, action] of Object.entries(ACTIONS))
    for (const button of findAll(`.log .${name}`)) button.onclick = async () => notify(await action(button));
  const picker = find(".load input") as HTMLInputElement | null;
  if (picker) picker.onchange = async () => notify(await load(picker));
}
