import { distance } from "fastest-levenshtein";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem, startOf } from "../problems/problem.ts";

// Spreadsheets write TRUE and FALSE in their own language.
const YES =
  /^(true|yes|on|y|1|x|[✓✔☑✅]\ufe0f?|wahr|vrai|verdader[oa]|verdadeiro|vero|waar|prawda|sann?t|истина|ja|oui|s[iíì]m?)$/i;
const NO = /^(false|no|off|n|0|falsch|faux|falso|onwaar|fałsz|ложь|nein|non|não)$/i;

/** What other tools write to keep a note off the web, and to put it there. */
const HIDES = /^(private|hidden|draft|(gm|dm)(only)?|(is|top|gm|dm)secret)$/;
const SHOWS = /^((dg)?publish(ed)?|public|shared?)$/;

const bare = (text: string): string => text.replace(/\s#.*|^[\s"'“”‘’*_`[]+|[\s"'“”‘’*_`.,;!\]]+$/g, "");

export const isPlainYes = (value: string): boolean => YES.test(bare(value));

/** Whether a value is a plain yes or no, and not someone's sentence. */
export const isYesOrNo = (value: string): boolean => isPlainYes(value) || NO.test(bare(value));

/** Whether a title or a note has the key among its other words, as "Fen secret: true" does. */
export function mentionsSecret(words: string): boolean {
  return isPlainYes(/\b(?:[Ss]ecret|SECRET)\W{1,4}(\p{L}{3,})(?! ?\p{Ll})/u.exec(words)?.[1] ?? "");
}

/** Whether a block's class or a callout's type, such as "secret", "gm" or a slip for one, keeps it secret. */
export function namesSecret(names: string, place: Place = startOf(""), slips: Problem[] = []): boolean {
  const isSecret = (word: string): unknown => secrecyOf(word, "true", place, slips);
  return /(?<![a-z])(?:secrets?|geheim|segreto|secreto)(?![a-z])/i.test(names) || names.split(/[\s,|]+/).some(isSecret);
}

/** One slip away; or two, for a key that is given a yes or a no, since a `sect` with a name is no slip. */
function isNearSecret(word: string, isFlag: boolean): boolean {
  const isSwap = [...word].sort().join("") === "ceerst";
  const edits = distance(word, "secret");
  return edits === 1 || (edits === 2 && (isSwap || (isFlag && word.startsWith("s"))));
}

/**
 * Whether a key and its value, in any form of file, keep something secret; nothing if they say nothing of it. Anything
 * but a plain no is a yes. A slip in the key is an error, and a yes too, so that not even a draft publishes it.
 */
export function secrecyOf(key: string, value: string, place: Place, problems: Problem[]): boolean | undefined {
  const [word, answer] = [key.toLowerCase().replace(/[^\p{L}]/gu, ""), bare(value)];
  if (word === "secret") return !NO.test(answer);
  if (HIDES.test(word)) return YES.test(answer) || undefined;
  if (SHOWS.test(word)) return NO.test(answer) || undefined;
  if (!isNearSecret(word, isYesOrNo(answer))) return undefined;
  const fix = 'To keep this from the players, write "secret: true". Otherwise give the key another name.';
  problems.push(error(place, "near-secret", `${quoted(bare(key))} is nearly "secret", but not quite.`, fix));
  return true;
}
