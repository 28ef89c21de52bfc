// A campaign as text: in a browser's storage, in the file that the site saves, and in that of `roll --state`.
import { Refusal } from "../problems/refusal.ts";
import { label } from "../words/say.ts";
import { type Campaign, type Draws, type Logged, NEW_CAMPAIGN } from "./campaign.ts";

/** A file that a later Tallybook wrote. It must never be overwritten. */
export class LaterVersion extends Refusal {}

const isText = (value: unknown): boolean => typeof value === "string";

function areDraws(draws: Draws): boolean {
  return draws.every((draw) => Array.isArray(draw) && isText(draw[0]) && Number.isSafeInteger(draw[1]));
}

function isRoll({ time, id, title, text, inputs = "", details = "", blocks = [], drew, met = [] }: Logged): boolean {
  const isTime = typeof time === "number" && !Number.isNaN(+new Date(time));
  return (
    isTime &&
    [id, title, text, inputs, details].every(isText) &&
    blocks.every(isText) &&
    areDraws(drew) &&
    areDraws(met)
  );
}

/** Reads version 2, or version 1, which lacks only `inputs`, `details`, `blocks`, `met` and `choices`. */
export function readCampaign(text: string): Campaign {
  let version = 0;
  try {
    const saved = JSON.parse(text) as Campaign;
    const { rolls, drawn, choices = {} } = saved;
    version = saved.version;
    const isSound = rolls.every(isRoll) && areDraws(drawn) && drawn.every(([, count]) => count >= 0);
    if ([1, 2].includes(version) && isSound && Object.values(choices).every(isText)) return { ...saved, version: 2 };
  } catch {
    // It is not JSON, or lacks a list.
  }
  if (version > NEW_CAMPAIGN.version)
    throw new LaterVersion(label("A later version of Tallybook saved this log."), label("Open it with that version."));
  throw new Refusal(
    label("This is not a saved log, or it is damaged."),
    label("Choose a file that “Save to a file” or “roll --state” wrote."),
  );
}

/** One roll to a line, so that a file kept under version control changes by lines. */
export function campaignText({ version, rolls, drawn, choices }: Campaign): string {
  const lines = rolls.map((roll) => `\n${JSON.stringify(roll)}`).join();
  return `${JSON.stringify({ version, drawn, choices }).slice(0, -1)},"rolls":[${lines}\n]}\n`;
}
