// Keeps a previewed page up to date with the project, and the reader where they were.
import type { PreviewNews } from "../core/render/messages.ts";
import { type Bearings, KeptPlace } from "./page/place.ts";
import type { LivePages } from "./paginator/live.ts";

interface SavedPlace {
  /** The page, in either edition. */
  page: string;
  scroll: number;
  bearings: Bearings;
}

const KEY = "tallybook-place";
const EDITION = /^\/(public|gm)\//;
const LANDMARKS = "main :is(.definition[data-id], h1, h2, h3, p, li):not(.definition *)";
const { frame = "" } = document.currentScript!.dataset;
let { version = "" } = document.currentScript!.dataset;
const page = location.pathname.replace(EDITION, "/");
const place = new KeptPlace();
let changes: EventSource | undefined;

/** Printed pages keep their own place, and take updates. */
const printed = (): LivePages | undefined => (window as { livePages?: LivePages }).livePages;

/** A web page's definitions by their ids, its cards by where they lead, and its prose by its words. */
function landmarks(): Map<string, HTMLElement> {
  const [found, uses] = [new Map<string, HTMLElement>(), new Map<string, number>()];
  for (const element of document.querySelectorAll<HTMLElement>(LANDMARKS)) {
    const card = element.querySelector<HTMLAnchorElement>(".cards > :scope > a");
    const name = element.dataset.id ?? card?.pathname.replace(EDITION, "/") ?? element.textContent.slice(0, 60);
    found.set(`${uses.set(name, (uses.get(name) ?? 0) + 1).get(name)} ${name}`, element);
  }
  return found;
}

/** Where the reader was before the page was loaded again. A notice that stands in for the page hands it on. */
let saved: SavedPlace | undefined;
try {
  const last = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as SavedPlace | null;
  sessionStorage.removeItem(KEY);
  if (parent === window && last?.page === page) saved = last;
} catch {
  // Without storage, the browser's own memory of the scroll is all there is.
}

function savePlace(): void {
  const here = { page, scroll: scrollY, bearings: printed()?.bearings() ?? place.bearings(landmarks) };
  sessionStorage.setItem(KEY, JSON.stringify(saved ?? here));
  history.scrollRestoration = "manual";
}

async function restorePlace(): Promise<void> {
  if (!saved || !(frame || document.querySelector("main"))) return;
  const { scroll, bearings } = saved;
  if (frame) printed()!.aimAt(bearings);
  else {
    await document.fonts.ready;
    scrollTo({ top: scroll, behavior: "instant" });
    const all = landmarks();
    place.returnTo(bearings, (mark) => all.get(mark));
  }
  saved = undefined;
  history.scrollRestoration = "auto";
}

function follow(news: PreviewNews): void {
  ({ version } = news);
  if (news.update) {
    void printed()!.obey({ type: "update", update: news.update, serial: 0 });
    document.getElementById("tallybook-overlay")!.innerHTML = news.overlayHtml!;
    return;
  }
  changes?.close();
  try {
    if (parent === window) savePlace();
  } finally {
    location.reload();
  }
}

/** A browser allows a host only six connections, so a hidden tab gives up its own, and catches up when it is shown. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource(`/_changes?${new URLSearchParams({ page: location.pathname, version, frame })}`);
  changes.onmessage = ({ data }) => follow(JSON.parse(data) as PreviewNews);
  // The browser would ask again for the version that the page first had.
  changes.onerror = () => (changes!.close(), setTimeout(listen, 500));
}

addEventListener(frame ? "DOMContentLoaded" : "load", restorePlace);
addEventListener("DOMContentLoaded", listen);
document.addEventListener("visibilitychange", listen);
addEventListener("click", ({ target }) => (target as Element).closest("#tallybook-editions a") && savePlace());
