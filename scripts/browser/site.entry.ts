// Runs in the head of every page, before anything is painted. Whatever is not needed at once, it loads on first use.
import { loadScript } from "./page/load.ts";
import { restoreMode, switchMode } from "./page/mode.ts";
import { find, site } from "./page/document.ts";

function loadOnFirst(event: string, selector: string, script: string): void {
  const listener = ({ target }: Event): void => {
    if (!(target as Element).closest?.(selector)) return;
    removeEventListener(event, listener, true);
    loadScript(`assets/${script}.js`).catch(() => addEventListener(event, listener, true));
  };
  addEventListener(event, listener, true);
}

site.script = "";
restoreMode();
loadOnFirst("focusin", ".search", "search");
loadOnFirst("input", ".has-odds .inputs", "odds");
loadOnFirst("toggle", ".deep", "odds");

addEventListener("click", ({ target }) => (target as Element).closest(".mode") && switchMode());
addEventListener("keydown", (event) => {
  if (event.key !== "/" || (event.target as Element).matches("input, select")) return;
  event.preventDefault();
  find(".search input").focus();
});
addEventListener("DOMContentLoaded", () => {
  const here = find("#sidebar [aria-current]") as HTMLElement | null;
  if (here && here.offsetTop > innerHeight * 0.75) find("#sidebar").scrollTop = here.offsetTop - innerHeight / 2;
});
addEventListener("load", async () => {
  try {
    if (site.offline) await navigator.serviceWorker.register(site.root + site.offline);
  } catch {
    // There is no worker from file://, on plain HTTP, or where storage is refused.
  }
});
