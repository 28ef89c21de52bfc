import { site } from "./document.ts";

const KEY = "tallybook-mode";

/** Until the reader chooses, the stylesheet follows the system. */
export function restoreMode(): void {
  try {
    site.mode = localStorage.getItem(KEY) ?? "";
  } catch {
    // Storage is refused.
  }
}

export function switchMode(): void {
  const isDark = site.mode ? site.mode === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  site.mode = isDark ? "light" : "dark";
  try {
    localStorage.setItem(KEY, site.mode);
  } catch {
    // The choice holds for this page alone.
  }
}
