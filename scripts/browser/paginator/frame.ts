import type { FromPages, ToPages } from "../../core/render/messages.ts";
import { targetOf } from "./contents.ts";
import { LivePages } from "./live.ts";
import { spotOf } from "./spots.ts";

/** Sets the pages that the page around this frame sends, and tells it of clicks on them. */
export function serveParent(flow: HTMLElement): void {
  const tell = (message: FromPages): void => parent.postMessage(message, "*");
  const pages = new LivePages(flow, tell);
  addEventListener("message", ({ source, data }) => void (source === parent && pages.obey(data as ToPages)));
  addEventListener("click", (event) => {
    const [link, spot] = [(event.target as Element).closest("a[href]"), spotOf(event.target as Element)];
    // In a frame, even a link to one of its own pages would be resolved against the page around it.
    if (link) event.preventDefault();
    if (link?.matches('[href^="#"]')) document.getElementById(targetOf(link))?.scrollIntoView();
    else if (spot && getSelection()!.isCollapsed) tell({ type: "click", spot });
  });
  tell({ type: "ready" });
}
