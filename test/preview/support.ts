import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterEach, expect } from "vitest";
import { COMMAND, makeProject, writeFiles } from "../support/project.ts";

const running = [];
afterEach(() => running.splice(0).forEach((child) => child.kill()));

/** Serves a new project until the test ends. */
export async function serve(files, ...args) {
  const folder = makeProject(files);
  const child = spawn(process.execPath, [COMMAND, "serve", folder, "--port", "0", ...args]);
  running.push(child);
  const [printed] = await once(child.stdout, "data");
  const [url] = /http:\S+/.exec(printed);
  const text = async (path) => (await fetch(url + path)).text();
  return { folder, url, text, save: (files) => writeFiles(folder, files) };
}

/** Waits through reloads. */
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
