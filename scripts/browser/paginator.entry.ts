import { decoded } from "./paginator/bench.ts";
import { sectionsOnce } from "./paginator/flow.ts";
import { serveParent } from "./paginator/frame.ts";
import { loadFonts, Paginator } from "./paginator/paginator.ts";
import { startSlice } from "./paginator/pauses.ts";
import { setForReader } from "./paginator/reader.ts";
import type { Report } from "./paginator/report.ts";
import { withPhotographsAsJpeg } from "./photographs.ts";
import { keepPrintedWordsWhole } from "./printing/soft-hyphens.ts";

const flowElement = (): HTMLElement => document.getElementById("flow")!;

let paginator: Paginator;

/** Sets the document once, with no pauses. Its report is not whole until the pages are checked. */
async function paginate(bookletPages?: Report["pages"]): Promise<Report> {
  startSlice(Infinity);
  const sections = sectionsOnce(flowElement());
  paginator = new Paginator(flowElement(), true);
  const report = paginator.start(await paginator.plan(sections), bookletPages);
  await paginator.build();
  paginator.stage.conceal();
  return report;
}

async function prepareToPrint(): Promise<void> {
  await decoded(paginator.stage.main);
  await withPhotographsAsJpeg();
}

/** This comes after printing, whose layout it can use. */
function checkPages(): Promise<Report | undefined> {
  paginator.stage.reveal();
  return paginator.check();
}

keepPrintedWordsWhole();
// The printing program calls these itself. In a reader's browser the page sets itself on load.
Object.assign(window, { loadFonts, paginate, prepareToPrint, checkPages });
if (location.hash !== "#printing")
  addEventListener("DOMContentLoaded", () => {
    const flow = flowElement();
    if (flow.firstElementChild) Object.assign(window, { livePages: setForReader(flow) });
    else serveParent(flow);
  });
