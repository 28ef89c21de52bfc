import { basename } from "pathe";
import { listOf } from "../problems/phrases.ts";
import { error, type Problem, startOf } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { frontMatterOf, straySecrets } from "../read/front-matter.ts";
import { textAt } from "../schema/node.ts";
import { isSameName, titleFromName } from "../text/slug.ts";
import { compileProse, isBreak, type Passage, type Placement, type ProseContext } from "./prose.ts";

/** Something placed in a chapter or on a panel: one definition, or whatever is in a folder. */
export type Placed = ({ id: string } | { folder: string }) & Pick<Placement, "wide" | "secret" | "place">;

export interface WrittenChapter {
  /** For its address: its file's name, without a leading number. */
  name: string;
  file: string;
  title: string;
  /** The heading that is its title. It may name a secret, so each edition has its own words for it. */
  heading?: Passage;
  secret: boolean;
  blocks: (Passage | Placed)[];
}

export interface Placing {
  problems: Problem[];
  findId: ProseContext["findId"];
  /** The folders that hold tables, as paths within the folder of tables. */
  folders: readonly string[];
}

export function isInFolder(sheet: { folder: string }, folder: string): boolean {
  return !folder || `${sheet.folder}/`.startsWith(`${folder}/`);
}

export function folderNamed(target: string, folders: readonly string[]): string | undefined {
  return [target, target.replace(/^tables\//, "")]
    .map((name) => folders.find((each) => isSameName(each, name)))
    .find((each) => each !== undefined);
}

export function resolvePlacement(
  { target, ...how }: Placement,
  { problems, findId, folders }: Placing,
): Placed | undefined {
  const { place } = how;
  if (!target.endsWith("/")) {
    const id = findId(target, place);
    return id === undefined ? undefined : { id, ...how };
  }
  const folder = folderNamed(target, folders);
  if (folder !== undefined) return { folder, ...how };
  const others = folders.filter(Boolean).map((each) => `${each}/`);
  const fix = didYouMean(
    target,
    others,
    others.length ? `The folders are ${listOf(others)}.` : "Make it inside tables/.",
  );
  problems.push(error(place, "broken-link", `There is no folder of tables "${target}".`, fix));
  return undefined;
}

/** Compiles `content/*.md`. Front matter may give a `title` or say `secret: true`; nothing in it is ever run. */
export function compileChapters(files: ReadonlyMap<string, string>, context: ProseContext & Placing): WrittenChapter[] {
  return [...files].map(([file, written]) => {
    const { keys, secret, body, problems, syntaxProblems } = frontMatterOf(file, written.replace(/\r\n?/g, "\n"));
    const strays = secret ? [] : straySecrets(file, body);
    context.problems.push(...problems, ...strays, ...(secret ? [] : syntaxProblems));
    const name = basename(file)
      .replace(/\.\w+$/, "")
      .replace(/^\d+[-_ .]+(?=.)/, "");
    const blocks = compileProse(body, startOf(file), context);
    const [title, heading] = [keys && textAt(keys, "title"), takeTitle(blocks)];
    const isSecret = secret || strays.length > 0;
    const place = (placement: Placement): Placed | [] =>
      resolvePlacement(isSecret ? { ...placement, secret: true } : placement, context) ?? [];
    return {
      name,
      file,
      title: title ?? titleFromName(name),
      heading: title ? undefined : heading,
      secret: isSecret,
      blocks: blocks.flatMap((block): Passage | Placed | [] => ("target" in block ? place(block) : block)),
    };
  });
}

function takeTitle(blocks: (Passage | Placement)[]): Passage | undefined {
  const at = blocks.findIndex((block) => !isBreak(block));
  const first = blocks[at];
  if (!first || "target" in first || first.tokens[0]!.tag !== "h1") return undefined;
  blocks.splice(at, 1);
  return first;
}
