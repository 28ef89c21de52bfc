import { findBrowser } from "../../scripts/node/print/find-browser.ts";
import { launch } from "../../scripts/node/print/launch.ts";

export function launchBrowser() {
  const path = findBrowser();
  if (typeof path !== "string") throw path;
  return launch(path);
}
