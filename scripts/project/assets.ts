import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { listOf } from "../problems/phrases.ts";
import { error, type Place, type Problem } from "../problems/problem.ts";
import { type Folder, readInside } from "./folder.ts";

const IMAGES = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const FONTS = ["woff2", "woff", "ttf", "otf"];
export const MEDIA_EXTENSIONS: readonly string[] = [...IMAGES, ...FONTS].map((extension) => `.${extension}`);
const MOST_BYTES = 50 * 2 ** 20;

/** A picture or a font of the project's. `url` is relative to the site's `assets/`, or is a data URL. */
export interface Asset {
  url: string;
  bytes?: Buffer;
}

/** Finds a file that `place` names: beside the file that names it, else from the top of the project. */
export function readAsset(
  folder: Folder,
  written: string,
  place: Place,
  problems: Problem[],
  takesFonts: boolean = false,
): Asset | undefined {
  if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(written)) {
    problems.push(
      error(
        place,
        "outside",
        `"${written.slice(0, 60)}" is not a file in the project.`,
        "A build fetches nothing. Save the file into the project, and name it there.",
      ),
    );
    return undefined;
  }
  const path = written.replaceAll("\\", "/");
  const extension = posix.extname(path).slice(1).toLowerCase();
  const allowed = takesFonts ? [...IMAGES, ...FONTS] : IMAGES;
  if (!allowed.includes(extension)) {
    problems.push(
      error(
        place,
        "not-a-picture",
        `"${written}" is not a kind of file that can be shown.`,
        `Use ${listOf(allowed, "or")}.`,
      ),
    );
    return undefined;
  }
  const candidates = [posix.dirname(place.file), "content", "."].map((base) => posix.join(base, path));
  const file = candidates.find((candidate) => existsSync(join(folder.root, candidate))) ?? candidates[0]!;
  const bytes = readInside(folder, file, problems, place, MOST_BYTES);
  if (!bytes) return undefined;
  // An SVG at an address of its own could run scripts on the site's host. As a picture's data it can't, and loads nothing.
  if (extension === "svg") return { url: `data:image/svg+xml;base64,${bytes.toString("base64")}` };
  return { url: `media/${createHash("sha256").update(bytes).digest("hex").slice(0, 16)}.${extension}`, bytes };
}
