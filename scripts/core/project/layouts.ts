import { sameBytes } from "../files/bytes.ts";
import type { Files } from "../files/files.ts";
import { filesUnder, readInside } from "../files/inputs.ts";
import { stockBytes } from "../files/stock.ts";
import { error, type Place, placesIn, type Problem } from "../problems/problem.ts";
import { decodeUnicode } from "../read/unicode.ts";
import { type Asset, readAsset } from "./assets.ts";
import { fontWarnings } from "./fonts.ts";

/** What a project's `layouts/` changes, by each file's name within it. */
export interface Layouts {
  /** With every `url()` made relative to the site's `assets/`. */
  styles: Map<string, string>;
  templates: Map<string, string>;
  assets: Asset[];
}

export function readLayouts(files: Files, stock: Files, problems: Problem[]): Layouts {
  const layouts: Layouts = { styles: new Map(), templates: new Map(), assets: [] };
  for (const file of filesUnder(files, "layouts", problems).filter((name) => /\.(css|njk)$/.test(name))) {
    const bytes = readInside(files, file, problems);
    const ours = stockBytes(stock, file);
    if (!bytes || (ours && sameBytes(bytes, ours))) continue;
    const name = file.slice("layouts/".length);
    if (file.endsWith(".njk")) layouts.templates.set(name, decodeUnicode(bytes));
    else layouts.styles.set(name, withOwnAssets(decodeUnicode(bytes), file, files, layouts.assets, problems));
  }
  return layouts;
}

/** Comments, `url(…)`, the other ways in which CSS can name an address, and strings, which hold none. */
const CSS_PARTS =
  /\/\*.*?\*\/|url\(\s*(?:"([^"]*)"|'([^']*)'|([^)\s]*))\s*\)|(@import|image-set\(|\bsrc\(|url\(|@[\w-]*\\|\\[\w\\ -]{0,40}\()|"[^"\n]*"|'[^'\n]*'/gis;

/** A stylesheet may use the project's own pictures and fonts, and nothing else. */
function withOwnAssets(css: string, file: string, files: Files, assets: Asset[], problems: Problem[]): string {
  const placeOf: (offset: number) => Place = placesIn(file, css);
  return css.replace(
    CSS_PARTS,
    (part: string, double?: string, single?: string, bare?: string, other?: string, offset: number = 0) => {
      if (other) {
        const fix = "Every stylesheet in layouts/ applies by itself. Name pictures and fonts with a plain url().";
        problems.push(
          error(placeOf(offset), "outside", `"${other}" could load something from outside the project.`, fix),
        );
        return "";
      }
      const address = double ?? single ?? bare;
      if (address === undefined || /^(data:|#)/i.test(address)) return part;
      const asset = readAsset(files, address.replace(/[?#].*/, ""), placeOf(offset), problems, true);
      if (asset) assets.push(asset);
      const isPrintedFont = asset?.bytes && /\.(woff2?|[ot]tf)$/.test(asset.url) && !/^layouts\/site[./]/.test(file);
      if (isPrintedFont) problems.push(...fontWarnings(asset.bytes!, address, placeOf(offset)));
      return asset ? `url("${asset.url}")` : "none";
    },
  );
}
