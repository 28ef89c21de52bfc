// Whatever a secret places is secret, wherever else it is placed.
import { quoted } from "../problems/phrases.ts";
import { type Place, type Problem, warning } from "../problems/problem.ts";
import { showPlace } from "../problems/show.ts";
import type { Definition } from "../procedures/kinds.ts";
import { folderNamed, isInFolder, type Placed, type WrittenChapter } from "./chapters.ts";
import type { Project, Sheet } from "./project.ts";
import { publicPassage } from "./prose-secrets.ts";
import type { Passage } from "./prose.ts";

type Placings = Pick<Project, "definitions" | "chapters" | "sheets">;

/** `isEmbed` if it only shows the table in the author's own notes, and gives it no place in the book. */
type Claim = Placed & { isEmbed?: true };

const secretCopies = new WeakMap<Definition, Definition>();

function asSecret(definition: Definition): Definition {
  if (!secretCopies.has(definition)) secretCopies.set(definition, { ...definition, secret: true });
  return secretCopies.get(definition)!;
}

function embedsIn(passage: Passage | undefined): string[] {
  const lines = passage?.tokens.filter(({ type, content }) => type === "inline" && content.includes("![[")) ?? [];
  return lines.flatMap(({ content }) =>
    Array.from(content.matchAll(/!\[\[([^[\]|\n]+)/g), ([, target]) => target!.trim()),
  );
}

function claimsOf({ chapters, sheets, names }: Placings & Pick<Project, "names">, folders: readonly string[]): Claim[] {
  const embedded = (passage: Passage, isAllSecret: boolean): Claim[] => {
    const all = embedsIn(passage);
    const shown = new Set(isAllSecret || !all.length ? [] : embedsIn(publicPassage(passage)));
    const how = { place: passage.place, secret: true, isEmbed: true } as const;
    return all.flatMap((target): Claim[] => {
      if (shown.has(target)) return [];
      const folder = target.endsWith("/") ? folderNamed(target, folders) : undefined;
      if (folder !== undefined) return [{ folder, ...how }];
      return names.meanings(target, passage.place.file).map(({ id }) => ({ id, ...how }));
    });
  };
  return [
    ...chapters.flatMap(({ secret, blocks }) =>
      blocks.flatMap((block) => ("tokens" in block ? embedded(block, secret) : block)),
    ),
    ...sheets.flatMap(({ blocks }) => blocks.flatMap((block) => ("tokens" in block ? embedded(block, false) : []))),
  ];
}

function idsIn({ blocks }: Sheet): string[] {
  return blocks.flatMap((block) => ("id" in block ? block.id : []));
}

/** A name is narrower than any folder, and a folder than the one that holds it. */
function narrowness(claim: Claim): number {
  return "id" in claim ? Infinity : claim.folder.length;
}

function placedBothWays(open: Place, hidden: Claim, what: string): Problem {
  const fact = `${what} is placed here, and in a secret at ${showPlace(hidden.place)}, so it is secret.`;
  return warning(open, "placed-in-secret", fact, "Remove one of the two, or drop its ! to only refer to it.");
}

function embeddedInSecret({ title, place }: Definition, hidden: Claim): Problem {
  const fact = `${quoted(title)}, written at ${showPlace(place)}, is embedded in a secret here, so it is secret.`;
  return warning(hidden.place, "placed-in-secret", fact, 'Give it "secret: true", or drop the ! to only refer to it.');
}

/** For each id that a secret places, the narrowest such placing. It warns of each that the author may not have meant. */
function hiddenBy(
  claims: readonly Claim[],
  { definitions, sheets }: Placings,
  problems: Problem[],
): Map<string, Claim> {
  const covered = (claim: Claim): string[] =>
    "id" in claim ? [claim.id] : sheets.filter((sheet) => isInFolder(sheet, claim.folder)).flatMap(idsIn);
  const hidden = new Map<string, Claim>();
  for (const claim of claims.filter(({ secret }) => secret))
    for (const id of covered(claim))
      if (!hidden.has(id) || narrowness(claim) > narrowness(hidden.get(id)!)) hidden.set(id, claim);
  const warned = new Set<string>();
  for (const open of hidden.size ? claims.filter(({ secret }) => !secret) : []) {
    const lost = covered(open).filter((id) => hidden.has(id) && narrowness(open) >= narrowness(hidden.get(id)!));
    const what = "id" in open ? quoted(open.id) : `The folder ${quoted(`${open.folder}/`)}`;
    if (lost.length) problems.push(placedBothWays(open.place, hidden.get(lost[0]!)!, what));
    for (const id of lost) warned.add(id);
  }
  for (const [id, claim] of hidden)
    if (claim.isEmbed && !warned.has(id) && !definitions.get(id)!.secret)
      problems.push(embeddedInSecret(definitions.get(id)!, claim));
  return hidden;
}

/** A definition prints once: where a secret places it, or else where it is first named. */
function placedOnce(
  chapters: WrittenChapter[],
  hidden: ReadonlyMap<string, Claim>,
  problems: Problem[],
): WrittenChapter[] {
  const firsts = new Map<string, Place>();
  const stays = (block: Passage | Placed): boolean => {
    if (!("id" in block)) return true;
    if (!block.secret && hidden.has(block.id) && !hidden.get(block.id)!.isEmbed) return false;
    const first = firsts.get(block.id);
    const fact = first && `"${block.id}" is already placed at ${showPlace(first)}, and prints only there.`;
    if (fact) problems.push(warning(block.place, "placed-twice", fact, "Drop the ! to refer to it."));
    else firsts.set(block.id, block.place);
    return !first;
  };
  return chapters.map((chapter) => ({ ...chapter, blocks: chapter.blocks.filter(stays) }));
}

/** Marks as secret each definition that a secret places, and the prose of a file whose folder or every table is secret. */
export function withPlacingsSettled(
  project: Placings & Pick<Project, "names">,
  folders: readonly string[],
  problems: Problem[],
): Placings {
  const claims = claimsOf(project, folders);
  const hidden = hiddenBy(claims, project, problems);
  const definitions = new Map(project.definitions);
  for (const id of hidden.keys()) definitions.set(id, asSecret(definitions.get(id)!));
  const hiddenFolders = claims.flatMap((claim) => (claim.secret && "folder" in claim ? claim.folder : []));
  const isSecret = (sheet: Sheet): boolean =>
    hiddenFolders.some((folder) => isInFolder(sheet, folder)) ||
    (idsIn(sheet).length > 0 && idsIn(sheet).every((id) => definitions.get(id)!.secret));
  const sheets = project.sheets.map((sheet): Sheet =>
    isSecret(sheet)
      ? { ...sheet, blocks: sheet.blocks.map((block) => ("tokens" in block ? { ...block, secret: true } : block)) }
      : sheet,
  );
  return { definitions, sheets, chapters: placedOnce(project.chapters, hidden, problems) };
}
