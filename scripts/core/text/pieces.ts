import type { Dice } from "../dice/dice.ts";

/** A reference to a definition by its id. Every reference in a compiled project has this shape. */
export interface Link {
  link: string;
  /** The author's words for it, if any; else it shows as its title. */
  label?: string;
}

export type Style = "em" | "strong" | "s" | "a";

export interface DicePiece {
  dice: Dice;
  written: string;
  /** `1d3x [[gems]]`: so many separate rolls of the link that follows. */
  repeats?: true;
}

/** An author's text, parsed once. A string is plain words. */
export type Piece = string | Link | DicePiece | { code: string } | { open: Style; href?: string } | { close: Style };

export type Text = Piece[];

export function isLink(piece: Piece): piece is Link {
  return typeof piece !== "string" && "link" in piece;
}

export function isDice(piece: Piece | undefined): piece is DicePiece {
  return typeof piece === "object" && "dice" in piece;
}

export function isStyle(piece: Piece): boolean {
  return typeof piece !== "string" && ("open" in piece || "close" in piece);
}

/** The text without its styles. */
export function plain(text: Text, titleOf: (id: string) => string): string {
  let words = "";
  for (const piece of text) {
    if (typeof piece === "string") words += piece;
    else if ("link" in piece) words += piece.label ?? titleOf(piece.link);
    else if ("dice" in piece) words += piece.written;
    else if ("code" in piece) words += piece.code;
  }
  return words;
}

/** The link, if the text is a link and nothing else. */
export function soleLink(text: Text): Link | undefined {
  const shown = text.filter((piece) => (typeof piece === "string" ? piece.trim() : !isStyle(piece)));
  return shown.length === 1 && isLink(shown[0]!) ? shown[0] : undefined;
}

/** Every row of a book has these, and they hold only numbers and names. */
const LINKLESS = new Set(["ranges", "place", "count"]);

/** Every link anywhere inside a compiled value, in the order written. */
export function linksIn(value: unknown, found: Link[] = []): Link[] {
  if (typeof value !== "object" || value === null) return found;
  if ("link" in value && typeof value.link === "string") found.push(value as Link);
  else if (Array.isArray(value)) for (const each of value) linksIn(each, found);
  else
    for (const key in value) {
      const each: unknown = value[key as keyof object];
      if (typeof each === "object" && !LINKLESS.has(key)) linksIn(each, found);
    }
  return found;
}
