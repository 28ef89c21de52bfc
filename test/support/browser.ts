import { findBrowser } from "../../scripts/print/find-browser.ts";
import { launch } from "../../scripts/print/launch.ts";

export function launchBrowser() {
  const path = findBrowser();
  if (typeof path !== "string") throw path;
  return launch(path);
}
