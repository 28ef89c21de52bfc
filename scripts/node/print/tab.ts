import type { CDPSession, Page } from "puppeteer-core";
import type { Report } from "../../core/render/report.ts";
import { contentTypeOf } from "../../core/render/content-types.ts";

/** No such host exists: every request is answered from the built files, or refused. */
const ORIGIN = "http://tallybook.invalid/";
const DOCUMENT = "print/document.html";
const CHUNK_BYTES = 256 * 1024;

/** What a tab may ask for, by its path. */
export type TabFiles = ReadonlyMap<string, string | Uint8Array>;

/** A tab that sets and prints one document. It can reach that document's assets and nothing else: no file, and no network. */
export class Tab {
  private readonly page: Page;
  private readonly session: CDPSession;
  private readonly crashed: Promise<never>;
  private files: TabFiles = new Map();

  static async on(page: Page): Promise<Tab> {
    const tab = new Tab(page, await page.createCDPSession());
    await Promise.all([
      tab.session.send("Fetch.enable"),
      tab.session.send("Emulation.setEmulatedMedia", { media: "print" }),
    ]);
    return tab;
  }

  private constructor(page: Page, session: CDPSession) {
    this.page = page;
    this.session = session;
    this.crashed = new Promise((_, reject) => page.once("error", reject));
    this.crashed.catch(() => {});
    // If the tab has gone, the step that was waiting on it says so.
    session.on(
      "Fetch.requestPaused",
      ({ requestId, request }) => void this.answer(requestId, request.url).catch(() => {}),
    );
  }

  private answer(requestId: string, url: string): Promise<void> {
    const body = url.startsWith(ORIGIN) ? this.files.get(url.slice(ORIGIN.length)) : undefined;
    if (body === undefined)
      return this.session.send("Fetch.failRequest", { requestId, errorReason: "BlockedByClient" });
    const responseHeaders = [{ name: "Content-Type", value: contentTypeOf(url) }];
    return this.session.send("Fetch.fulfillRequest", {
      requestId,
      responseCode: 200,
      responseHeaders,
      body: Buffer.from(body).toString("base64"),
    });
  }

  private unlessCrashed<T>(work: Promise<T>): Promise<T> {
    return Promise.race([this.crashed, work]);
  }

  /** Loads a document with all its fonts and pictures. After this the tab needs nothing more from us. */
  async load(html: string, assets: TabFiles): Promise<void> {
    this.files = new Map(assets).set(DOCUMENT, html);
    await this.unlessCrashed(this.page.goto(`${ORIGIN}${DOCUMENT}#printing`, { timeout: 0 }));
    await this.evaluate("loadFonts()");
  }

  paginate(bookletPages?: Report["pages"]): Promise<Report> {
    return this.evaluate(`paginate(${JSON.stringify(bookletPages) ?? ""})`);
  }

  private async evaluate<T>(expression: string): Promise<T> {
    const { result, exceptionDetails } = await this.unlessCrashed(
      this.session.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true }),
    );
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description ?? exceptionDetails.text);
    return result.value as T;
  }

  /**
   * Prints the pages, with tags and bookmarks, and closes the tab. They are checked while the PDF is fetched and given
   * its `finish`; in the rare case that this changes them, they are printed again.
   */
  async print(finish: (pdf: Buffer) => Promise<Buffer>): Promise<{ pdf: Promise<Buffer>; report: Report }> {
    await this.evaluate("prepareToPrint()");
    const stream = await this.printed();
    const checked = this.evaluate<Report>("checkPages()");
    const printout = async (stream: string): Promise<{ pdf: Promise<Buffer> }> => {
      const pdf = finish(await this.fetch(stream));
      pdf.catch(() => {});
      return { pdf };
    };
    const [first, report] = await Promise.all([printout(stream), checked]);
    const { pdf } = report.isAdjusted ? await printout(await this.printed()) : first;
    this.page.close().catch(() => {});
    return { pdf, report };
  }

  private async printed(): Promise<string> {
    const options = {
      preferCSSPageSize: true,
      printBackground: true,
      generateTaggedPDF: true,
      generateDocumentOutline: true,
    };
    const { stream } = await this.unlessCrashed(
      this.session.send("Page.printToPDF", { ...options, transferMode: "ReturnAsStream" }),
    );
    return stream!;
  }

  private async fetch(stream: string): Promise<Buffer> {
    const chunks: Buffer[] = [];
    const read = (): Promise<{ data: string; base64Encoded?: boolean; eof: boolean }> =>
      this.session.send("IO.read", { handle: stream, size: CHUNK_BYTES });
    // Several reads are asked for at once, so that the browser encodes while we decode.
    for (let isDone = false; !isDone;) {
      const parts = await Promise.all(Array.from({ length: 8 }, read));
      chunks.push(...parts.map(({ data, base64Encoded }) => Buffer.from(data, base64Encoded ? "base64" : "utf8")));
      isDone = parts.some(({ eof }) => eof);
    }
    return Buffer.concat(chunks);
  }
}
