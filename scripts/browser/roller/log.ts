/** How many were drawn from each pool, by its key. */
export type Draws = [key: string, count: number][];

export interface Logged {
  /** When it was rolled, in milliseconds since 1970. No two rolls in a log have the same. */
  time: number;
  id: string;
  title: string;
  text: string;
  drew: Draws;
}

/** The stored form. A change to it needs a new version, and a way to read the old one. */
export interface SavedLog {
  version: 1;
  /** Oldest first. */
  rolls: Logged[];
  /** Everything drawn, by rolls that have dropped off the log too. */
  drawn: Draws;
}

const MOST_ROLLS = 500;

export const EMPTY_LOG: SavedLog = { version: 1, rolls: [], drawn: [] };

/** The sum of two lists of draws, or with `sign` −1 their difference. */
export function combined(draws: Iterable<Draws[number]>, others: Draws, sign: 1 | -1): Draws {
  const sum = new Map(draws);
  for (const [key, count] of others) sum.set(key, (sum.get(key) ?? 0) + sign * count);
  return [...sum].filter(([, count]) => count > 0);
}

export function withRoll(log: SavedLog, roll: Logged): SavedLog {
  const rolls = [...log.rolls, roll].sort((a, b) => a.time - b.time).slice(-MOST_ROLLS);
  return { version: 1, rolls, drawn: combined(log.drawn, roll.drew, 1) };
}

/** Takes a roll back, and returns what it drew to the pools. */
export function withoutRoll(log: SavedLog, time: number | undefined): SavedLog {
  const roll = log.rolls.find((each) => each.time === time);
  return {
    version: 1,
    rolls: log.rolls.filter((each) => each !== roll),
    drawn: combined(log.drawn, roll?.drew ?? [], -1),
  };
}

function isSound(saved: SavedLog | null): saved is SavedLog {
  const areDraws = (draws: Draws): boolean => draws.every(Array.isArray);
  return !!saved && areDraws(saved.drawn) && saved.rolls.every(({ time, drew }) => +new Date(time) && areDraws(drew));
}

/** Keeps a log in storage, where every tab sees it; or in memory, if storage is refused or a later Tallybook has it. */
export class LogStore {
  private readonly key: string;
  private log = EMPTY_LOG;
  private isApart = false;

  constructor(key: string) {
    this.key = key;
  }

  read(): SavedLog {
    try {
      const saved = JSON.parse(localStorage.getItem(this.key) ?? "null") as SavedLog | null;
      this.isApart ||= Number(saved?.version) > 1;
      if (!this.isApart) this.log = isSound(saved) ? saved : EMPTY_LOG;
    } catch {
      // It is refused or damaged.
    }
    return this.log;
  }

  write(log: SavedLog): void {
    this.log = log;
    try {
      if (!this.isApart) localStorage.setItem(this.key, JSON.stringify(log));
    } catch {
      this.isApart = true;
    }
  }
}
