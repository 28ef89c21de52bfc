import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file in a format that is always Unicode, as YAML and JSON are. */
export function decodeUnicode(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, "utf-8");
}
