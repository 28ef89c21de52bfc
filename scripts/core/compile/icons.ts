import type { Files } from "../files/files.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Problem } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { type Asset, readAsset } from "../project/assets.ts";
import { loadSilhouettes, silhouetteFor, type Silhouettes } from "../project/icons.ts";
import type { Library } from "../roll/library.ts";
import { slug } from "../text/slug.ts";

export interface Icons {
  /** The authors' own, by the URL that entries hold. */
  pictures: Map<string, Asset>;
  /** Empty, unless the book may show some. */
  silhouettes: Silhouettes;
}

/** Turns each entry's `icon` into a silhouette's name, or the URL of one of the pictures returned. */
export async function resolveIcons(library: Library, files: Files, problems: Problem[]): Promise<Icons> {
  const pictures = new Map<string, Asset>();
  const all = [...library.definitions.values()];
  const entries = all.flatMap((definition) => hooksOf(definition).icons(definition));
  const showsSome = entries.length || all.some((definition) => hooksOf(definition).showsSilhouettes);
  const silhouettes: Silhouettes = showsSome ? await loadSilhouettes() : new Map();
  for (const entry of entries) {
    const written = entry.icon;
    if (written === undefined) continue;
    if (/[./\\]/.test(written)) {
      const picture = readAsset(files, written, entry.place, problems);
      if (picture) pictures.set(picture.url, picture);
      entry.icon = picture?.url;
      continue;
    }
    const name = slug(written.replace(/^game-icons:/, ""));
    entry.icon = silhouettes.has(name) ? name : undefined;
    if (entry.icon) continue;
    const related =
      silhouetteFor(name, silhouettes) ?? [...silhouettes.keys()].find((each) => each.split("-").includes(name));
    const fix = related
      ? `Did you mean "${related}"?`
      : didYouMean(name, silhouettes.keys(), "Use a name from game-icons.net, or the path of your own SVG or PNG.");
    problems.push(error(entry.place, "unknown-icon", `There is no icon ${quoted(written)}.`, fix));
  }
  return { pictures, silhouettes };
}
