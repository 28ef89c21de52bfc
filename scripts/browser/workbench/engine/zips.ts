import { zipSync } from "fflate/browser";
import { Refusal } from "../../../core/problems/refusal.ts";
import { unzipWithin } from "../../../core/read/zip.ts";
import { isWanted, MOST_BOOK_BYTES, tooLarge } from "../book/arrange.ts";
import { held } from "./draft.ts";

const IS_PACKED = /\.(woff2?|png|jpe?g|gif|webp|xlsx|docx)$/i;

export function zipOf(files: Iterable<readonly [string, string | Uint8Array]>): Blob {
  const encoder = new TextEncoder();
  const entries = [...files].map(([path, content]) => [
    path,
    [typeof content === "string" ? encoder.encode(content) : content, { level: IS_PACKED.test(path) ? 0 : 4 }],
  ]);
  return new Blob([zipSync(Object.fromEntries(entries)) as BlobPart], { type: "application/zip" });
}

export async function projectZip(): Promise<Blob> {
  return zipOf(held);
}

export async function unzipped(name: string, bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
  let files: Map<string, Uint8Array> | undefined;
  try {
    files = unzipWithin(bytes, MOST_BOOK_BYTES, isWanted);
  } catch {
    throw new Refusal(`"${name}" is damaged, or is not a zip.`, "Download it or zip it again.");
  }
  if (!files) throw tooLarge(`"${name}"`);
  if (!files.size) throw new Refusal(`"${name}" holds no files, or is not a zip.`, "Download it or zip it again.");
  return files;
}
