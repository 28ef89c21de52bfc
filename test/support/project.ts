import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll } from "vitest";
import { compileProject } from "../../scripts/core/compile/project.ts";
import { filesInMemory } from "../../scripts/core/files/memory.ts";
import { showProblem } from "../../scripts/core/problems/show.ts";
import { STOCK, stockPath } from "../../scripts/node/stock.ts";

export const COMMAND = stockPath("scripts", "node", "tallybook.js");

const made = [];
afterAll(() => made.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

export function writeFiles(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), content);
  }
}

/** A temporary folder with these files in it. Its path has a space and an accent. */
export function makeProject(files = {}) {
  made.push(realpathSync(mkdtempSync(join(tmpdir(), "tallybook-"))));
  const folder = join(made.at(-1), "mon café");
  mkdirSync(folder);
  writeFiles(folder, files);
  return folder;
}

/** Runs the compiled command. */
export function tallybook(args, { cwd, env } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], options);
  return { status, stdout, stderr };
}

export function load(files) {
  return compileProject(filesInMemory(Object.entries(files), { name: "mon café" }), STOCK);
}

/** Each problem in a project, as the command shows it. */
export async function problemsIn(files) {
  return (await load(files)).problems.map(showProblem);
}

/** Every file under a folder, with forward slashes. */
export function filesIn(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll("\\", "/")).sort();
}
