import { Browser, detectBrowserPlatform, install, resolveBuildId } from "@puppeteer/browsers";
import { Refusal } from "../../core/problems/refusal.ts";
import { BROWSER_CACHE } from "./find-browser.ts";

/** Downloads Chrome's headless shell into our cache, and gives its path. */
export async function downloadBrowser(): Promise<string> {
  // Asked on Arm, the downloader gives the program for x64, which can't run there.
  if (process.platform === "linux" && process.arch !== "x64")
    throw new Refusal(
      `There is no browser to download for Linux on ${process.arch}.`,
      'Install Chromium from your distribution, for instance with "sudo apt install chromium".',
    );
  try {
    const browser = Browser.CHROMEHEADLESSSHELL;
    const buildId = await resolveBuildId(browser, detectBrowserPlatform()!, "stable");
    return (await install({ browser, buildId, cacheDir: BROWSER_CACHE })).executablePath;
  } catch (fault) {
    throw new Refusal(
      `A browser could not be downloaded: ${(fault as Error).message}`,
      "Install Chrome, Edge or Chromium instead.",
    );
  }
}
