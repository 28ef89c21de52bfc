type Tally = ReadonlyMap<string, number>;

const NONE: Tally = new Map();

function withCount(tally: Tally, key: string, count: number): Tally {
  const others = [...tally].filter(([other]) => other !== key);
  return new Map(count ? [...others, [key, count] as const].sort(([a], [b]) => (a < b ? -1 : 1)) : others);
}

/** What the earlier parts of a roll have drawn from pools and decks, and given where no entry may come twice. */
export class Memory {
  readonly drawn: Tally;
  readonly given: Tally;
  /** The same for memories that are alike; empty for a blank one. */
  readonly key: string;

  constructor(drawn: Tally, given: Tally) {
    this.drawn = drawn;
    this.given = given;
    this.key = drawn.size + given.size ? `${[...drawn].join()}|${[...given].join()}` : "";
  }

  withDrawn(key: string, count: number): Memory {
    return new Memory(withCount(this.drawn, key, count), this.given);
  }

  withGiven(key: string, count: number): Memory {
    return new Memory(this.drawn, withCount(this.given, key, count));
  }

  /** The halves named from this one, and the rest from another. */
  over(other: Memory, ownDrawn: boolean, ownGiven: boolean): Memory {
    const [drawn, given] = [(ownDrawn ? this : other).drawn, (ownGiven ? this : other).given];
    return [this, other].find((each) => each.drawn === drawn && each.given === given) ?? new Memory(drawn, given);
  }

  only(drawn: boolean, given: boolean): Memory {
    return this.over(BLANK, drawn, given);
  }
}

export const BLANK: Memory = new Memory(NONE, NONE);
