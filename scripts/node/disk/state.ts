import { existsSync, readFileSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Campaign, NEW_CAMPAIGN } from "../../core/campaign/campaign.ts";
import { campaignText, readCampaign } from "../../core/campaign/file.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { whileLocked } from "./lock.ts";
import { allOrNothing } from "./moves.ts";

function campaignIn(file: string, shown: string): Campaign {
  if (!existsSync(file)) return NEW_CAMPAIGN;
  if (!statSync(file).isFile()) throw new Refusal(`${shown} is not a file.`, "Give --state the name of a file.");
  const text = new TextDecoder().decode(readFileSync(file));
  try {
    return text.trim() ? readCampaign(text) : NEW_CAMPAIGN;
  } catch (refusal) {
    throw refusal instanceof Refusal ? new Refusal(`${shown}: ${refusal.message}`, refusal.fix, 1) : refusal;
  }
}

/** Changes a saved campaign, or starts one. The file is wholly old or wholly new, and two writers take turns. */
export async function updateCampaign(path: string, change: (campaign: Campaign) => Campaign): Promise<void> {
  const file = existsSync(path) ? realpathSync(path) : resolve(path);
  const staged = `${file}.${process.pid}.new`;
  await whileLocked([dirname(file)], () => {
    const text = campaignText(change(campaignIn(file, path)));
    try {
      writeFileSync(staged, text, { flush: true });
      allOrNothing(
        (move) => move(staged, file, path),
        () => undefined,
      );
    } finally {
      rmSync(staged, { force: true });
    }
  });
}
