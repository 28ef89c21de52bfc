import type { Secret } from "../../core/book/secret-list.ts";
import type { Project } from "../../core/compile/project.ts";
import { readInside } from "../../core/files/inputs.ts";
import { commentsIn } from "../../core/text/markdown-comments.ts";
import { hashOf } from "./manifest.ts";

/**
 * Changes whenever something may have been taken out of the public edition; empty if nothing is. It stands for each
 * file that has a secret or a hidden row in it, and for every comment.
 */
export function fingerprintOfHidden(
  { files, sheets, chapters, problems }: Project,
  secrets: readonly Secret[],
): string {
  const bytesOf = (file: string): Buffer => Buffer.from(readInside(files, file, []) ?? []);
  const places = [...secrets.map(({ place }) => place), ...problems.filter(({ code }) => code.startsWith("hidden"))];
  const holders = [...new Set(places.map(({ file }) => file))].map((file) => hashOf(bytesOf(file)));
  const comments = [...sheets, ...chapters].flatMap(({ file }) => {
    const text = /\.(xlsx|docx)$/i.test(file) ? "" : bytesOf(file).toString("latin1");
    return commentsIn(text).map(({ from, to }) => text.slice(from, to));
  });
  const hidden = [...secrets.map(({ what }) => what), ...holders, ...comments];
  return hidden.length ? hashOf(JSON.stringify(hidden)) : "";
}
