import {
  type Campaign,
  difference,
  type Draws,
  type Logged,
  NEW_CAMPAIGN,
  withoutRoll,
  withReturned,
} from "../../core/campaign/campaign.ts";
import { LaterVersion, readCampaign } from "../../core/campaign/file.ts";
import { host } from "../page/host.ts";
import { keptForSite } from "../page/storage.ts";

/** How to take back something other than a roll. It is stored with the campaign, so every tab has the same past. */
interface Undoing {
  /** The time of the last roll, once it was done. A later roll is taken back first. */
  after: number;
  added: number[];
  removed: Logged[];
  drew: Draws;
}

type Stored = Campaign & { undo?: Undoing[] };

const MOST_UNDOINGS = 20;

const lastTime = ({ rolls }: Campaign): number => rolls.at(-1)?.time ?? 0;

function undoingOf(before: Campaign, after: Campaign): Undoing {
  const [old, fresh] = [new Set(before.rolls), new Set(after.rolls)];
  return {
    after: lastTime(after),
    added: after.rolls.filter((roll) => !old.has(roll)).map(({ time }) => time),
    removed: before.rolls.filter((roll) => !fresh.has(roll)),
    drew: difference(after.drawn, before.drawn),
  };
}

/** Keeps the campaign where every tab sees it. Each change starts from what is stored now, never from what is shown. */
export class CampaignStore {
  private readonly kept = keptForSite("log");
  private readonly onChange: () => void;
  private hasAskedToPersist = false;

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** It will be gone when the page is. */
  get isFleeting(): boolean {
    return this.kept.isApart && !host;
  }

  read(): Stored {
    try {
      return readCampaign(this.kept.read() ?? "");
    } catch (fault) {
      this.kept.isApart ||= fault instanceof LaterVersion;
      return NEW_CAMPAIGN;
    }
  }

  /** For a roll, or a correction of one: Undo takes back the whole roll. */
  update(change: (campaign: Campaign) => Stored): void {
    this.kept.write(JSON.stringify(change(this.read())));
    if (!this.hasAskedToPersist && self === parent) navigator.storage?.persist?.().catch(() => {});
    this.hasAskedToPersist = true;
    this.onChange();
  }

  /** For anything else, which Undo takes back by itself. It says whether anything changed. */
  act(change: (campaign: Campaign) => Campaign): boolean {
    const before = this.read();
    const after = change(before);
    const undoing = undoingOf(before, after);
    if (!undoing.added.length && !undoing.removed.length && !undoing.drew.length) return false;
    this.update(() => ({ ...after, undo: [...(before.undo ?? []), undoing].slice(-MOST_UNDOINGS) }));
    return true;
  }

  /** Takes back whatever was done last, in any tab. It says whether there was anything. */
  undo(): boolean {
    const now = this.read();
    const last = now.undo?.at(-1);
    if (last && last.after >= lastTime(now)) {
      const added = new Set(last.added);
      const rolls = [...now.rolls.filter(({ time }) => !added.has(time)), ...last.removed];
      rolls.sort((a, b) => a.time - b.time);
      this.update(() => ({ ...withReturned(now, last.drew), rolls, undo: now.undo!.slice(0, -1) }));
    } else if (now.rolls.length) this.update(() => withoutRoll(now, lastTime(now)));
    else return false;
    return true;
  }
}
