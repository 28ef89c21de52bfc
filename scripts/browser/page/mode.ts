import { site } from "./document.ts";
import { Kept } from "./storage.ts";

const mode = new Kept("tallybook-mode");

/** Until the reader chooses, the stylesheet follows the system. */
export function restoreMode(): void {
  site.mode = mode.read() ?? "";
}

export function switchMode(): void {
  const isDark = site.mode ? site.mode === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  mode.write((site.mode = isDark ? "light" : "dark"));
}
