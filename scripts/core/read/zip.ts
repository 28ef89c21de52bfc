import { concatBytes } from "@noble/hashes/utils.js";
import { Unzip, UnzipInflate } from "fflate/browser";

/** Packed data can grow a thousandfold, so it is unpacked a little at a time. */
const STEP_BYTES = 4096;

/** The files by their paths; nothing if they pass the limit. */
type Unzipped = Map<string, Uint8Array> | undefined;

/** Sizes that the zip declares are not trusted. */
export function unzipWithin(bytes: Uint8Array, mostBytes: number, isWanted: (path: string) => boolean): Unzipped {
  const chunks = new Map<string, Uint8Array[]>();
  let size = 0;
  const zip = new Unzip((entry) => {
    const [path, parts] = [entry.name.replaceAll("\\", "/"), [] as Uint8Array[]];
    if (path.endsWith("/") || !isWanted(path)) return;
    chunks.set(path, parts);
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
    if (size > mostBytes) return undefined;
  }
  return new Map([...chunks].map(([path, parts]) => [path, concatBytes(...parts)]));
}
