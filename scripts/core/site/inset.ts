// A definition set into another site's page. It lives in a shadow root, so neither's styles reach the other.
import { type Book, placedIn } from "../book/book.ts";
import type { Definition } from "../procedures/kinds.ts";
import { slug } from "../text/slug.ts";
import { pageOf } from "./parcels.ts";
import type { OutputFiles } from "./options.ts";

const FONT_FACE = /@font-face\s*{[^}]*}/g;
const PX_IN_A_REM = 16;

/**
 * The site's stylesheet for a shadow root, which has no `<html>` or `<body>`, and whose `rem` is the host's. Faces can
 * be declared only outside it.
 */
export function insetStyles(siteCss: string): OutputFiles {
  const inset = siteCss
    .replace(FONT_FACE, "")
    .replaceAll(":root", "[data-root]")
    .replace(/(?<=[\s,(])body(?=[\s,.:{)])/g, ".inset-body")
    .replace(/([\d.]+)rem\b/g, (_, rems: string) => `${Number(rems) * PX_IN_A_REM}px`);
  const faces = siteCss.match(FONT_FACE)?.join("\n") ?? "";
  return new Map([
    ["assets/inset.css", inset],
    ["assets/faces.css", faces],
  ]);
}

/** The definition that a post asks for. Of one that is secret, this edition knows no more than of a misspelt one. */
export function definitionCalled(name: string, book: Book): Definition | undefined {
  const all = placedIn(book);
  const id = pageOf(slug(name), book.hosts);
  return all.find((each) => each.id === id) ?? all.find(({ title }) => slug(title) === id);
}
