import { element } from "./page/document.ts";
import { serveParent } from "./paginator/frame.ts";
import { loadFonts, paginate } from "./paginator/paginate.ts";
import { misfitNote, type Report } from "./paginator/report.ts";
import { withPhotographsAsJpeg } from "./photographs.ts";
import { keepPrintedWordsWhole } from "./printing/soft-hyphens.ts";

/** Has the booklet paginate itself out of sight, and report its page numbers. */
function askBooklet(): Promise<Report["pages"]> {
  const frame = element("iframe", { src: "booklet.html#pages", className: "unseen" });
  document.body.append(frame);
  return new Promise((resolve) => {
    addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow || !data?.pages) return;
      frame.remove();
      resolve((data as Report).pages);
    });
  });
}

async function paginateForReader(): Promise<void> {
  const root = document.documentElement;
  const report = await paginate("citesBooklet" in root.dataset ? await askBooklet() : undefined);
  if (location.hash === "#pages") parent.postMessage(report, "*");
  if (report.misfits.length) document.body.prepend(misfitNote(report.misfits));
  root.dataset.paginated = "";
  document.getElementById(decodeURIComponent(location.hash.slice(1)))?.scrollIntoView();
}

keepPrintedWordsWhole();
// The printing program calls these itself. In a reader's browser the page sets itself on load.
Object.assign(window, { loadFonts, paginate, withPhotographsAsJpeg });
if (location.hash !== "#printing")
  addEventListener("DOMContentLoaded", () =>
    document.getElementById("flow")!.firstElementChild ? paginateForReader() : serveParent(),
  );
