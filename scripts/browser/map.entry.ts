// Makes each map of a page answer taps and keys.
import { LiveMap } from "./map/live-map.ts";
import { top } from "./page/document.ts";
import { type LiveForm, page } from "./page/page.ts";

function start(live: LiveForm): void {
  const block = (live.form.closest(".playable") ?? top).querySelector<HTMLElement>(".map-live");
  if (block?.dataset.map === live.id) new LiveMap(live, block);
}

page.forms.forEach(start);
top.addEventListener("started", (event) => start((event as CustomEvent<LiveForm>).detail));
