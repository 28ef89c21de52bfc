// Runs in the head of every page, before anything is painted. Whatever is not needed at once, it loads on first use.
import { obeyQuery } from "./page/alone.ts";
import { find, site } from "./page/document.ts";
import { loadScript } from "./page/load.ts";
import { restoreMode, switchMode } from "./page/mode.ts";
import { keepOffline } from "./page/offline.ts";

site.script = "";
restoreMode();
obeyQuery();

addEventListener("focusin", ({ target }) => {
  // A failure is tried again when the box next has the focus.
  if ((target as Element).closest?.(".search")) loadScript("assets/search.js").catch(() => {});
});
addEventListener("click", ({ target }) => (target as Element).closest(".mode") && switchMode());
addEventListener("keydown", (event) => {
  const field = find(".search input") as HTMLElement | null;
  if (event.key !== "/" || !field || (event.target as Element).matches("input, select, textarea")) return;
  event.preventDefault();
  field.focus({ preventScroll: true });
});
addEventListener("DOMContentLoaded", () => {
  const here = find("#sidebar [aria-current]") as HTMLElement | null;
  if (here && here.offsetTop > innerHeight * 0.75) find("#sidebar").scrollTop = here.offsetTop - innerHeight / 2;
});
addEventListener("load", () => site.offline && keepOffline());
