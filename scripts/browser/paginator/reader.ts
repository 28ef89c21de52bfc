import type { FromPages } from "../../core/render/messages.ts";
import { element } from "../page/document.ts";
import { LivePages } from "./live.ts";
import type { Report } from "./report.ts";

/** Has the booklet set itself out of sight, and calls back with its page numbers whenever it has. */
function followBooklet(onSet: (pages: Report["pages"]) => void): void {
  const frame = document.body.appendChild(element("iframe", { src: "booklet.html#pages", className: "unseen" }));
  addEventListener("message", ({ source, data }: MessageEvent<FromPages>) => {
    if (source === frame.contentWindow && data?.type === "set") onSet(data.report.pages);
  });
}

/** Sets a page that was served with its flow: the site's print view, or the preview's. */
export function setForReader(flow: HTMLElement): LivePages {
  const isAsked = location.hash === "#pages";
  const pages = new LivePages(flow, (message) => {
    if (message.type === "failed") reportError(new Error(message.message));
    if (isAsked) parent.postMessage(message, "*");
  });
  if (location.hash) void pages.obey({ type: "show", spot: { id: decodeURIComponent(location.hash.slice(1)) } });
  if ("citesBooklet" in document.documentElement.dataset) followBooklet((numbers) => void pages.set(numbers));
  else void pages.set();
  document.querySelector(".controls button")?.addEventListener("click", () => void pages.obey({ type: "print" }));
  return pages;
}
