// What a game leaves behind: the log of rolls, and what has gone from the pools and the decks.

/** Counts by the key of a pool, or of a deck's entry. */
export type Draws = [key: string, count: number][];

export interface Logged {
  /** When it was rolled, in milliseconds since 1970. No two rolls in a log have the same. */
  time: number;
  /** The definition on whose page it was rolled. */
  id: string;
  title: string;
  text: string;
  /** What it was told, in words: "Time: night". */
  inputs?: string;
  /** Its hit points and its difficulty, in words. */
  details?: string;
  /** The keys of its creatures' stat blocks. */
  blocks?: string[];
  /** What it takes from the pools and decks. A roll that reshuffled a deck has counts below zero. */
  drew: Draws;
  /** What it drew as it was rolled, once the GM has said that fewer were lost. */
  met?: Draws;
}

/** The saved form. A change to it needs a new version, and a way to read the old one. */
export interface Campaign {
  version: 2;
  /** Oldest first. */
  rolls: Logged[];
  /** Everything drawn, by hand and by rolls that have left the log too. */
  drawn: Draws;
  /** What the GM has set on the site, such as the party and the pinned tables. */
  choices?: Record<string, string>;
}

const MOST_ROLLS = 2000;

export const NEW_CAMPAIGN: Campaign = { version: 2, rolls: [], drawn: [] };

type Counts = Iterable<Draws[number]>;

function combined(draws: Counts, others: Counts, sign: 1 | -1): Draws {
  const sum = new Map(draws);
  for (const [key, count] of others) sum.set(key, (sum.get(key) ?? 0) + sign * count);
  return [...sum].filter(([, count]) => count);
}

export function difference(after: Counts, before: Counts): Draws {
  return combined(after, before, -1);
}

/** Puts draws back. No pool becomes fuller than full. */
export function withReturned(campaign: Campaign, draws: Draws): Campaign {
  return { ...campaign, drawn: difference(campaign.drawn, draws).filter(([, count]) => count > 0) };
}

/** Logs a roll that left the pools as `drawn`. It is the latest, unless it has the `time` of one that it replaces. */
export function withRoll(
  campaign: Campaign,
  roll: Omit<Logged, "time" | "drew">,
  drawn: ReadonlyMap<string, number>,
  time: number = Math.max(Date.now(), (campaign.rolls.at(-1)?.time ?? 0) + 1),
): Campaign {
  const logged = { time, ...roll, drew: difference(drawn, campaign.drawn) };
  const place = campaign.rolls.findLastIndex((each) => each.time < time) + 1;
  const rolls = campaign.rolls.toSpliced(place, 0, logged).slice(-MOST_ROLLS);
  return { ...campaign, rolls, drawn: [...drawn].filter(([, count]) => count > 0) };
}

/** Takes a roll back, and returns what it drew. */
export function withoutRoll(campaign: Campaign, time: number | undefined): Campaign {
  const roll = campaign.rolls.find((each) => each.time === time);
  return { ...withReturned(campaign, roll?.drew ?? []), rolls: campaign.rolls.filter((each) => each !== roll) };
}

/** Says how many of those that a roll met were really lost. The rest go back to their pool. */
export function withLost(campaign: Campaign, time: number, key: string, lost: number): Campaign {
  const roll = campaign.rolls.find((each) => each.time === time);
  if (!roll) return campaign;
  const met = roll.met ?? roll.drew;
  const count = Math.max(0, Math.min(Math.round(lost), new Map(met).get(key) ?? 0));
  const drew = [...new Map(roll.drew).set(key, count)].filter(([, each]) => each);
  const rolls = campaign.rolls.map((each) => (each === roll ? { ...roll, drew, met } : each));
  return { ...withReturned(campaign, difference(roll.drew, drew)), rolls };
}

/** Ticks so many of a pool's boxes. */
export function withDrawn(campaign: Campaign, key: string, count: number): Campaign {
  return { ...campaign, drawn: [...new Map(campaign.drawn).set(key, count)].filter(([, each]) => each > 0) };
}

/** Refills the pools and decks whose keys pass a test. Earlier rolls then have nothing of theirs to return. */
export function refilled(campaign: Campaign, isRefilled: (key: string) => boolean): Campaign {
  const others = (draws: Draws): Draws => draws.filter(([key]) => !isRefilled(key));
  const rolls = campaign.rolls.map((roll) =>
    (roll.met ?? roll.drew).some(([key]) => isRefilled(key))
      ? { ...roll, drew: others(roll.drew), met: roll.met && others(roll.met) }
      : roll,
  );
  return { ...campaign, rolls, drawn: others(campaign.drawn) };
}
