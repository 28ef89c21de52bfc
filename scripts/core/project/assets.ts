import { toBase64 } from "@exodus/bytes/base64.js";
import { imageMeta } from "image-meta";
import { basename, dirname, extname, join } from "pathe";
import { digestOf } from "../files/bytes.ts";
import { type Files, isUnread } from "../files/files.ts";
import { filesUnder, readInside } from "../files/inputs.ts";
import { listOf } from "../problems/phrases.ts";
import { error, type Place, type Problem } from "../problems/problem.ts";
import type { Paper } from "./paper.ts";

const IMAGES = ["png", "jpg", "jpeg", "gif", "webp", "svg"];
const FONTS = ["woff2", "woff", "ttf", "otf"];
export const MEDIA_EXTENSIONS: readonly string[] = [...IMAGES, ...FONTS].map((extension) => `.${extension}`);
const MOST_BYTES = 50 * 2 ** 20;

/** A picture or a font of the project's. `url` is relative to the site's `assets/`, or is a data URL. */
export interface Asset {
  url: string;
  bytes?: Uint8Array;
  /** A picture's, in pixels, the right way up. */
  size?: { width: number; height: number };
}

/** An asset's address, from a page whose way to `assets/` is given. */
export function assetAt({ url, bytes }: Asset, assets: string): string {
  return bytes ? assets + url : url;
}

/** Whether a picture can fill a page and lose no more than a sliver. */
export function hasShapeOf(picture: Asset | undefined, { widthIn, heightIn }: Paper): boolean {
  const { width = 0, height = 1 } = picture?.size ?? {};
  return Math.abs(width / height / (widthIn / heightIn) - 1) < 0.02;
}

/** Nothing for a damaged picture, which is reported when it is printed. */
function sizeOf(bytes: Uint8Array): Asset["size"] {
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes);
    // A camera that was held upright says so with 5 to 8.
    if (width && height) return orientation > 4 ? { width: height, height: width } : { width, height };
  } catch {
    return undefined;
  }
}

/** Obsidian names a picture without its folder. */
function foundByName(files: Files, name: string): string | undefined {
  const folders = ["content", "tables", ""];
  return folders.flatMap((folder) => filesUnder(files, folder, [])).find((file) => basename(file) === name);
}

function isPresent(files: Files, file: string): boolean {
  const found = files.read(file, 0);
  return !isUnread(found) || found.cause !== "missing";
}

/** Finds a file that `place` names: beside the file that names it, else from the top of the project, else by its name. */
export function readAsset(
  files: Files,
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
  const extension = extname(path).slice(1).toLowerCase();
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
  const candidates = [dirname(place.file), "content", "."].map((base) => join(base, path));
  const file =
    candidates.find((candidate) => isPresent(files, candidate)) ?? foundByName(files, path) ?? candidates[0]!;
  const bytes = readInside(files, file, problems, place, MOST_BYTES);
  if (!bytes) return undefined;
  const size = IMAGES.includes(extension) ? sizeOf(bytes) : undefined;
  // An SVG at an address of its own could run scripts on the site's host. As a picture's data it can't, and loads nothing.
  if (extension === "svg") return { url: `data:image/svg+xml;base64,${toBase64(bytes)}`, size };
  return { url: `media/${digestOf([bytes])}.${extension}`, bytes, size };
}
