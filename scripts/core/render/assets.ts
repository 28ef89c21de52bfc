import type { Book } from "../book/book.ts";
import { tokensIn } from "../compile/prose-secrets.ts";
import type { Passage } from "../compile/prose.ts";
import { browserScript, stockBytes, stockNames, stockText } from "../files/stock.ts";
import { encountersOf } from "../procedures/kinds.ts";
import type { Asset } from "../project/assets.ts";
import type { Entry } from "../tables/table.ts";

const inFolder = (folder: string, names: string): string[] => names.split(" ").map((name) => `${folder}/${name}.css`);
const SHARED_STYLES = inFolder("shared", "base definitions bestiary prose procedures chart map-art map");
const STYLES = {
  site: [
    ...SHARED_STYLES,
    ...inFolder("site", "base buttons frame notices pages definitions form dock results encounter log screen map"),
    "shared/prose-site.css",
  ],
  print: [...SHARED_STYLES, ...inFolder("print", "pages blocks prose matter cover finished panels map editions")],
};

/**
 * Our stylesheets, or the project's of the same names; then its others, except those named for the other medium, such
 * as `print.css` or `print/mine.css` on the site. Ours are in layers, so the project's rules win.
 */
function stylesheet({ layouts: { styles }, stock }: Book, medium: keyof typeof STYLES): string {
  const names = STYLES[medium];
  const ours = names.map((name) => styles.get(name) ?? stockText(stock, `layouts/${name}`));
  const added = [...styles].filter(
    ([name]) => !names.includes(name) && (/^(site|print)[./]/.exec(name)?.[1] ?? medium) === medium,
  );
  return ["@layer base, definitions, medium;", ...ours, ...added.map(([, css]) => css)].join("\n");
}

/** The author's pictures and fonts that this edition shows, and no others. */
export function mediaOf({ chapters, settings, definitions, pictures, layouts }: Book): Asset[] {
  const passages = [
    ...chapters.flatMap(({ blocks }) => blocks.filter((block): block is Passage => "tokens" in block)),
    ...settings.credits,
    ...settings.licence,
  ];
  const images = passages.flatMap(({ tokens }) => tokensIn(tokens)).filter(({ type }) => type === "image");
  const icons = pictures.size
    ? [...definitions.values()].flatMap(encountersOf).map((entry) => pictures.get((entry as Entry).icon ?? ""))
    : [];
  return [
    settings.cover,
    settings.front,
    settings.back,
    ...images.map(({ meta }) => meta as Asset | undefined),
    ...icons,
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
