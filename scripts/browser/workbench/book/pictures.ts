import { basename, extname } from "pathe";
import { sameBytes } from "../../../core/files/bytes.ts";
import { slug } from "../../../core/text/slug.ts";
import { whileBusy } from "../ui/ask.tsx";
import { freePath, IS_PICTURE, stemOf } from "./arrange.ts";
import { change, files } from "./files.ts";
import { bytesIn, holdBookToLimits } from "./opening.ts";

/** Puts a picture beside the chapters, and gives the name that they know it by. */
export async function addPicture(file: File): Promise<string | undefined> {
  let name: string | undefined;
  await whileBusy("Adding the picture…", async () => {
    if (!IS_PICTURE.test(file.name)) throw new Error(`"${file.name}" is not a PNG, JPEG, GIF, WebP or SVG picture.`);
    const bytes = await bytesIn(file);
    holdBookToLimits([bytes]);
    const wanted = `content/${slug(stemOf(file.name)) || "picture"}${extname(file.name).toLowerCase()}`;
    const there = files.peek().get(wanted);
    const path = there && sameBytes(there, bytes) ? wanted : freePath(wanted, files.peek().keys());
    change([[path, bytes]], { gesture: "picture" });
    name = basename(path);
  });
  return name;
}

export function choosePicture(): Promise<string | undefined> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: ".png,.jpg,.jpeg,.gif,.webp,.svg",
  });
  input.click();
  return new Promise((resolve) => {
    input.onchange = () => resolve(addPicture(input.files![0]!));
    input.oncancel = () => resolve(undefined);
  });
}
