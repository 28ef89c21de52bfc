import type { Answer } from "./ambiguity.ts";
import { decode } from "./decode.ts";

/** The files that take the place of `file` once an answer's key line is in it. */
export async function settle(
  file: string,
  bytes: Uint8Array,
  { keyLine, above }: Answer,
): Promise<Map<string, string>> {
  const lines = decode(bytes).split(/\r\n?|\n/);
  return new Map([[file, lines.toSpliced(above.line - 1, 0, keyLine).join("\n")]]);
}
