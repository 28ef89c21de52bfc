import type { Book } from "../../core/book/book.ts";

export type EditionName = Book["edition"];

/**
 * The edition that a path is in, and the path within it. Each is whole under its own name. At the top are the public
 * site, as it would be published, and the GM's own printed pages.
 */
export function editionAt(path: string): { edition: EditionName; within: string; isChosen: boolean } {
  const [, chosen, within = ""] = /^(?:(public|gm)\/)?(.*)/s.exec(path)!;
  const isPrinted = /^(print|assets\/media)\//.test(within);
  return { edition: (chosen as EditionName) ?? (isPrinted ? "gm" : "public"), within, isChosen: Boolean(chosen) };
}
