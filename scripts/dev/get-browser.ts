// Makes sure that a checkout has a browser. Without one it only says so: the site can still be built.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findBrowsers } from "../node/print/find-browser.ts";
import type { Refusal } from "../core/problems/refusal.ts";

const isMissing = (): boolean =>
  !Array.isArray(findBrowsers()) && !process.env.TALLYBOOK_BROWSER && !process.env.PUPPETEER_EXECUTABLE_PATH;

if (isMissing() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  console.error("Installing chromium-headless-shell, to print PDFs…");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  for (const args of [["update"], ["install", "--yes", "--no-install-recommends", "chromium-headless-shell"]])
    spawnSync("apt-get", ["-qq", ...args], { env, stdio: ["ignore", "ignore", "inherit"] });
}
if (isMissing()) {
  console.error("Downloading a browser, to print PDFs…");
  const { downloadBrowser } = await import("../node/print/download.ts");
  await downloadBrowser().catch((refusal: Refusal) => console.error(refusal.message));
}
