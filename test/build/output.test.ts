import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { hashOf } from "../../scripts/node/build/manifest.ts";
import { Output } from "../../scripts/node/build/output.ts";
import { findBrowser } from "../../scripts/node/print/find-browser.ts";
import { built, markedTable, PIXEL } from "../support/books.ts";
import { COMMAND, filesIn, makeProject, tallybook, writeFiles } from "../support/project.ts";

const disk = vi.hoisted(() => ({ writesLeft: Infinity }));
vi.mock("node:fs", async (original) => {
  const fs = await original();
  const writeFileSync = (...args) => {
    if (disk.writesLeft-- <= 0) throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    fs.writeFileSync(...args);
  };
  return { ...fs, writeFileSync };
});

const TWO = { "tables/fen.yaml": "entries: [eels]", "tables/moor.yaml": "entries: [crows]" };
const stateOf = (folder) =>
  Object.fromEntries(filesIn(folder).map((file) => [file, hashOf(readFileSync(join(folder, file)))]));
const site = (folder, ...args) => tallybook(["build", folder, "--only", "site", ...args]);

it("builds one file or a bare folder beside itself, and never reads its own output", () => {
  const folder = makeProject({ "marsh.csv": "d4,Result\n1-4,eels\n", "moor.yaml": "entries: [crows]" });
  expect(tallybook(["build", "marsh.csv"], { cwd: folder })).toEqual({
    status: 0,
    stdout: `Built:\n${["booklet-folded.pdf", "booklet.pdf", "index.html"].map((file) => `  ${join("dist", file)}\n`).join("")}`,
    stderr: "",
  });
  expect([
    site(folder, "--out", join(folder, "elsewhere")).status,
    tallybook(["export", folder, "--format", "csv"]).status,
  ]).toEqual([0, 0]);
  expect(JSON.parse(tallybook(["export", folder, "--format", "json"]).stdout).tables.map(({ id }) => id)).toEqual([
    "marsh",
    "moor",
  ]);
});

it("removes its stale pages, and leaves the user's files and the parts left out", () => {
  const folder = built(TWO);
  writeFiles(folder, { "dist/CNAME": "mine", "dist/tables/fen/notes.txt": "mine" });
  const before = stateOf(join(folder, "dist"));
  rmSync(join(folder, "tables/fen.yaml"));
  expect(site(folder).status).toBe(0);
  const after = stateOf(join(folder, "dist"));
  expect(Object.keys(after).filter((file) => file.includes("fen"))).toEqual(["tables/fen/notes.txt"]);
  for (const file of ["CNAME", "booklet.pdf", "booklet-folded.pdf"]) expect(after[file]).toBe(before[file]);
});

it("overwrites no file that it did not write, and refuses an --out among the inputs", () => {
  const folder = makeProject({ ...TWO, "www/index.html": "mine" });
  expect(site(folder, "--out", join(folder, "www"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would overwrite index.html"),
  });
  for (const out of [".", "..", "tables/out", "content"])
    expect(site(folder, "--out", join(folder, out)).status, out).toBe(2);
  expect(filesIn(folder)).toEqual(["tables/fen.yaml", "tables/moor.yaml", "www/index.html"]);
});

it("trusts no manifest and no link that came with the project", () => {
  const elsewhere = makeProject({ "keep.txt": "mine" });
  const manifest = { files: { "../tables/fen.yaml": "", "away/keep.txt": "", [join(elsewhere, "keep.txt")]: "" } };
  const folder = makeProject({ ...TWO, "dist/.tallybook-build": JSON.stringify(manifest) });
  symlinkSync(elsewhere, join(folder, "dist/away"), "junction");
  expect(site(folder).status).toBe(0);
  rmSync(join(folder, "dist"), { recursive: true });
  symlinkSync(elsewhere, join(folder, "dist"), "junction");
  expect(site(folder).status).toBe(2);
  expect([filesIn(elsewhere), existsSync(join(folder, "tables/fen.yaml"))]).toEqual([["keep.txt"], true]);
});

it("does nothing when nothing has changed, and is never stale", () => {
  const folder = built({ ...TWO, "content/a.md": "![](../map.png)", "map.png": PIXEL }, "--only", "site");
  const says = (...args) => site(folder, ...args).stdout.split("\n")[0];
  expect(says()).toBe("Nothing has changed:");
  const changes = [
    { "tables/fen.yaml": "entries: [owls]" },
    { "tables/new.yaml": "entries: [bats]" },
    { "map.png": Buffer.concat([PIXEL, PIXEL]) },
    { "layouts/mine.css": "a { color: red }" },
  ];
  for (const change of changes) {
    writeFiles(folder, change);
    expect([says(), says()], Object.keys(change)[0]).toEqual(["Built:", "Nothing has changed:"]);
  }
  rmSync(join(folder, "dist/index.html"));
  expect(says()).toBe("Built:");
  expect(says("--theme", "ink")).toBe("Built:");
});

it("builds the site without a browser, and says how to get one", () => {
  const folder = makeProject(TWO);
  expect(tallybook(["build", folder], { env: { TALLYBOOK_BROWSER: "/no/such/browser" } })).toMatchObject({
    status: 2,
    stderr: `PDFs need a browser, and TALLYBOOK_BROWSER names "/no/such/browser", which is not a program.
  Install Chrome, Edge or Chromium, or run "tallybook browser" to download one. TALLYBOOK_BROWSER may name its path.\n`,
  });
  expect(readFileSync(join(folder, "dist/index.html"), "utf8")).not.toContain("booklet.pdf");
  expect(tallybook(["build", folder]).stdout).toContain("booklet.pdf");
});

describe("the last good output stays", () => {
  function spoiled(change = { "tables/long.yaml": markedTable("Long", 3000) }) {
    const folder = built(TWO, "--only", "site,booklet");
    const before = stateOf(join(folder, "dist"));
    writeFiles(folder, change);
    return { folder, expectUntouched: () => expect(stateOf(join(folder, "dist"))).toEqual(before) };
  }

  /** A stand-in that notes its process id and then becomes `program`. */
  function browserThat(program) {
    const folder = makeProject({ "headless-browser": `#!/bin/sh\necho $$ > "$(dirname "$0")/pid"\nexec ${program}\n` });
    chmodSync(join(folder, "headless-browser"), 0o755);
    const pid = () => vi.waitFor(() => Number(/\d+\n/.exec(readFileSync(join(folder, "pid"), "utf8"))[0]), 30_000);
    const expectGone = async () => {
      const id = await pid();
      // A process that has ended may wait a while to be reaped.
      const isRunning = () =>
        existsSync("/proc/1") ? existsSync(`/proc/${id}/exe`) : Boolean(spawnSync("ps", ["-p", id]).status === 0);
      await expect.poll(isRunning, { timeout: 10_000 }).toBe(false);
    };
    return { env: { ...process.env, TALLYBOOK_BROWSER: join(folder, "headless-browser") }, pid, expectGone };
  }

  async function buildAnd(act, folder, browser) {
    const child = spawn(process.execPath, [COMMAND, "build", folder], { env: browser.env });
    let stderr = "";
    child.stderr.on("data", (data) => (stderr += data));
    const closed = once(child, "close");
    act(child, await browser.pid());
    return { status: (await closed)[0], stderr };
  }

  it("after bad input", () => {
    const { folder, expectUntouched } = spoiled({ "tables/fen.yaml": "die: d6\nentries: [1-5: eels]" });
    expect(tallybook(["build", folder])).toMatchObject({ status: 1, stdout: "" });
    expectUntouched();
  });

  it("when the browser hangs", async () => {
    const [{ folder, expectUntouched }, browser] = [spoiled(), browserThat("sleep 600")];
    const { status, stderr } = tallybook(["build", folder], {
      env: { ...browser.env, TALLYBOOK_BROWSER_SECONDS: "1" },
    });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^The browser .* did not start/)]);
    expectUntouched();
    await browser.expectGone();
  });

  it("when the browser dies", async () => {
    const [{ folder, expectUntouched }, browser] = [spoiled(), browserThat(`"${findBrowser()}" "$@"`)];
    const { status, stderr } = await buildAnd(
      (_, pid) => setTimeout(() => process.kill(-pid, "SIGKILL"), 1200),
      folder,
      browser,
    );
    expect([status > 0, stderr]).toEqual([true, expect.stringMatching(/^The browser [^\n]+\n {2}[^\n]+\n$/)]);
    expectUntouched();
  });

  it("when the build is interrupted", async () => {
    const [{ folder, expectUntouched }, browser] = [spoiled(), browserThat(`"${findBrowser()}" "$@"`)];
    expect(await buildAnd((child) => child.kill("SIGINT"), folder, browser)).toEqual({
      status: 130,
      stderr: "The build was interrupted. The last good output is still in place.\n",
    });
    expectUntouched();
    await browser.expectGone();
  });

  it("when the disk fills", async () => {
    const out = join(makeProject(), "out");
    mkdirSync(out);
    const write = (content) =>
      new Output(out, ".manifest").write(
        new Map([
          ["a", content],
          ["b", content],
        ]),
      );
    await write("old");
    const before = stateOf(out);
    disk.writesLeft = 2;
    await expect(write("new")).rejects.toThrow("no space left");
    disk.writesLeft = Infinity;
    expect([stateOf(out), readdirSync(out).length]).toEqual([before, 3]);
  });
});
