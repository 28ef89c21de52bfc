// Writing to a disk that fails, a file that is held, a second writer, and a build that is killed.
import { execFile, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, describe, expect, it, vi } from "vitest";
import { Output } from "../../scripts/node/build/output.ts";
import { built } from "../support/books.ts";
import { buildSite, stateOf, TWO_TABLES } from "../support/output.ts";
import { COMMAND, makeProject, writeFiles } from "../support/project.ts";

const disk = vi.hoisted(() => ({ faultOf: undefined }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const faked =
    (name) =>
    (...args) => {
      const code = disk.faultOf?.(name, ...args);
      if (code) throw Object.assign(new Error(code), { code });
      return fs[name](...args);
    };
  return { ...fs, writeFileSync: faked("writeFileSync"), renameSync: faked("renameSync") };
});
afterEach(() => (disk.faultOf = undefined));

describe("on a faked disk", () => {
  async function written() {
    const out = join(makeProject(), "out");
    const write = (content) =>
      new Output(out, ".manifest").write(new Map(["a", "b.pdf", "c"].map((file) => [file, content])));
    await write("old");
    return { out, write, before: stateOf(out) };
  }
  const isHeld = (call, ...paths) => call === "renameSync" && paths.some((path) => path.endsWith("b.pdf"));

  it("a full disk changes nothing", async () => {
    const { out, write, before } = await written();
    let writesLeft = 2;
    disk.faultOf = (call) => call === "writeFileSync" && writesLeft-- <= 0 && "ENOSPC";
    await expect(write("new")).rejects.toThrow("ENOSPC");
    expect([stateOf(out), readdirSync(out).length]).toEqual([before, 4]);
  });

  it("a file that a viewer holds is named, and every other goes back", async () => {
    const { out, write, before } = await written();
    disk.faultOf = (...call) => isHeld(...call) && "EPERM";
    await expect(write("new")).rejects.toMatchObject({
      message: `${join(out, "b.pdf")} can't be replaced, so nothing was changed.`,
      fix: expect.stringContaining("PDF viewer"),
    });
    expect(stateOf(out)).toEqual(before);
  });

  it("a file that is held for a moment is waited for", async () => {
    const { out, write } = await written();
    let refusals = 2;
    disk.faultOf = (...call) => isHeld(...call) && refusals-- > 0 && "EPERM";
    await write("new");
    expect(readFileSync(join(out, "b.pdf"), "utf8")).toBe("new");
  });
});

it("leaves one whole book when several builds write to one folder", async () => {
  const out = join(makeProject(), "out");
  const tablesOf = (name) => Array.from({ length: 30 }, (_, n) => [`tables/${name}${n}.yaml`, `entries: [${name}]`]);
  const projects = ["eels", "owls", "bats"].map((name) => built(Object.fromEntries(tablesOf(name)), "--only", "site"));
  const run = (folder) =>
    promisify(execFile)(process.execPath, [COMMAND, "build", folder, "--only", "site", "--out", out]);
  await Promise.all(projects.map(run));
  expect(projects.map((folder) => stateOf(join(folder, "dist")))).toContainEqual(stateOf(out));
});

it("mends a folder whose build was killed at any move, and says so", () => {
  const killer = `
    const fs = require("fs");
    let [left, rename] = [Number(process.env.MOVES), fs.renameSync];
    fs.renameSync = (...args) => (left-- ? rename(...args) : process.kill(process.pid, "SIGKILL"));
    require("module").syncBuiltinESMExports();`;
  const folder = built({ ...TWO_TABLES, "kill.cjs": killer }, "--only", "site");
  const [dist, old] = [join(folder, "dist"), join(makeProject(), "old")];
  cpSync(dist, old, { recursive: true });
  rmSync(join(folder, "tables/moor.yaml"));
  writeFiles(folder, { "tables/fen.yaml": "entries: [owls]", "tables/heath.yaml": "entries: [hares]" });
  buildSite(folder);
  const fresh = stateOf(dist);
  const killedAfter = (moves) => {
    rmSync(dist, { recursive: true });
    cpSync(old, dist, { recursive: true });
    const args = ["--require", join(folder, "kill.cjs"), COMMAND, "build", folder, "--only", "site"];
    return spawnSync(process.execPath, args, { env: { ...process.env, MOVES: moves } }).signal;
  };
  for (const moves of [0, 1, 2, 9]) {
    expect(killedAfter(moves)).toBe("SIGKILL");
    const { status, stderr } = buildSite(folder);
    expect([status, stderr.includes("This one has mended that")], `after ${moves} moves`).toEqual([0, moves > 0]);
    expect(stateOf(dist)).toEqual(fresh);
  }
});
