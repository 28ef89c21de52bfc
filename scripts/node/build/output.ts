import { createHash } from "node:crypto";
import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { listOf } from "../../core/problems/phrases.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import type { OutputFiles } from "../../core/site/options.ts";
import { type DiskFiles, isInside } from "../disk/files.ts";

/** What we wrote in a folder. We replace or remove nothing that it doesn't list. */
export interface Manifest {
  /** Each file's hash. */
  files: Record<string, string>;
  /** For each part of a build, the fingerprint of the inputs that it was made from. */
  parts?: Record<string, string>;
}

export function hashOf(content: string | Uint8Array): string {
  return createHash("sha1").update(content).digest("hex").slice(0, 20);
}

/** The real path that a path has, or would have once made. */
function realPathOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realpathSync(path)
    : join(realPathOf(dirname(path)), basename(path));
}

/** An output folder, which must not hold the project's inputs or lie among them. */
export function outputFolder(folder: DiskFiles, asked: string | undefined, usual: string): string {
  const out = realPathOf(asked === undefined ? join(folder.root, usual) : resolve(asked));
  const fix = "Choose another folder with --out.";
  if (asked === undefined && !isInside(folder.root, out))
    throw new Refusal(`"${usual}" is a link that leads out of the project.`, `Remove the link. Or: ${fix}`);
  if (isInside(out, folder.root)) throw new Refusal(`"${asked ?? usual}" holds the project's own files.`, fix);
  const inputs = ["content", "tables", "layouts"].find((name) => isInside(join(folder.root, name), out));
  if (inputs) throw new Refusal(`"${asked ?? usual}" is inside the project's ${inputs}/.`, fix);
  if (existsSync(out) && !lstatSync(out).isDirectory())
    throw new Refusal(`"${asked ?? usual}" is a file, not a folder.`, fix);
  return out;
}

/** A folder that we write to, and our record of what is ours in it. */
export class Output {
  readonly path: string;
  readonly manifest: Manifest;
  private readonly manifestName: string;
  private readonly staging: string;
  private readonly soundFolders = new Map<string, boolean>();

  constructor(path: string, manifestName: string) {
    this.path = path;
    this.manifestName = manifestName;
    this.staging = join(path, `${manifestName}-new`);
    this.manifest = { files: {} };
    try {
      const { files, parts } = JSON.parse(readFileSync(join(path, manifestName), "utf8")) as Manifest;
      // The manifest may have come with a stranger's project.
      this.manifest = {
        files: Object.fromEntries(Object.entries(files).filter(([file]) => this.staysInside(file))),
        parts,
      };
    } catch {
      // With no manifest that we can read, nothing here is ours.
    }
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
    if (!this.staysInside(file)) return "not a file";
    const stats = lstatSync(join(this.path, file), { throwIfNoEntry: false });
    return stats && (stats.isFile() ? hashOf(readFileSync(join(this.path, file))) : "not a file");
  }

  /**
   * Writes changed files beside the folder's own, where a full disk or an interruption harms nothing, and returns the
   * step that moves them into place and removes those of ours that `isStale`. With `keepsEdits`, a file of ours that
   * has been changed since counts as the user's.
   */
  stage(
    files: OutputFiles,
    options: { isStale?: (file: string) => boolean; parts?: Manifest["parts"]; keepsEdits?: boolean },
  ): () => void {
    const old = this.manifest.files;
    const hashes = new Map([...files].map(([file, content]) => [file, hashOf(content)]));
    const changed = [...files.keys()]
      .map((file) => ({ file, found: this.hashAt(file) }))
      .filter(({ file, found }) => found !== hashes.get(file));
    const isOurs = (file: string, found: string): boolean =>
      options.keepsEdits ? old[file] === found : file in old && found !== "not a file";
    const foreign = changed
      .filter(({ file, found }) => found !== undefined && !isOurs(file, found))
      .map(({ file }) => file);
    if (foreign.length) {
      throw new Refusal(
        `Writing to ${this.path} would overwrite ${listOf(foreign)}, which Tallybook did not write or you have changed.`,
        "Move what is in the way, or choose another folder with --out.",
        1,
      );
    }
    const stale = Object.keys(old).filter((file) => !files.has(file) && options.isStale?.(file));
    const written = { ...old, ...Object.fromEntries(hashes) };
    const kept = { ...written };
    for (const file of stale) delete kept[file];

    const manifest = { files: kept, parts: { ...this.manifest.parts, ...options.parts } };

    this.discard();
    try {
      mkdirSync(this.staging, { recursive: true });
      changed.forEach(({ file }, index) => writeFileSync(join(this.staging, String(index)), files.get(file)!));
      writeFileSync(join(this.staging, "during"), JSON.stringify({ files: written }));
      writeFileSync(join(this.staging, "after"), JSON.stringify(manifest));
    } catch (fault) {
      this.discard();
      throw fault;
    }
    return () => {
      // While files move, the manifest claims both the old and the new, so that a crash orphans neither.
      renameSync(join(this.staging, "during"), join(this.path, this.manifestName));
      changed.forEach(({ file }, index) => {
        mkdirSync(dirname(join(this.path, file)), { recursive: true });
        renameSync(join(this.staging, String(index)), join(this.path, file));
      });
      for (const file of stale) this.remove(file);
      renameSync(join(this.staging, "after"), join(this.path, this.manifestName));
      Object.assign(this.manifest, manifest);
      this.discard();
    };
  }

  discard(): void {
    rmSync(this.staging, { recursive: true, force: true });
  }

  private remove(file: string): void {
    if (this.hashAt(file) !== "not a file") rmSync(join(this.path, file), { force: true });
    try {
      for (let folder = dirname(join(this.path, file)); folder !== this.path; folder = dirname(folder))
        rmdirSync(folder);
    } catch {
      // The first folder that still holds something stays.
    }
  }
}
