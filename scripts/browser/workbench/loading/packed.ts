import { fromBase64 } from "@exodus/bytes/base64.js";

/** The files in one of the chunks of data that the command writes. */
export async function packedFiles(name: string): Promise<Map<string, Uint8Array>> {
  const { default: files } = (await tallybookLoad(`${name}.js`)) as { default: [string, string | [string]][] };
  const encoder = new TextEncoder();
  return new Map(
    files.map(([path, held]) => [path, typeof held === "string" ? encoder.encode(held) : fromBase64(held[0])]),
  );
}
