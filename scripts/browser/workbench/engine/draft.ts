import { type Book, bookOf } from "../../../core/book/book.ts";
import { publicEdition } from "../../../core/book/secrets.ts";
import { compileProject, type Project } from "../../../core/compile/project.ts";
import type { ReadingCache } from "../../../core/compile/table-files.ts";
import { untrustedLayouts } from "../../../core/compile/trust.ts";
import type { Files } from "../../../core/files/files.ts";
import { filesInMemory } from "../../../core/files/memory.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { Renderer } from "../../../core/render/renderer.ts";
import { packedFiles } from "../loading/packed.ts";

export type Edition = Book["edition"];

/** The open book, as the page last left it. */
export interface BookDraft {
  project: Project;
  whole: Book;
  renderer(edition: Edition): Renderer;
}

export const held = new Map<string, Uint8Array>();
let cache: ReadingCache = new Map();
let folderName = "";
let draft: Promise<BookDraft> | undefined;

const stocked = new Map<string, Uint8Array>();
const stockParts = new Set<string>();
let stockNow = filesInMemory([]);
/** It stays the same object as it fills, so that what was rendered with it stays fresh. */
const STOCK: Files = { name: "", list: (folder) => stockNow.list(folder), read: (...what) => stockNow.read(...what) };

export async function loadStock(...parts: ("stock" | "fonts" | "site-stock")[]): Promise<void> {
  const missing = parts.filter((part) => !stockParts.has(part));
  if (!missing.length) return;
  for (const part of await Promise.all(missing.map(packedFiles))) for (const file of part) stocked.set(...file);
  for (const part of missing) stockParts.add(part);
  stockNow = filesInMemory(stocked);
}

export function warmUp(): Promise<void> {
  return loadStock("stock");
}

/** With a `name`, these are all the files of another book. */
export function takeChanges(changes: ReadonlyMap<string, Uint8Array | undefined>, name?: string): void {
  if (name !== undefined) {
    held.clear();
    [cache, folderName] = [new Map(), name];
  }
  for (const [path, bytes] of changes) {
    if (bytes) held.set(path, bytes);
    else for (const map of [held, cache]) map.delete(path);
  }
  draft = undefined;
}

async function compile(): Promise<BookDraft> {
  const files = filesInMemory(held, { name: folderName });
  await loadStock("stock");
  const project = await compileProject(files, STOCK, { cache });
  const fix =
    "The workbench uses the stock layout. The file is kept for the command, which runs it with --trust-layouts.";
  project.problems.push(...untrustedLayouts(project).map((each): Problem => ({ ...each, severity: "warning", fix })));
  project.layouts = { ...project.layouts, templates: new Map() };
  const whole = bookOf(project);
  const renderers: Partial<Record<Edition, Renderer>> = {};
  return {
    project,
    whole,
    renderer: (edition) => (renderers[edition] ??= new Renderer(edition === "gm" ? whole : publicEdition(whole))),
  };
}

export function hasSrd({ statBlocks }: Project): boolean {
  return [...(statBlocks?.values() ?? [])].some(({ srd }) => srd);
}

/** A part that could not be loaded is tried again by the next call. */
export function currentDraft(): Promise<BookDraft> {
  return (draft ??= compile().catch((fault: unknown) => {
    draft = undefined;
    throw fault;
  }));
}
