import type { Book } from "../book/book.ts";
import { tokensIn } from "../compile/prose-secrets.ts";
import type { Passage } from "../compile/prose.ts";
import { browserScript, stockBytes, stockNames, stockText } from "../files/stock.ts";
import { hooksOf } from "../procedures/hooks.ts";
import type { Asset } from "../project/assets.ts";
import { panelsOf } from "./panels.ts";

const inFolder = (folder: string, names: string): string[] => names.split(" ").map((name) => `${folder}/${name}.css`);
const SHARED_STYLES = inFolder("shared", "base definitions bestiary prose procedures chart map-art map");
const STYLES = {
  site: [
    ...SHARED_STYLES,
    ...inFolder("site", "base buttons frame notices pages definitions form dock results encounter log screen map"),
    "shared/prose-site.css",
  ],
  print: [...SHARED_STYLES, ...inFolder("print", "pages view blocks prose matter cover finished panels map editions")],
};

/** The project's stylesheets, except those named for the other medium, such as `print.css` or `print/mine.css` on the site. */
function ownStyleNames({ layouts: { styles } }: Book, medium: keyof typeof STYLES): string[] {
  return [...styles.keys()].filter((name) => (/^(site|print)[./]/.exec(name)?.[1] ?? medium) === medium);
}

export function ownStyles(book: Book, medium: keyof typeof STYLES): string[] {
  return ownStyleNames(book, medium).map((name) => book.layouts.styles.get(name)!);
}

/** Our stylesheets, or the project's of the same names; then its others. Ours are in layers, so the project's rules win. */
function stylesheet(book: Book, medium: keyof typeof STYLES): string {
  const names = new Set([...STYLES[medium], ...ownStyleNames(book, medium)]);
  const sheets = [...names].map((name) => book.layouts.styles.get(name) ?? stockText(book.stock, `layouts/${name}`));
  return ["@layer base, definitions, medium;", ...sheets].join("\n");
}

/** The author's pictures and fonts that this edition shows, and no others. */
export function mediaOf(book: Book): Asset[] {
  const { chapters, settings, definitions, pictures, layouts } = book;
  const blocks = [...chapters, ...(settings.screen?.panels ? panelsOf(book) : [])].flatMap(
    ({ blocks }): object[] => blocks,
  );
  const passages = [
    ...blocks.filter((block): block is Passage => "tokens" in block),
    ...settings.credits,
    ...settings.licence,
  ];
  const images = passages.flatMap(({ tokens }) => tokensIn(tokens)).filter(({ type }) => type === "image");
  const icons = pictures.size ? [...definitions.values()].flatMap((each) => hooksOf(each).icons(each)) : [];
  return [
    settings.cover,
    settings.front,
    settings.back,
    ...images.map(({ meta }) => meta as Asset | undefined),
    ...icons.map(({ icon }) => pictures.get(icon ?? "")),
    ...layouts.assets,
  ].filter((asset) => asset !== undefined);
}

/** Everything under `assets/` that the site and the printed documents share. */
export function assetFiles(book: Book): Map<string, string | Uint8Array> {
  const files = new Map<string, string | Uint8Array>();
  for (const medium of ["site", "print"] as const) files.set(`assets/${medium}.css`, stylesheet(book, medium));
  for (const font of stockNames(book.stock, "lib/fonts"))
    files.set(`assets/fonts/${font}`, stockBytes(book.stock, `lib/fonts/${font}`)!);
  for (const { url, bytes } of mediaOf(book)) if (bytes) files.set(`assets/${url}`, bytes);
  return files.set("assets/paginator.js", browserScript(book.stock, "paginator"));
}
