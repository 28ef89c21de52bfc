import { sectionsOnce } from "./paginator/flow.ts";
import { serveParent } from "./paginator/frame.ts";
import { loadFonts, Paginator } from "./paginator/paginator.ts";
import { startSlice } from "./paginator/pauses.ts";
import { setForReader } from "./paginator/reader.ts";
import type { Report } from "./paginator/report.ts";
import { withPhotographsAsJpeg } from "./photographs.ts";
import { keepPrintedWordsWhole } from "./printing/soft-hyphens.ts";

const flowElement = (): HTMLElement => document.getElementById("flow")!;

/** Sets the document once, with no pauses, to be printed. */
async function paginate(bookletPages?: Report["pages"]): Promise<Report> {
  startSlice(Infinity);
  const [sections, paginator] = [sectionsOnce(flowElement()), new Paginator(flowElement(), true)];
  paginator.start(await paginator.plan(sections), bookletPages);
  await paginator.build();
  return (await paginator.check())!;
}

keepPrintedWordsWhole();
// The printing program calls these itself. In a reader's browser the page sets itself on load.
Object.assign(window, { loadFonts, paginate, withPhotographsAsJpeg });
if (location.hash !== "#printing")
  addEventListener("DOMContentLoaded", () => {
    const flow = flowElement();
    if (flow.firstElementChild) Object.assign(window, { livePages: setForReader(flow) });
    else serveParent(flow);
  });
