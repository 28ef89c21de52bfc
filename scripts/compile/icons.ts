import { quoted } from "../problems/phrases.ts";
import { error, type Problem } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { type Asset, readAsset } from "../project/assets.ts";
import type { Folder } from "../project/folder.ts";
import { silhouetteFor, silhouettes } from "../project/icons.ts";
import type { Library } from "../roll/library.ts";
import { slug } from "../text/slug.ts";
import { tablesOf } from "./link-checks.ts";

/** Turns each entry's `icon` into a silhouette's name, or the URL of one of the pictures returned. */
export function resolveIcons(library: Library, folder: Folder, problems: Problem[]): Map<string, Asset> {
  const pictures = new Map<string, Asset>();
  for (const entry of tablesOf(library).flatMap((table) => table.entries)) {
    const written = entry.icon;
    if (written === undefined) continue;
    if (/[./\\]/.test(written)) {
      const picture = readAsset(folder, written, entry.place, problems);
      if (picture) pictures.set(picture.url, picture);
      entry.icon = picture?.url;
      continue;
    }
    const name = slug(written.replace(/^game-icons:/, ""));
    entry.icon = silhouettes().has(name) ? name : undefined;
    if (entry.icon) continue;
    const related = silhouetteFor(name) ?? [...silhouettes().keys()].find((each) => each.split("-").includes(name));
    const fix = related
      ? `Did you mean "${related}"?`
      : didYouMean(name, silhouettes().keys(), "Use a name from game-icons.net, or the path of your own SVG or PNG.");
    problems.push(error(entry.place, "unknown-icon", `There is no icon ${quoted(written)}.`, fix));
  }
  return pictures;
}
