// A folder on disk, where the browser allows it. Each file goes whichever way it has changed.
import { effect, signal } from "@preact/signals";
import { basename } from "pathe";
import { digestOf } from "../../../core/files/bytes.ts";
import { oneAtATime } from "../engine/client.ts";
import { notify, whileBusy } from "../ui/ask.tsx";
import { freePath, holdToLimits, isWanted, MOST_BOOK_FILES } from "./arrange.ts";
import { openShelved, startBook } from "./books.ts";
import { type FileChanges, files, takeIn } from "./files.ts";
import { note, openBook } from "./keeping.ts";
import { bytesIn } from "./opening.ts";
import { openId } from "./outline.ts";
import { shelvedBooks } from "./shelf.ts";
import { asFiles, newSettings } from "./starters.ts";
import { originalsFolder } from "./subject.ts";

interface DiskFolder extends FileSystemDirectoryHandle {
  queryPermission(options: object): Promise<PermissionState>;
  requestPermission(options: object): Promise<PermissionState>;
}

const WRITING = { mode: "readwrite" };
const picker = (globalThis as { showDirectoryPicker?: (options: object) => Promise<DiskFolder> }).showDirectoryPicker;

export const CAN_OPEN_FOLDER: boolean = Boolean(picker);
export const folderState = signal<"none" | "saved" | "locked">("none");

const digests = new WeakMap<Uint8Array, string>();
const digest = (bytes?: Uint8Array): string | undefined =>
  bytes && (digests.get(bytes) ?? digests.set(bytes, digestOf([bytes])).get(bytes));

async function listed(
  folder: FileSystemDirectoryHandle,
  prefix = "",
  found = new Map<string, File>(),
): Promise<Map<string, File>> {
  for await (const [name, entry] of folder.entries()) {
    if (!isWanted(prefix + name) || found.size > MOST_BOOK_FILES) continue;
    if (entry.kind === "file") found.set(prefix + name, await entry.getFile());
    else await listed(entry, `${prefix}${name}/`, found);
  }
  if (!prefix)
    holdToLimits(
      [...found.values()].map(({ size }) => size),
      `"${folder.name}"`,
    );
  return found;
}

async function parentOf(
  top: FileSystemDirectoryHandle,
  path: string,
  create: boolean,
): Promise<FileSystemDirectoryHandle> {
  let folder = top;
  for (const name of path.split("/").slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create });
  return folder;
}

async function read(top: FileSystemDirectoryHandle, path: string): Promise<Uint8Array | undefined> {
  try {
    return await bytesIn(await (await (await parentOf(top, path, false)).getFileHandle(basename(path))).getFile());
  } catch (fault) {
    if ((fault as Error).name === "NotFoundError") return undefined;
    throw fault;
  }
}

async function write(top: FileSystemDirectoryHandle, path: string, bytes: Uint8Array | undefined): Promise<void> {
  const folder = await parentOf(top, path, true);
  if (!bytes) return folder.removeEntry(basename(path));
  const stream = await (await folder.getFileHandle(basename(path), { create: true })).createWritable();
  await stream.write(bytes as BufferSource);
  await stream.close();
}

async function exchange(handle: DiskFolder, known: Map<string, string>, looksAtAll: boolean): Promise<void> {
  const [id, ours] = [openId.peek(), files.peek()];
  const all = new Set([...ours.keys(), ...known.keys(), ...(looksAtAll ? (await listed(handle)).keys() : [])]);
  const [agreed, incoming] = [new Map(known), new Map() as FileChanges];
  for (const path of all) {
    const isOursNew = digest(ours.get(path)) !== known.get(path);
    if (!isOursNew && !looksAtAll) continue;
    const [own, theirs] = [ours.get(path), await read(handle, path)];
    const isTheirsNew = digest(theirs) !== known.get(path);
    if (digest(theirs) !== digest(own)) {
      if (isTheirsNew && isOursNew && theirs) {
        const kept = freePath(`${originalsFolder()}/${basename(path)}`, [...all, ...incoming.keys()]);
        await write(handle, kept, theirs);
        incoming.set(kept, theirs);
        notify(`${path} was changed on disk too. That version is kept as ${kept}.`, { stays: true });
      }
      if (isOursNew) await write(handle, path, own);
      else incoming.set(path, theirs);
    }
    const now = digest(incoming.has(path) ? theirs : own);
    void (now ? agreed.set(path, now) : agreed.delete(path));
  }
  // What was typed meanwhile is weighed against the disk the next time.
  if (id !== openId.peek() || [...incoming.keys()].some((path) => files.peek().get(path) !== ours.get(path))) return;
  takeIn(incoming);
  note({ folder: { handle, digests: agreed } });
}

let looksAtAll = true;

const sync = oneAtATime(async () => {
  const { handle, digests } = (openBook.peek()?.folder ?? {}) as { handle?: DiskFolder; digests: Map<string, string> };
  if (!handle) return void (folderState.value = "none");
  try {
    if ((await handle.queryPermission(WRITING)) !== "granted") return void (folderState.value = "locked");
    const all = looksAtAll;
    looksAtAll = false;
    await exchange(handle, digests, all);
    folderState.value = "saved";
  } catch (fault) {
    if (folderState.peek() !== "locked")
      notify(`The folder can't be written: ${(fault as Error).message}`, { stays: true });
    folderState.value = "locked";
  }
});

function syncAll(): Promise<void> {
  looksAtAll = true;
  return sync();
}

/** Only the tab that is being used writes, so that two never race. */
export function followFolder(): void {
  effect(() => void (openId.value, syncAll()));
  effect(() => void (files.value, document.hasFocus() && sync()));
  addEventListener("focus", syncAll);
}

export async function reconnectFolder(): Promise<void> {
  await (openBook.peek()!.folder!.handle as DiskFolder).requestPermission(WRITING);
  await syncAll();
}

export async function openFolder(): Promise<void> {
  const handle = await picker!(WRITING).catch(() => undefined);
  if (!handle) return;
  await whileBusy("Opening…", async () => {
    for (const { id, folder } of await shelvedBooks().catch(() => []))
      if (await folder?.handle.isSameEntry(handle)) return openShelved(id);
    const contents = new Map<string, Uint8Array>();
    for (const [path, file] of await listed(handle)) contents.set(path, await bytesIn(file));
    const folder = { handle, digests: new Map([...contents].map(([path, bytes]) => [path, digest(bytes)!])) };
    await startBook(handle.name, contents.size ? contents : asFiles(newSettings(handle.name)), { folder });
  });
}
