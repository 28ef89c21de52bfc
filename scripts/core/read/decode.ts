import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import chardet from "chardet";
import { decodeUnicode } from "./unicode.ts";

/** What Windows and Excel save in each country, and how sure a guess must be: on a short file, weak ones win by luck. */
const SURE_ENOUGH: [RegExp, number][] = [
  [/^UTF-(?:8|16)/, 25],
  [/^(?:Shift_JIS|GB18030|Big5|EUC-KR)$/, 50],
  [/^windows-(?:125[1356]|874)$/, 15],
  [/^windows-125[047]$/, 50],
];

/** The encoding of a file. Only one that is not valid Unicode is guessed at. */
export function encodingOf(bytes: Uint8Array, asUnicode: string = decodeUnicode(bytes)): string {
  if (!/[\ufffd\0]/.test(asUnicode)) return bytes[0]! > 0xfd ? "UTF-16" : "UTF-8";
  const [best] = chardet.analyse(bytes);
  return SURE_ENOUGH.some(([names, least]) => names.test(best?.name ?? "") && best!.confidence >= least)
    ? best!.name
    : "windows-1252";
}

/** The text of a file, in whichever encoding it was saved. */
export function decode(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}
