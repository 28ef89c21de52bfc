// The thread that drives the browser, for a `Printer`.
import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { Refusal } from "../../core/problems/refusal.ts";
import type { Geometry } from "../../core/render/geometry.ts";
import { finish } from "./finish.ts";
import { startBrowser } from "./start.ts";
import { Tab, type TabFiles } from "./tab.ts";

export interface PressSetup {
  paths: readonly string[];
  /** Set once the browser has been ended. */
  hasStopped: Int32Array;
}

/** A document to set. Its `port` is sent the booklet's page numbers, and answers with a report, the checked one, and the PDF. */
export interface PressOrder {
  port: MessagePort;
  html: string;
  geometry?: Geometry;
  edition: number;
  /** Only with an edition's first document. */
  assets?: TabFiles;
}

export type PressAnswer<Value> = { value: Value } | { refusal: ConstructorParameters<typeof Refusal> };

const NO_NETWORK = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"];
/** Setting pages makes little garbage, so looking for it early is wasted time. */
const ROOMY_HEAP = "--js-flags=--initial-heap-size=512";
const SECONDS = { toStart: 30, forEachStep: 300 };

const { paths, hasStopped } = workerData as PressSetup;
const patience = Number(process.env.TALLYBOOK_BROWSER_SECONDS) || undefined;
const stop = new AbortController();
const options = {
  args: [...NO_NETWORK, ROOMY_HEAP],
  networkEnabled: false,
  defaultViewport: null,
  signal: stop.signal,
  protocolTimeout: (patience ?? SECONDS.forEachStep) * 1000,
};
const browser = startBrowser(paths, options, patience ?? SECONDS.toStart);
const openTabs = [browser.then(async (started) => Tab.on((await started.pages())[0] ?? (await started.newPage())))];
openTabs[0]!.catch(() => {});
const editions: TabFiles[] = [];

async function carryOut({ port, html, geometry, edition }: PressOrder): Promise<void> {
  const bookletPages = once(port, "message");
  const tab = await (openTabs.pop() ?? Tab.on(await (await browser).newPage()));
  await tab.load(html, editions[edition]!);
  const planned = await tab.paginate((await bookletPages)[0]);
  port.postMessage({ value: planned });
  if (!geometry) return;
  const { pdf, report } = await tab.print((printed) => finish(printed, geometry, planned.sheets));
  port.postMessage({ value: report });
  port.postMessage({ value: await pdf });
}

function refusalOf(fault: Error): ConstructorParameters<typeof Refusal> {
  if (fault instanceof Refusal) return [fault.message, fault.fix, fault.status];
  const fix = `Nothing was written. Try again; for a very large book, set TALLYBOOK_BROWSER_SECONDS above ${SECONDS.forEachStep}.`;
  return [`The browser stopped while printing: ${fault.message.split("\n")[0]}`, fix, 1];
}

parentPort!.on("message", (order: PressOrder | "no more" | "stop") => {
  if (typeof order === "object") {
    editions[order.edition] ??= order.assets!;
    carryOut(order).catch((fault: Error) => order.port.postMessage({ refusal: refusalOf(fault) }));
    return;
  }
  stop.abort();
  if (order === "no more") return;
  parentPort!.close();
  Atomics.store(hasStopped, 0, 1);
  Atomics.notify(hasStopped, 0);
});
