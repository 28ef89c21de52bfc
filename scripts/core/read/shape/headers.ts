import type { Dice } from "../../dice/dice.ts";
import { parseDice } from "../../dice/notation.ts";
import { slug } from "../../text/slug.ts";
import type { Cell, Row } from "./cells.ts";

/** What a header says that its column holds: an entry's key, or one of the kinds that follow them here. */
export type Meaning = keyof typeof WORDS;

const WORDS = {
  name: `name encounter monster creature result outcome entry event item text enemy foe beast npc begegnung ergebnis rencontre
    resultat nom encuentro resultado nombre monstruo encontro monstro nome incontro risultato`,
  number: "number no num count qty quantity amount number-appearing no-appearing appearing na how-many anzahl",
  cr: "cr challenge challenge-rating",
  source: "source book page reference ref",
  role: "role",
  note: "note comment remark",
  one: "one singular",
  treasure: "treasure",
  special: "special",
  pool: "pool",
  again: "again",
  icon: "icon",
  roams: "roams",
  active: "active",
  lair: "lair",
  with: "with",
  distinct: "distinct",
  rarity: "rarity commonness seltenheit rarete rareza raridade",
  tallies: `tallies tally weight weighting chance probability prob odds frequency freq likelihood percent percentage
    gewicht gewichtung haufigkeit wahrscheinlichkeit poids probabilite peso probabilidad probabilidade`,
  roll: `roll range die dice die-roll dice-roll roll-range roll-result die-result dice-result dice-range rolled wurf
    wurfel jet de tirada dado rolagem tiro rzut бросок`,
  time: "day night daytime nighttime night-time dawn dusk tag nacht jour nuit dia noche noite",
  bound: "min max minimum maximum from to low high start end lower upper floor ceiling",
  group: "table table-name terrain region area location biome environment habitat zone",
  detail: "description effect detail type",
} as const;

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning as Meaning])),
);

/** Headers over numbers that rise like rolls but are looked up, never rolled. */
const MEASURES = new Set(
  `level lvl nivel niveau stufe livello cr challenge hd hp ac dc xp score modifier mod bonus penalty rank tier age year
  month week hour round turn step phase stage size cost price value gp speed distance damage room hex page chapter
  version session episode degree point slot strength dexterity constitution intelligence wisdom charisma str dex con int
  wis cha player character success successe length height`.split(/\s+/),
);

/** "Weight (lb)" is in pounds, not tallies. */
const UNIT =
  /(?:^|[([/ ])(?:lbs?|pounds?|kgs?|kilos?|g|grams?|oz|stones?|st|cn|coins?|slots?|tons?|bulk|ft|feet|k?m|miles?|[cegps]p|wt)\b/i;

export function meaningOf(header: Cell | undefined): Meaning | undefined {
  if (!header?.bare || header.span || header.bare.length > 40) return undefined;
  if (header.bare === "#") return "number";
  const words = header.bare.replace(/\(.*\)|\[.*\]/, "").replace(/(?<=[a-z])(?=Name$)/, " ");
  const word = /^[a-z ]*$/i.test(words) ? words.trim().toLowerCase().replaceAll(" ", "-") : slug(words);
  const known = MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, ""));
  if (known) return known === "tallies" && UNIT.test(header.bare) ? "detail" : known;
  if (/^\(?%\)?$/.test(header.bare)) return "tallies";
  return /^(?:encounter|monster|creature|item)-name$/.test(word) ? "name" : undefined;
}

export function isMeasure(header: Cell | undefined): boolean {
  // "Level 3" heads the rolls for that level; "Level" heads the levels.
  const words = header && !/\d/.test(header.bare) ? slug(header.bare).split("-") : [];
  return words.some((word) => MEASURES.has(word) || MEASURES.has(word.replace(/s$/, "")) || UNIT.test(header!.bare));
}

/** Does the header say that its column is rolled? */
export function namesRoll(header: Cell | undefined): boolean {
  if (!header || header.bare.length > 60) return false;
  const isSaid = /\b(?:roll|dice|die$)\b/i.test(header.bare.replace(/hit di\w+/i, ""));
  return isSaid || meaningOf(header) === "roll" || dieIn(header.bare) !== undefined;
}

/** Words that only a header would have, and no number. */
export function looksLikeHeader(row: Row): boolean {
  return !row.some((cell) => cell.span) && row.some((cell) => !RARE_HEADERS.test(meaningOf(cell) ?? "one"));
}

export const TOPIC: RegExp =
  /^(?:weather|loot|(?:omen|rumou?r|trinket|quirk|trait|mood|hazard|complication|motive|colou?r|animal|occupation)s?|(?:smell|sound|sight|hook|job|name|sign)s)$/i;

/** "Forest Encounters" at the top of a plain list is its title, not its first entry. */
export function looksLikeTitle({ bare }: Cell): boolean {
  return /^\p{Lu}.{0,50} (?:[Ee]ncounters|[Nn]ames|Table|List|Events|Rumou?rs)$|^### /u.test(bare) || TOPIC.test(bare);
}

/** These words are as likely to be an entry. */
const RARE_HEADERS = /^(?:one|treasure|special|pool|again|lair|time|bound|source|with|distinct)$/;

const TALLY_WORD = /\b(?:tall(?:y|ies)|weight|chance|frequency)\b|%/i;

/** "Weight", or "Night weight". */
export function isTallyHeader(header: Cell | undefined): boolean {
  if (!header) return false;
  if (meaningOf(header) === "tallies" || /^tallies\b|\btallies\)?$/i.test(header.bare)) return true;
  return TALLY_WORD.test(header.bare) && meaningOf({ ...header, bare: tallyColumnName(header) }) === "time";
}

/** "Tallies (night)" is the column "night". */
export function tallyColumnName({ bare }: Cell): string {
  const words = bare.replace(TALLY_WORD, "").replace(/[():_]/g, " ");
  return words.trim() || bare;
}

export function isPlural({ bare }: Cell): boolean {
  return /[^su'’]s$|\b(?:armou?r|gear|loot|food|treasure|weather|equipment|clothing|people)$/i.test(bare);
}

/** Lists under these headings are steps or contents. */
export const STEPS =
  /\b(?:steps?|overview|procedures?|process|cycle|sequence|order|phases?|turns?|rounds?|how|instructions?|contents|index|summary|set-?up|install\w*|usage|using|rules?|principles?|creat(?:e|ing|ion)|checklist|notes?|references?|sources?|credits|to-?do|getting|contributing|key|rooms|areas|c[oó]mo|pass?os|schritte|ablauf)\b/i;

/** Lists under these words are more often rolled than read. */
export const RANDOM = /\b(?:random|tables?|rumou?rs?|encounters?|events?|hooks?|loot|trinkets?|complications?)\b/i;

// The letter for "die" in German, Polish, Swedish, Finnish and Russian.
const DIE = String.raw`\d{0,2}[dwktnкд](?:%|\d{1,4})(?:k[hl]\d?)?`;
const DIE_IN_WORDS = new RegExp(
  String.raw`(?<![\p{L}\d])${DIE}(?:(?: ?[*×x] ?10+)? ?\+ ?${DIE}){0,3}(?: ?\+ ?\d{1,3}\b|[-−]\d{1,3}\b| [-−] \d{1,3}$)?s?(?![\p{L}\d])`,
  "giu",
);

/** Every die that these words name, as "Roll 1d20" and "dice: d%" do. */
export function diceIn(words: string): Dice[] {
  if (!/\p{L}[\d%]|percentile/iu.test(words)) return [];
  const whole = words.length < 60 && parseDice(words.replace(/^dice:/i, ""));
  if (whole && whole.terms.length) return [whole];
  return [...words.replace(/\bpercentile\b/gi, "d%").matchAll(DIE_IN_WORDS)].flatMap(
    ([written]) => parseDice(written.replace(/[ktnкд](?=[\d%])/gi, "d").replace(/s$/i, "")) ?? [],
  );
}

export function dieIn(words: string): Dice | undefined {
  return diceIn(words)[0];
}

/** The words without their die: "Day (d20)" is "Day", and "d100 Rumours" is "Rumours". */
export function withoutDie(words: string): string {
  if (!/[^a-z ]/i.test(words)) return words;
  return words
    .replace(/\(([^()]{1,30})\)/g, (aside, inside: string) => (dieIn(inside) ? "" : aside))
    .replace(DIE_IN_WORDS, "")
    .replace(/\(\s*\)|^\s*dice:/gi, "")
    .replace(/^[\s:,\p{Pd}]+|[\s:,\p{Pd}]{1,9}$/gu, "")
    .replace(/ +/g, " ");
}
