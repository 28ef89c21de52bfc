import type { Dice } from "../../dice/dice.ts";
import { parseDice } from "../../dice/notation.ts";
import { slug } from "../../text/slug.ts";
import type { Cell, Row } from "./cells.ts";

/** What a header may say that its column holds: an entry's key by its own name, or one of the kinds below. */
const KEYS = "role treasure special pool again icon roams active lair with distinct".split(" ");
const WORDS = {
  name: `name encounter monster creature result outcome entry event item text enemy foe beast npc begegnung ergebnis rencontre
    resultat nom encuentro resultado nombre monstruo encontro monstro nome incontro risultato`,
  number: "number no num count qty quantity amount number-appearing no-appearing appearing na how-many anzahl",
  cr: "cr challenge challenge-rating",
  source: "source book page reference ref",
  note: "note comment remark",
  one: "one singular",
  rarity: "rarity commonness seltenheit rarete rareza raridade",
  tallies: `tallies tally weight weighting chance probability prob odds frequency freq likelihood percent percentage
    gewicht gewichtung haufigkeit wahrscheinlichkeit poids probabilite peso probabilidad probabilidade`,
  roll: `roll range die dice die-roll dice-roll roll-range roll-result die-result dice-result dice-range rolled wurf
    wurfel jet de tirada dado rolagem tiro rzut бросок`,
  time: "day night daytime nighttime night-time dawn dusk tag nacht jour nuit dia noche noite",
  bound: "min max minimum maximum from to low high start end lower upper floor ceiling",
  group: "table table-name terrain region area location biome environment habitat zone",
  detail: "description desc effect detail type",
};

const MEANINGS = new Map(KEYS.map((key) => [key, key]));
for (const [meaning, words] of Object.entries(WORDS))
  for (const word of words.split(/\s+/)) MEANINGS.set(word, meaning);

/** Headers over numbers that rise like rolls but are looked up, never rolled. */
const MEASURE_WORDS = `level lvl nivel niveau stufe livello cr challenge hd hp ac dc xp score modifier mod bonus penalty rank
  tier age year month week hour round turn step phase stage size cost price value gp speed distance damage room hex page
  chapter version session episode degree point slot strength dexterity constitution intelligence wisdom charisma str dex
  con int wis cha player character success length height`;
const MEASURE = new RegExp(`(?:^|-)(?:${MEASURE_WORDS.replace(/\s+/g, "|")})(?:e?s)?(?:-|$)`);

/** "Weight (lb)" is in pounds, not tallies. */
const UNIT =
  /(?:^|[([/ ])(?:lbs?|pounds?|kgs?|kilos?|g|grams?|oz|stones?|st|cn|coins?|slots?|tons?|bulk|ft|feet|k?m|miles?|[cegps]p|wt)\b/i;

export function meaningOf(header: Pick<Cell, "bare" | "span"> | undefined): string | undefined {
  if (!header?.bare || header.span || header.bare.length > 40) return undefined;
  if (/^#$|^\(?%\)?$/.test(header.bare)) return header.bare === "#" ? "number" : "tallies";
  const words = header.bare.replace(/\(.*\)|\[.*\]/, "").replace(/(?<=[a-z])(?=Name$)/, " ");
  const word = /^[a-z ]*$/i.test(words) ? words.trim().toLowerCase().replaceAll(" ", "-") : slug(words);
  const known = MEANINGS.get(word) ?? MEANINGS.get(word.replace(/s$/, ""));
  if (known) return known === "tallies" && UNIT.test(header.bare) ? "detail" : known;
  return /^(?:encounter|monster|creature|item)-name$/.test(word) ? "name" : undefined;
}

/** "Level 3" heads the rolls for that level; "Level" heads the levels. */
export function isMeasure(header: Cell | undefined): boolean {
  return !!header && !/\d/.test(header.bare) && (MEASURE.test(slug(header.bare)) || UNIT.test(header.bare));
}

/** Does the header say that its column is rolled? */
export function namesRoll(header: Cell | undefined): boolean {
  if (!header || header.bare.length > 60) return false;
  const isSaid = /\b(?:roll|dice|die$)\b/i.test(header.bare.replace(/hit di\w+/i, ""));
  return isSaid || meaningOf(header) === "roll" || dieIn(header.bare) !== undefined;
}

/** Words that only a header would have, and no number. */
export function looksLikeHeader(row: Row): boolean {
  const mayBeEntry = /^(?:one|treasure|special|pool|again|lair|time|bound|source|with|distinct)$/;
  return !row.some((cell) => cell.span) && row.some((cell) => !mayBeEntry.test(meaningOf(cell) ?? "one"));
}

/** A word like these, alone, is a title. */
export const TOPIC: RegExp =
  /^(?:weather|loot|(?:omen|rumou?r|trinket|quirk|trait|mood|hazard|complication|motive|colou?r|animal|occupation)s?|(?:smell|sound|sight|hook|job|name|sign)s)$/i;

const TALLY_WORD = /\b(?:tall(?:y|ies)|weight|chance|frequency)\b|%/i;

/** "Weight", or "Night weight". */
export function isTallyHeader(header: Cell | undefined): boolean {
  if (meaningOf(header) === "tallies" || /^tallies\b|\btallies\)?$/i.test(header?.bare ?? "")) return true;
  return TALLY_WORD.test(header?.bare ?? "") && meaningOf({ bare: tallyColumnName(header!) }) === "time";
}

/** "Tallies (night)" is the column "night". */
export function tallyColumnName({ bare }: Cell): string {
  return bare.replace(new RegExp(`${TALLY_WORD.source}|[():_]`, "gi"), " ").trim() || bare;
}

const PLURAL = /[^su'’]s$|\b(?:armou?r|gear|loot|food|treasure|weather|equipment|clothing|people)$/i;
export const isPlural = ({ bare }: Cell): boolean => PLURAL.test(bare);

/** Lists under these headings are steps or contents. */
export const STEPS =
  /\b(?:steps?|overview|procedures?|process|cycle|s[eé][qc]u[eê]n\w+|order|phases?|turns?|rounds?|how|instructions?|contents|index|summary|set-?up|install\w*|usage|using|rules?|principles?|creat(?:e|ing|ion)|checklist|notes?|references?|sources?|credits|to-?do|getting|contributing|key|rooms|areas|c[oó]mo|pass?os|passi|tapes|schritte|ablauf)\b/i;

/** Lists under these words are more often rolled than read. */
export const RANDOM = /\b(?:random|tables?|rumou?rs?|encounters?|events?|hooks?|loot|trinkets?|complications?)\b/i;

// The letter for "die" in German, Polish, Swedish, Finnish and Russian.
const DIE = String.raw`\d{0,2}[dwktnкд](?:%|\d{1,4})(?:k[hl]\d?)?`;
const SUM = String.raw`${DIE}(?:(?: ?[*×x] ?10+)? ?\+ ?${DIE}){0,3}(?: ?\+ ?\d{1,3}\b|[-−]\d{1,3}\b| [-−] \d{1,3}$)?`;
const DIE_IN_WORDS = new RegExp(String.raw`(?<![\p{L}\d])${SUM}s?(?![\p{L}\d])`, "giu");

/** Every die that these words name, as "Roll 1d20" and "dice: d%" do. */
export function diceIn(words: string): Dice[] {
  if (!/\p{L}[\d%]|percentile/iu.test(words)) return [];
  const whole = words.length < 60 && parseDice(words.replace(/^dice:/i, ""));
  if (whole && whole.terms.length) return [whole];
  const written = words.replace(/\bpercentile\b/gi, "d%").match(DIE_IN_WORDS) ?? [];
  return [...written].flatMap((die) => parseDice(die.replace(/[ktnкд](?=[\d%])/gi, "d").replace(/s$/i, "")) ?? []);
}

export const dieIn = (words: string): Dice | undefined => diceIn(words)[0];

/** The words without their die: "Day (d20)" is "Day", and "d100 Rumours" is "Rumours". */
export function withoutDie(words: string): string {
  if (!/[^a-z ]/i.test(words)) return words;
  return words
    .replace(/\(([^()]{1,30})\)/g, (aside, inside: string) => (dieIn(inside) ? "" : aside))
    .replace(DIE_IN_WORDS, "")
    .replace(/[[(]\s*[\])]|^\s*dice:|[-–—:,] roll(?: an?)? $/gi, "")
    .replace(/^[\s:,\p{Pd}]+|[\s:,\p{Pd}]{1,9}$/gu, "")
    .replace(/ +/g, " ");
}
