import { capitalised, slug } from "../text/slug.ts";
import { looksPlural, pluralsOf } from "./plurals.ts";
import type { StatBlock } from "./stat-block.ts";

export interface Found {
  block: StatBlock;
  /** The name that was looked for, as it is for just one. */
  one?: string;
}

/** A name that a creature goes by, and whether it was made plural to get the slug that it is filed under. */
interface Filing {
  block: StatBlock;
  name: string;
  isPlural: boolean;
}

const CLOSING_BRACKETS = /^(.*\S)\s*[([]([^()[\]]+)[)\]][.\s]*$/s;

/** A list files "giant rat" under "Rat, Giant" or "Rat (Giant)". */
function turnedRound(name: string): string[] {
  const [, noun, adjective] = CLOSING_BRACKETS.exec(name) ?? /^([^,]+),([^,]+)$/.exec(name) ?? [];
  return noun ? [`${adjective!.trim()} ${noun}`] : [];
}

/** Other names that a stat block's own name holds: "Succubus/Incubus", "Werewolf, Hybrid Form". */
function otherNames({ name, srd }: StatBlock): string[] {
  const form = /^(.*), (?:Hybrid|Vampire) Form$/.exec(name);
  if (form) return [form[1]!];
  // Other brackets describe: "Rat (Giant)" is no name for a rat.
  if (srd && name === "Deep Gnome (Svirfneblin)") return CLOSING_BRACKETS.exec(name)!.slice(1);
  return name.includes("/") ? name.split("/") : turnedRound(name);
}

/** Finds the creatures of one list by name, in any case, singular or plural, and never by likeness. */
export class CreatureList {
  private readonly filed = new Map<string, Filing>();
  /** A sheet may list "Wolves"; the SRD never does. */
  private readonly mayListSeveral: boolean;

  constructor(blocks: readonly StatBlock[]) {
    this.mayListSeveral = blocks.some(({ srd }) => !srd);
    const own = blocks.map((block) => ({ block, name: block.name }));
    const others = blocks.flatMap((block) => otherNames(block).map((name) => ({ block, name })));
    const file = (form: string, filing: Filing): unknown => this.filed.has(form) || this.filed.set(form, filing);
    for (const names of [own, others]) {
      for (const each of names) file(slug(each.name), { ...each, isPlural: false });
      for (const each of names)
        for (const form of [slug(each.block.plural ?? ""), ...pluralsOf(each.name)])
          file(form, { ...each, isPlural: true });
    }
    this.filed.delete("");
  }

  find(name: string): Found | undefined {
    const { block, name: singular, isPlural } = this.filed.get(slug(name)) ?? {};
    if (block) return { block, one: isPlural ? casedLike(name, singular!) : looksPlural(name) ? undefined : name };
    if (!this.mayListSeveral) return undefined;
    const listed = pluralsOf(name).map((form) => this.filed.get(form));
    const several = listed.find((filing) => filing && !filing.isPlural);
    return several && { block: several.block, one: name };
  }
}

/** The same words in the author's manner: in lower case, with one capital, or as the bestiary has them. */
function casedLike(written: string, name: string): string {
  const lower = written.toLowerCase();
  if (written === lower) return name.toLowerCase();
  return written === capitalised(lower) ? capitalised(name.toLowerCase()) : name;
}

/**
 * The creature that an entry's name means, from the first list that has it. It is the whole name, or the name in its
 * closing brackets, or the name before them: "Old Tuppence (troll)", "goblins (asleep)".
 */
export function findCreature(name: string, lists: readonly CreatureList[]): Found | undefined {
  const exactly = (words: string): Found | undefined => {
    for (const list of lists) {
      const found = list.find(words);
      if (found) return found;
    }
    return undefined;
  };
  const unnamed = (found: Found | undefined): Found | undefined => found && { block: found.block };
  const named = (words: string): Found | undefined => {
    const bare = words.replace(/^(an?|the)\s+/i, "");
    return exactly(words) ?? unnamed(bare === words ? undefined : exactly(bare));
  };
  const whole = named(name) ?? unnamed(turnedRound(name).map(exactly)[0]);
  const [, outer, inner] = CLOSING_BRACKETS.exec(name) ?? [];
  if (whole || !outer) return whole;
  const meant = unnamed(named(inner!));
  const described = named(outer);
  const one = described?.one && described.one + name.slice(outer.length);
  const block = (meant ?? described)?.block;
  return block && { block, one };
}
