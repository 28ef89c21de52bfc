import { chmodSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it, vi } from "vitest";
import { downloadBrowser } from "../../scripts/node/print/download.ts";
import { findBrowser } from "../../scripts/node/print/find-browser.ts";
import { startBrowser } from "../../scripts/node/print/start.ts";
import { TWO_TABLES } from "../support/output.ts";
import { makeProject, tallybook } from "../support/project.ts";

afterEach(() => vi.unstubAllGlobals());

/** A folder of shell scripts. */
function programs(scripts) {
  const folder = makeProject(
    Object.fromEntries(Object.entries(scripts).map(([name, lines]) => [name, `#!/bin/sh\n${lines}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

const dying = (words) => `echo '[0105/0800:FATAL:zygote.cc(1)] ${words}' >&2; exit 1`;
const real = (more = "") => `PATH='${process.env.PATH}' exec '${findBrowser()}' "$@" ${more}`;
const buildWith = (folder, cache = makeProject()) =>
  tallybook(["build", makeProject(TWO_TABLES), "--only", "booklet"], {
    env: { PATH: folder, XDG_CACHE_HOME: cache, TALLYBOOK_BROWSER: "", PUPPETEER_EXECUTABLE_PATH: "" },
  });

it("goes on from a broken browser on the PATH to the downloaded one", () => {
  const cache = programs({ "tallybook/linux-1/chrome-headless-shell": real() });
  const { status, stdout } = buildWith(programs({ chromium: dying("libnss3.so is missing") }), cache);
  expect([status, stdout]).toEqual([0, expect.stringContaining("booklet.pdf")]);
});

it("says why each browser failed, and how to get past AppArmor", () => {
  const folder = programs({ "google-chrome": dying("libnss3.so is missing"), chromium: dying("No usable sandbox!") });
  const { status, stderr } = buildWith(folder);
  expect(status).toBe(2);
  expect(stderr).toContain(`The browser ${join(folder, "google-chrome")} did not start: libnss3.so is missing\n`);
  expect(stderr).toContain(`The browser ${join(folder, "chromium")} did not start: No usable sandbox!\n`);
  expect(stderr).toContain(`profile tallybook "${join(folder, "chromium")}" flags=(unconfined) { userns, }`);
});

it("tells Edge not to start itself again", async () => {
  const folder = programs({ "headless-edge": `case "$*" in *--edge-skip-compat-layer-relaunch*) ${real()};; esac` });
  const browser = await startBrowser([join(folder, "headless-edge")], {}, 60);
  expect(browser.connected).toBe(true);
  await browser.close();
});

it("passes over a Chrome too old to make bookmarks", async () => {
  const first = await startBrowser([findBrowser()], {}, 60);
  const version = vi.spyOn(Object.getPrototypeOf(first), "version").mockResolvedValue("HeadlessChrome/120.0.6099.71");
  await first.close();
  await expect(startBrowser([findBrowser()], {}, 60)).rejects.toThrow(
    "it is version 120, and a PDF's bookmarks need 121 or later",
  );
  version.mockRestore();
});

it("downloads no x64 browser for Linux on Arm", async () => {
  vi.stubGlobal("process", { ...process, platform: "linux", arch: "arm64" });
  await expect(downloadBrowser()).rejects.toMatchObject({
    message: "There is no browser to download for Linux on arm64.",
    fix: expect.stringContaining("apt install chromium"),
  });
});
