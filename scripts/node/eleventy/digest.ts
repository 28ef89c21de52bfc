import { createHash } from "node:crypto";

/** Core's `digestOf`, by Node's own code. A large site has tens of megabytes to go through. */
export function nativeDigest(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 16);
}
