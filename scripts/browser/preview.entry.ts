// Reloads a previewed page when the project changes, and puts the reader back where they were.
import { findAll } from "./page/document.ts";

interface Place {
  address: string;
  scroll: [x: number, y: number];
  /** The fields that the reader has changed, each with its position in the page. */
  fields: [index: number, name: string, value: string, checked: boolean][];
}

const KEY = "tallybook-place";
const { version } = document.currentScript!.dataset;
const root = document.documentElement;
const touched = new Set<EventTarget | null>();
let changes: EventSource | undefined;
/** Where the reader was before the last reload, until they are back there. */
let pending = takePlace();

const fieldsOfPage = (): HTMLInputElement[] => findAll(".inputs [name]");

function takePlace(): Place | undefined {
  try {
    const place = JSON.parse(sessionStorage.getItem(KEY) ?? "null") as Place | null;
    sessionStorage.removeItem(KEY);
    return place?.address === location.href ? place : undefined;
  } catch {
    return undefined;
  }
}

function reload(): void {
  changes?.close();
  const fields = fieldsOfPage().flatMap((field, index): Place["fields"] =>
    touched.has(field) ? [[index, field.name, field.value, field.checked]] : [],
  );
  try {
    sessionStorage.setItem(
      KEY,
      JSON.stringify(pending ?? { address: location.href, scroll: [scrollX, scrollY], fields }),
    );
  } finally {
    location.reload();
  }
}

function restore(): void {
  if (!pending) return;
  const fields = fieldsOfPage();
  for (const [index, name, value, checked] of pending.fields) {
    const field = fields[index];
    if (field?.name !== name) continue;
    Object.assign(field, /radio|checkbox/.test(field.type) ? { checked } : { value });
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  scrollTo(...pending.scroll);
  pending = undefined;
}

/** A browser allows a host only six connections, so a hidden tab gives up its own, and catches up when it is shown. */
function listen(): void {
  changes?.close();
  if (document.hidden) return;
  changes = new EventSource("/_changes");
  changes.onmessage = ({ data }) => data !== version && reload();
}

// A screen's page sets the booklet in a frame, to learn its page numbers; that frame is not a reader's.
if (parent === window) {
  listen();
  document.addEventListener("visibilitychange", listen);
  addEventListener("input", ({ target }) => touched.add(target));
  // Printed pages have no height until they are set, and a notice that stands in for a page has no place to keep.
  if (root.dataset.layout) new MutationObserver(restore).observe(root, { attributeFilter: ["data-paginated"] });
  else if (root.dataset.root) addEventListener("load", restore);
}
