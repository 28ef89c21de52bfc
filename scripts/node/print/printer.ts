import type { Browser } from "puppeteer-core";
import type { Report } from "../../core/render/report.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import type { Geometry } from "../../core/render/geometry.ts";
import { finish } from "./finish.ts";
import { startBrowser } from "./start.ts";
import { Tab } from "./tab.ts";

const NO_NETWORK = ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"];
/** Setting pages makes little garbage, so looking for it early is wasted time. */
const ROOMY_HEAP = "--js-flags=--initial-heap-size=512";
const SECONDS = { toStart: 30, forEachStep: 300 };

/** A document that has been set as pages in a tab, and can be printed once. */
export interface Proof {
  report: Report;
  print(geometry: Geometry): Promise<Buffer>;
}

/** One browser, for all the PDFs of a build. It starts at once, so that it is ready when the book is. */
export class Printer {
  /** Resolves once a document is being set. Until then the browser waits on us, so keep out of its way. */
  readonly isBusy: Promise<void>;
  private markBusy!: () => void;
  private readonly browser: Promise<Browser>;
  private readonly stop = new AbortController();
  private firstTab: Promise<Tab> | undefined;

  constructor(paths: readonly string[]) {
    const patience = Number(process.env.TALLYBOOK_BROWSER_SECONDS) || undefined;
    const options = {
      args: [...NO_NETWORK, ROOMY_HEAP],
      networkEnabled: false,
      defaultViewport: null,
      signal: this.stop.signal,
      protocolTimeout: (patience ?? SECONDS.forEachStep) * 1000,
    };
    this.browser = startBrowser(paths, options, patience ?? SECONDS.toStart);
    this.firstTab = this.browser.then(async (browser) =>
      Tab.on((await browser.pages())[0] ?? (await browser.newPage())),
    );
    this.firstTab.catch(() => {});
    this.isBusy = new Promise((resolve) => (this.markBusy = resolve));
  }

  /** Sets a document as pages. One that gives the booklet's page numbers loads while it waits for them. */
  proof(html: string, assets: ReadonlyMap<string, string | Uint8Array>, booklet?: Promise<Proof>): Promise<Proof> {
    const opening = this.firstTab ?? this.browser.then(async (browser) => Tab.on(await browser.newPage()));
    this.firstTab = undefined;
    return attended(async () => {
      const tab = await opening;
      await tab.load(html, assets);
      const paginating = tab.paginate(booklet && (await booklet).report.pages);
      this.markBusy();
      const report = await paginating;
      return {
        report,
        print: async (geometry: Geometry) => finish(await attended(() => tab.print()), geometry, report.sheets),
      };
    });
  }

  /** Ends the browser now, whatever it is doing. */
  close(): void {
    this.stop.abort();
  }
}

async function attended<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (fault) {
    if (fault instanceof Refusal) throw fault;
    const fix = `Nothing was written. Try again; for a very large book, set TALLYBOOK_BROWSER_SECONDS above ${SECONDS.forEachStep}.`;
    throw new Refusal(`The browser stopped while printing: ${(fault as Error).message.split("\n")[0]}`, fix, 1);
  }
}
