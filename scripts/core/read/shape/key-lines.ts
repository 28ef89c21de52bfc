/** A line of a table's own keys above it, such as `die: d6`, settles how it is read. It is the same in every form. */

import { quoted } from "../../problems/phrases.ts";
import { type Problem, warning } from "../../problems/problem.ts";
import { isPlainYes, isYesOrNo, secrecyOf } from "../secrecy.ts";
import { type Cell, madeOf } from "./cells.ts";

export type KeyLines = Partial<Record<string, Cell>>;

/** Those that only say how to read the lines below; the others go on to the table. */
export const READING_KEYS: RegExp = /^(?:tallies|prose|header|totals|split|die|secret)$/;

const FLAGS = /^(?:prose|header|totals|split|deck|separate|modified)$/i;
/** Anyone's notes may say "Level: 3", so these count only in small letters. */
const WORDY = /^(?:id|title|level|note|heading|number|with|fit|subtable_of|secret_columns)$/;
const PAIR = /^[#>{\s]*["'“]?([\p{L}_-]{2,16}(?: [\p{L}]{2,6})?)["'”]? *(?:::?|=|：) *["'“]?(.*?)["'”]?\}?$/u;

export const isYes = (cell: Cell | undefined): boolean | undefined => cell && isPlainYes(cell.bare);

/** Other tools' words for secrecy, such as "Hidden: yes", are only keys at the top of a file. */
function keyOf(word: string, value: Cell, isAtTop: boolean, problems: Problem[]): [string, Cell] | undefined {
  const key = word.toLowerCase();
  if (WORDY.test(word) || key === "tallies") return value.bare ? [key, value] : undefined;
  if (key === "die") return /^\d*[dw][\d%]\S*(?: ?[-+] ?\S+)*$/i.test(value.bare) ? [key, value] : undefined;
  if (!isYesOrNo(value.bare)) {
    // "Secret: the mayor is a rat" is someone's note. Any one word may be "true" mistyped, or in another language.
    const isMeant =
      (word === "secret" && !value.bare.includes(" ")) || /^(?:t[rue]{2,3}|yes)\b(?! \p{L})/iu.test(value.bare);
    if (key !== "secret" || !isMeant) return undefined;
    const fact = `${quoted(value.bare)} is not "false", so this is kept secret.`;
    problems.push(warning(value.place, "near-secret", fact, 'Write "secret: true" or "secret: false".'));
    return [key, madeOf("true", [value])];
  }
  if (FLAGS.test(key)) return [key, madeOf(String(isYes(value)), [value])];
  const isSecret = isAtTop || /^s|secret/.test(key) ? secrecyOf(word, value.bare, value.place, problems) : undefined;
  return isSecret === undefined ? undefined : ["secret", madeOf(String(isSecret), [value])];
}

/** The keys of a line, or of a row's cells, if it says nothing else. */
export function keysIn(cells: readonly Cell[], isAtTop: boolean, problems: Problem[]): KeyLines | undefined {
  const [keys, slips]: [KeyLines, Problem[]] = [{}, []];
  for (const cell of cells) {
    if (cell.text.length > 200 || !/[:=：]|secret/i.test(cell.text)) return undefined;
    // "secret true" lacks only its colon; "Secret door" is an entry.
    const [, answer = ""] = /^(?:- )?secret\W{1,3}(\p{L}+)$/iu.exec(cell.bare) ?? [];
    for (const pair of (isYesOrNo(answer) ? `secret: ${answer}` : cell.bare).split(/[,;] ?(?=[a-z_]+: )/)) {
      const [, word, value = ""] = PAIR.exec(pair) ?? [];
      const [key, given] = (word && keyOf(word, madeOf(value, [cell]), isAtTop, slips)) || [];
      if (!key) return undefined;
      keys[key] = given;
    }
  }
  problems.push(...slips);
  return cells.length ? keys : undefined;
}
