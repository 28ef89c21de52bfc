import { extname } from "node:path";
import type { Browser, Page } from "puppeteer-core";
import type { Report } from "../browser/paginator/report.ts";
import { Refusal } from "../problems/refusal.ts";
import type { Geometry } from "../render/geometry.ts";
import { compact } from "./compact.ts";
import { launch } from "./launch.ts";

/** No such host exists: every request is answered from the built files, or refused. */
const ORIGIN = "http://tallybook.invalid/";
const TYPES: Record<string, string> = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const POINTS_PER_INCH = 72;

/** A document that has been set as pages in a tab, and can be printed once. */
export interface Proof {
  report: Report;
  print(geometry: Geometry): Promise<Buffer>;
}

/** One browser, for all the PDFs of a build. It starts at once, so that it is ready when the book is. */
export class Printer {
  private readonly browser: Promise<Browser>;
  private readonly stop = new AbortController();
  private firstTab: Promise<Page> | undefined;

  constructor(executablePath: string) {
    const patience = Number(process.env.TALLYBOOK_BROWSER_SECONDS) * 1000 || undefined;
    const options = {
      args: ["--host-resolver-rules=MAP * ~NOTFOUND", "--no-proxy-server"],
      signal: this.stop.signal,
      protocolTimeout: patience ?? 300_000,
    };
    const tooLate = new Promise<never>((_, reject) =>
      setTimeout(() => reject(new Error("it did not answer")), patience ?? 30_000).unref(),
    );
    this.browser = Promise.race([launch(executablePath, options), tooLate]).catch((fault: Error) => {
      const fix = 'Name another with TALLYBOOK_BROWSER, or run "tallybook browser" to download one.';
      throw new Refusal(`The browser ${executablePath} did not start: ${fault.message.split("\n")[0]}.`, fix);
    });
    this.firstTab = this.browser.then(async (browser) => (await browser.pages())[0] ?? browser.newPage());
    this.firstTab.catch(() => {});
  }

  /** Sets a document as pages. The tab can reach `assets` and nothing else: no other file, and no network. */
  proof(
    html: string,
    assets: ReadonlyMap<string, string | Uint8Array>,
    bookletPages?: Report["pages"],
  ): Promise<Proof> {
    const opening = this.firstTab ?? this.browser.then((browser) => browser.newPage());
    this.firstTab = undefined;
    return attended(async () => {
      const tab = await opening;
      const files = new Map(assets).set("print/document.html", html);
      const session = await tab.createCDPSession();
      session.on("Fetch.requestPaused", ({ requestId, request: { url } }) => {
        const body = url.startsWith(ORIGIN) ? files.get(url.slice(ORIGIN.length)) : undefined;
        const responseHeaders = [
          { name: "Content-Type", value: `${TYPES[extname(url)] ?? "application/octet-stream"}; charset=utf-8` },
        ];
        const answer =
          body === undefined
            ? session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" })
            : session.send("Fetch.fulfillRequest", {
                requestId,
                responseCode: 200,
                responseHeaders,
                body: Buffer.from(body).toString("base64"),
              });
        // If the tab has gone, the step that was waiting on it says so.
        answer.catch(() => {});
      });
      const crashed = new Promise<never>((_, reject) => tab.once("error", reject));
      crashed.catch(() => {});
      await Promise.all([session.send("Fetch.enable"), tab.emulateMediaType("print")]);
      const report = await Promise.race([
        crashed,
        tab
          .goto(`${ORIGIN}print/document.html#printing`, { timeout: 0 })
          .then(() => tab.evaluate((pages) => window.paginate(pages ?? undefined), bookletPages ?? null)),
      ]);
      return {
        report,
        print: (geometry) => attended(() => Promise.race([crashed, printTab(tab, geometry, report.sheets)])),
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
    const fix = "Nothing was written. Try again; for a very large book, set TALLYBOOK_BROWSER_SECONDS above 300.";
    throw new Refusal(`The browser stopped while printing: ${(fault as Error).message.split("\n")[0]}`, fix, 1);
  }
}

async function printTab(tab: Page, geometry: Geometry, sheets: number): Promise<Buffer> {
  const printed = await tab.pdf({
    preferCSSPageSize: true,
    printBackground: true,
    tagged: true,
    outline: true,
    timeout: 0,
    waitForFonts: false,
  });
  void tab.close().catch(() => {});
  let pages = 0;
  const pdf = await compact(Buffer.from(printed.buffer, printed.byteOffset, printed.length), (object) => {
    if (!object.startsWith("<</Type /Page\n")) return object;
    pages++;
    return object.replace(/\/MediaBox \[0 0 [\d.]+ ([\d.]+)\]/, (_, height: string) =>
      boxesOf(geometry, Number(height)),
    );
  });
  if (pages !== sheets)
    throw new Refusal(
      `${sheets} pages were set, but ${pages} were printed.`,
      "Look in the project's stylesheets for a rule that changes the size of a page.",
      1,
    );
  return pdf;
}

/** The browser rounds its paper, so give each page its exact size, from the top left; and its trim, for a print shop. */
function boxesOf({ sheet, bleedIn }: Geometry, top: number): string {
  const box = (name: string, inset: number): string => {
    const sides = [
      inset,
      top - sheet.heightIn * POINTS_PER_INCH + inset,
      sheet.widthIn * POINTS_PER_INCH - inset,
      top - inset,
    ];
    return `/${name} [${sides.map((side) => Number(side.toFixed(2))).join(" ")}]`;
  };
  return [box("MediaBox", 0), ...(bleedIn ? [box("BleedBox", 0), box("TrimBox", bleedIn * POINTS_PER_INCH)] : [])].join(
    "\n",
  );
}
