import { concatBytes } from "@noble/hashes/utils.js";
import { Unzip, UnzipInflate } from "fflate/browser";
import { LIMITS } from "../../problems/limits.ts";

/** Packed data can grow a thousandfold, so it is unpacked a little at a time. */
const STEP_BYTES = 4096;

/** The XML files of a zip by their paths; nothing if they pass the limit. Sizes that the zip declares are not trusted. */
export function unpack(bytes: Uint8Array): Map<string, string> | undefined {
  const chunks = new Map<string, Uint8Array[]>();
  let size = 0;
  const zip = new Unzip((entry) => {
    if (!/\.(?:xml|rels)$/.test(entry.name)) return;
    const parts: Uint8Array[] = [];
    chunks.set(entry.name.replaceAll("\\", "/"), parts);
    entry.ondata = (fault, data) => {
      if (fault) throw fault;
      size += data.length;
      parts.push(data);
    };
    entry.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    zip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
    if (size > LIMITS.unpackedBytes) return undefined;
  }
  return new Map([...chunks].map(([path, parts]) => [path, new TextDecoder().decode(concatBytes(...parts))]));
}
