// The search box. It is loaded when the box first has the focus.
import { SEARCH_DATA } from "../core/site/addresses.ts";
import { loadData } from "./page/load.ts";
import { element, find, findAll, site } from "./page/document.ts";
import { type Hit, type Searchable, searcherOf } from "../core/site/search.ts";
import { loadWords, say } from "./page/words.ts";

const MOST_HITS = 50;

const box = find(".search");
const field = find<HTMLInputElement>("input", box);
const panel = find(".found", box);
let search: ((query: string) => Hit[]) | undefined;

function hitItem({ words, within, number, path }: Hit): HTMLElement {
  const where = [number && say("Table {number}", { number }), within].filter(Boolean).join(" · ");
  const name = element(within ? "span" : "strong", {}, words);
  return element("li", {}, element("a", { href: site.root + path }, name, " ", element("small", {}, where)));
}

function summaryOf(count: number): string {
  if (count > MOST_HITS) return say("The first {shown} of {count}", { shown: MOST_HITS, count });
  return count ? say("Found: {count}", { count }) : say("Nothing found");
}

async function show(): Promise<void> {
  let hits: Hit[] | undefined;
  try {
    const [index] = await Promise.all([loadData<Searchable[]>(SEARCH_DATA), loadWords()]);
    hits = (search ??= searcherOf(index))(field.value);
  } catch {
    // The summary says so.
  }
  panel.hidden = !field.value.trim();
  find("p", panel).textContent = hits ? summaryOf(hits.length) : say("This could not be loaded. Are you offline?");
  find("ul", panel).replaceChildren(...(hits ?? []).slice(0, MOST_HITS).map(hitItem));
}

field.addEventListener("input", show);
field.addEventListener("focus", show);
box.addEventListener("keydown", async (event) => {
  const stops = [field, ...findAll("a", panel)];
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    stops[stops.indexOf(event.target as HTMLElement) + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
  } else if (event.key === "Escape") {
    field.value = "";
    panel.hidden = true;
    field.focus();
  } else if (event.key === "Enter" && event.target === field) {
    await show();
    findAll("a", panel)[0]?.click();
  }
});
for (const event of ["click", "focusin"])
  addEventListener(event, ({ target }) => {
    const isLeaving = event === "click" && (target as Element).closest("a");
    if (isLeaving || (target instanceof Node && !box.contains(target))) panel.hidden = true;
  });
void show();
