import { execSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { findBrowser } from "../../scripts/node/print/find-browser.ts";
import { launch } from "../../scripts/node/print/launch.ts";

export const IS_FIREFOX = process.env.TEST_BROWSER === "firefox";

/** Chromium; or Firefox, which `.ci/run` asks for too. */
export function launchBrowser() {
  if (IS_FIREFOX) {
    // Puppeteer would otherwise let one file read another, which a reader's Firefox does not.
    const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
    const executablePath =
      process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim();
    return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox });
  }
  return launch(findBrowser());
}
