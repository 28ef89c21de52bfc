import { existsSync, lstatSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listOf } from "../../core/problems/phrases.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { isInside } from "../disk/files.ts";
import { whileLocked } from "../disk/lock.ts";
import { allOrNothing, type Move } from "../disk/moves.ts";
import { hashOf, type Manifest } from "./manifest.ts";

/** New contents for a folder. */
export interface Change {
  output: Output;
  files: OutputFiles;
  /** Which of the files that we wrote before should go, if they are not among the new ones. */
  isStale?(file: string): boolean;
  /** What else to keep in the manifest. */
  notes?: Omit<Manifest, "files" | "earlier">;
}

/** The steps that put staged files in place; or, if a move fails, the old manifest back. */
interface Staged {
  swap(move: Move): void;
  settle(): void;
  restore(): void;
}

const NOT_A_FILE = "not a file";

/** A folder that we write to, and our record of what is ours in it. */
export class Output {
  readonly path: string;
  manifest: Manifest = { files: {} };
  private readonly manifestPath: string;
  private readonly staging: string;
  private readonly soundFolders = new Map<string, boolean>();
  private asRead: string | undefined;

  constructor(path: string, manifestName: string) {
    this.path = path;
    this.manifestPath = join(path, manifestName);
    this.staging = `${this.manifestPath}-new`;
    this.readManifest();
  }

  /** Reads the manifest, and tells whether it is as it was last read. */
  readManifest(): boolean {
    const before = this.asRead;
    this.asRead = undefined;
    this.soundFolders.clear();
    try {
      this.asRead = readFileSync(this.manifestPath, "utf8");
      const read = JSON.parse(this.asRead) as Manifest;
      // The manifest may have come with a stranger's project.
      const files = Object.entries(read.files).filter(([file]) => this.staysInside(file));
      this.manifest = { ...read, files: Object.fromEntries(files) };
    } catch {
      // With no manifest that we can read, nothing here is ours.
      this.manifest = { files: {} };
    }
    return this.asRead === before;
  }

  /** Was the last writing here stopped before its end? */
  get wasCutShort(): boolean {
    return this.manifest.earlier !== undefined || existsSync(this.staging);
  }

  /** Is the file inside this folder, with no link and no other file on the way to it? */
  private staysInside(file: string): boolean {
    const folder = dirname(join(this.path, file));
    if (!this.soundFolders.has(folder)) {
      const isSound = (path: string): boolean =>
        path === this.path ||
        (isSound(dirname(path)) && (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() ?? true));
      this.soundFolders.set(folder, isInside(this.path, folder) && isSound(folder));
    }
    return this.soundFolders.get(folder)!;
  }

  /** The hash of what is at a path now; nothing if nothing is. */
  hashAt(file: string): string | undefined {
    if (!this.staysInside(file)) return NOT_A_FILE;
    const stats = lstatSync(join(this.path, file), { throwIfNoEntry: false });
    return stats && (stats.isFile() ? hashOf(readFileSync(join(this.path, file))) : NOT_A_FILE);
  }

  /** A file of ours, if it is still as we wrote it. */
  intact(file: string): Buffer | undefined {
    const hash = this.manifest.files[file];
    return hash && this.hashAt(file) === hash ? readFileSync(join(this.path, file)) : undefined;
  }

  /** Writes new files in place of the old ones, after any other writer has finished. */
  async write(files: OutputFiles, isStale?: Change["isStale"]): Promise<void> {
    while (!(await writeTogether([{ output: this, files, isStale }])));
  }

  /** Writes changed files beside the folder's own, where a full disk or an interruption harms nothing. */
  stage({ files, isStale, notes }: Omit<Change, "output">): Staged {
    const { files: old, earlier } = this.manifest;
    const hashes = new Map([...files].map(([file, content]) => [file, hashOf(content)]));
    const stale = Object.keys(old).filter((file) => !files.has(file) && isStale?.(file));
    const changes = [...files.keys(), ...stale]
      .map((file) => ({ file, found: this.hashAt(file) }))
      .filter(({ file, found }) => found !== hashes.get(file));
    const foreign = changes.filter(({ file, found }) => found && found !== old[file] && found !== earlier?.[file]);
    if (foreign.length)
      throw new Refusal(
        `Writing to ${this.path} would overwrite ${listOf(foreign.map(({ file }) => file))}, which Tallybook did not write or you have changed.`,
        "Move what is in the way, or choose another folder with --out.",
        1,
      );
    const written = { ...old, ...Object.fromEntries(hashes) };
    const after = { ...notes, files: Object.fromEntries(Object.entries(written).sort()) };
    for (const file of stale) delete after.files[file];
    // While files move, the manifest claims both the old and the new, so that a crash orphans neither.
    const during = { files: written, earlier: Object.fromEntries(changes.map(({ file, found }) => [file, found])) };

    this.discard();
    const staged = (name: string | number): string => join(this.staging, String(name));
    mkdirSync(this.staging, { recursive: true });
    changes.forEach(({ file }, index) => files.has(file) && writeFileSync(staged(index), files.get(file)!));
    writeFileSync(staged("before"), JSON.stringify(this.manifest));
    writeFileSync(staged("during"), JSON.stringify(during));
    writeFileSync(staged("after"), JSON.stringify(after));
    return {
      swap: (move) => {
        renameSync(staged("during"), this.manifestPath);
        changes.forEach(({ file, found }, index) => {
          const path = join(this.path, file);
          if (found) move(path, staged(`old-${index}`), path);
          if (!files.has(file)) return;
          mkdirSync(dirname(path), { recursive: true });
          move(staged(index), path, path);
        });
      },
      settle: () => {
        for (const file of stale) this.removeEmptyFolders(file);
        renameSync(staged("after"), this.manifestPath);
        this.readManifest();
      },
      restore: () => renameSync(staged("before"), this.manifestPath),
    };
  }

  discard(): void {
    rmSync(this.staging, { recursive: true, force: true });
  }

  private removeEmptyFolders(file: string): void {
    try {
      for (let folder = dirname(join(this.path, file)); folder !== this.path; folder = dirname(folder))
        rmdirSync(folder);
    } catch {
      // The first folder that still holds something stays.
    }
  }
}

/** Changes several folders, all or none. It gives false, and does nothing, if another writer has changed one meanwhile. */
export function writeTogether(changes: readonly Change[]): Promise<boolean> {
  const outputs = changes.map(({ output }) => output);
  return whileLocked(
    outputs.map(({ path }) => path),
    () => {
      if (outputs.map((output) => output.readManifest()).includes(false)) return false;
      try {
        const staged = changes.map((change) => change.output.stage(change));
        allOrNothing(
          (move) => staged.forEach(({ swap }) => swap(move)),
          () => staged.forEach(({ restore }) => restore()),
        );
        for (const { settle } of staged) settle();
      } finally {
        for (const output of outputs) output.discard();
      }
      return true;
    },
  );
}
