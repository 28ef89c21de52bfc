import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import chardet from "chardet";
import { decodeUnicode } from "./unicode.ts";

/** The encoding of a file. chardet alone is slow on a long one, and names the wrong encoding for some short ones. */
export function encodingOf(bytes: Uint8Array): string {
  if (!/[\ufffd\0]/.test(decodeUnicode(bytes))) return bytes[0]! > 0xfd ? "UTF-16" : "UTF-8";
  const { name = "", confidence = 0 } = chardet.analyse(bytes)[0] ?? {};
  const least = /^UTF|^windows-125[1356]/.test(name) ? 15 : /^windows|8859/.test(name) ? 7000 / bytes.length + 20 : 50;
  return confidence >= least && !/^UTF-32|2022|ASCII|8859-1$/.test(name) ? name : "windows-1252";
}

/** The text of a file, in whichever encoding it was saved. */
export function decode(bytes: Uint8Array, encoding: string = encodingOf(bytes)): string {
  return legacyHookDecode(bytes, encoding);
}
