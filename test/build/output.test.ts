import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { findBrowser } from "../../scripts/node/print/find-browser.ts";
import { built, markedTable, PIXEL } from "../support/books.ts";
import { buildSite, stateOf, TWO_TABLES } from "../support/output.ts";
import { COMMAND, filesIn, makeProject, tallybook, writeFiles } from "../support/project.ts";

it("builds one file or a bare folder beside itself, and never reads its own output", () => {
  const folder = makeProject({ "marsh.csv": "d4,Result\n1-4,eels\n", "moor.yaml": "entries: [crows]" });
  expect(tallybook(["build", "marsh.csv"], { cwd: folder })).toEqual({
    status: 0,
    stdout: `Built:\n${["booklet-folded.pdf", "booklet.pdf", "index.html"].map((file) => `  ${join("dist", file)}\n`).join("")}`,
    stderr: "",
  });
  expect([
    buildSite(folder, "--out", join(folder, "elsewhere")).status,
    tallybook(["export", folder, "--format", "csv"]).status,
  ]).toEqual([0, 0]);
  expect(JSON.parse(tallybook(["export", folder, "--format", "json"]).stdout).tables.map(({ id }) => id)).toEqual([
    "marsh",
    "moor",
  ]);
});

it("removes its stale pages, and leaves the user's files and the parts left out", () => {
  const folder = built(TWO_TABLES);
  writeFiles(folder, { "dist/CNAME": "mine", "dist/tables/fen/notes.txt": "mine" });
  const before = stateOf(join(folder, "dist"));
  rmSync(join(folder, "tables/fen.yaml"));
  expect(buildSite(folder).status).toBe(0);
  const after = stateOf(join(folder, "dist"));
  expect(Object.keys(after).filter((file) => file.includes("fen"))).toEqual(["tables/fen/notes.txt"]);
  for (const file of ["CNAME", "booklet.pdf", "booklet-folded.pdf"]) expect(after[file]).toBe(before[file]);
});

it("overwrites no file that it did not write, and refuses an --out among the inputs", () => {
  const folder = makeProject({ ...TWO_TABLES, "www/index.html": "mine" });
  expect(buildSite(folder, "--out", join(folder, "www"))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would overwrite index.html"),
  });
  for (const out of [".", "..", "tables/out", "content"])
    expect(buildSite(folder, "--out", join(folder, out)).status, out).toBe(2);
  expect(filesIn(folder)).toEqual(["tables/fen.yaml", "tables/moor.yaml", "www/index.html"]);
});

it("trusts no manifest and no link that came with the project", () => {
  const elsewhere = makeProject({ "keep.txt": "mine" });
  const manifest = { files: { "../tables/fen.yaml": "", "away/keep.txt": "", [join(elsewhere, "keep.txt")]: "" } };
  const folder = makeProject({ ...TWO_TABLES, "dist/.tallybook-build": JSON.stringify(manifest) });
  symlinkSync(elsewhere, join(folder, "dist/away"), "junction");
  expect(buildSite(folder).status).toBe(0);
  rmSync(join(folder, "dist"), { recursive: true });
  symlinkSync(elsewhere, join(folder, "dist"), "junction");
  expect(buildSite(folder).status).toBe(2);
  expect([filesIn(elsewhere), existsSync(join(folder, "tables/fen.yaml"))]).toEqual([["keep.txt"], true]);
});

it("does nothing when nothing has changed, and is never stale", () => {
  const folder = built({ ...TWO_TABLES, "content/a.md": "![](../map.png)", "map.png": PIXEL }, "--only", "site");
  const says = (...args) => buildSite(folder, ...args).stdout.split("\n")[0];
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

it("stops at a file of its own that the user has changed, and changes nothing", () => {
  const folder = built(TWO_TABLES, "--only", "site,booklet");
  writeFiles(folder, { "dist/booklet.pdf": "with my notes in the margin", "tables/fen.yaml": "entries: [owls]" });
  const before = stateOf(join(folder, "dist"));
  expect(tallybook(["build", folder, "--only", "site,booklet"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("would overwrite booklet.pdf, which Tallybook did not write or you have changed"),
  });
  expect(stateOf(join(folder, "dist"))).toEqual(before);
  expect(buildSite(folder).status).toBe(0);
  expect(readFileSync(join(folder, "dist/booklet.pdf"), "utf8")).toBe("with my notes in the margin");
});

it("gives no file a name that Windows keeps for itself", () => {
  const names = ["con", "aux", "NUL", "com1", "lpt9"];
  const files = names.flatMap((name, index) => [
    [`content/0${index}-${name}.md`, "Words."],
    [`tables/${name}/${name}.yaml`, "entries: [eels]"],
  ]);
  const written = filesIn(join(built(Object.fromEntries(files), "--only", "site"), "dist"));
  expect(written.filter((file) => /(^|\/)(con|aux|nul|com1|lpt9)(\.|\/|$)/i.test(file))).toEqual([]);
  expect(written.filter((file) => /(con|aux|nul|com1|lpt9)-[^/]*\/index\.html/.test(file))).toHaveLength(15);
});

it("says when a site has more files than itch.io takes", () => {
  const tables = (count) =>
    Array.from({ length: count }, (_, n) => `## T${n}\n\n|d4|R|\n|-|-|\n|1-4|eels|\n`).join("\n");
  expect(buildSite(makeProject({ "tables/all.md": tables(1000) })).stdout).toMatch(
    /has [\d,]+ files, and itch.io takes 1,000/,
  );
  expect(buildSite(makeProject({ "tables/all.md": tables(3) })).stdout).not.toContain("itch.io");
});

it("builds the site without a browser, and says how to get one", () => {
  const folder = makeProject(TWO_TABLES);
  expect(tallybook(["build", folder], { env: { TALLYBOOK_BROWSER: "/no/such/browser" } })).toMatchObject({
    status: 2,
    stderr: `PDFs need a browser, and TALLYBOOK_BROWSER names "/no/such/browser", which is not a program.
  Install Chrome, Edge or Chromium, or run "tallybook browser" to download one. TALLYBOOK_BROWSER may name its path.\n`,
  });
  expect(readFileSync(join(folder, "dist/index.html"), "utf8")).not.toContain("booklet.pdf");
  expect(tallybook(["build", folder]).stdout).toContain("booklet.pdf");
});

const DIES_AT_PRINTING = `
  const [program, ...args] = process.argv.slice(2);
  const browser = require("child_process").spawn(program, args, { stdio: ["ignore", "ignore", "ignore", "pipe", 4] });
  require("fs").createReadStream("", { fd: 3 }).on("data", (data) =>
    data.includes("printToPDF") ? process.kill(0, "SIGKILL") : browser.stdio[3].write(data));`;

describe("the last good output stays", () => {
  function spoiled(change = { "tables/long.yaml": markedTable("Long", 3000) }) {
    const folder = built(TWO_TABLES, "--only", "site,booklet");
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
    // It dies on being told to print, which it hears on its third descriptor.
    const relay = join(makeProject({ "relay.cjs": DIES_AT_PRINTING }), "relay.cjs");
    const [{ folder, expectUntouched }, browser] = [
      spoiled(),
      browserThat(`"${process.execPath}" "${relay}" "${findBrowser()}" "$@"`),
    ];
    const { status, stderr } = tallybook(["build", folder], { env: browser.env });
    expect([status > 0, stderr]).toEqual([
      true,
      expect.stringMatching(/^The browser stopped while printing[^\n]+\n {2}[^\n]+\n$/),
    ]);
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
});
