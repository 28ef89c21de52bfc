import { on } from "node:events";
import { resolve } from "node:path";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { Refusal } from "../../core/problems/refusal.ts";
import type { Geometry } from "../../core/render/geometry.ts";
import type { Report } from "../../core/render/report.ts";
import { stockPath } from "../stock.ts";
import type { PressAnswer, PressOrder, PressSetup } from "./press.ts";
import type { TabFiles } from "./tab.ts";

const MS_TO_STOP = 2000;

/** A document that has been set as pages. Its PDF is on the way, if one was asked for. */
export interface Proof {
  /** What is known before the pages are checked. */
  report: Report;
  printed(): Promise<{ pdf: Buffer; report: Report }>;
}

/**
 * One browser, for all the PDFs of a build. It starts at once and is driven from a thread of its own, so that it is ready
 * when the book is, and never waits while the site is made.
 */
export class Printer {
  private readonly thread: Worker;
  private readonly hasStopped = new Int32Array(new SharedArrayBuffer(4));
  private readonly failure: Promise<never>;
  private readonly sent: TabFiles[] = [];
  private readonly ports: MessagePort[] = [];
  private wanted = 0;

  constructor(paths: readonly string[]) {
    const workerData: PressSetup = { paths: paths.map((path) => resolve(path)), hasStopped: this.hasStopped };
    this.thread = new Worker(stockPath("lib", "node", "press.js"), { workerData });
    this.failure = new Promise((_, reject) => this.thread.once("error", reject));
    this.failure.catch(() => {});
    process.once("exit", this.closeAndWait);
  }

  /**
   * Sets a document as pages, and with a `geometry` goes on to print it. One that gives the booklet's page numbers loads
   * while it waits for them.
   */
  async proof(html: string, assets: TabFiles, geometry?: Geometry, booklet?: Promise<Proof>): Promise<Proof> {
    const { port1: port, port2 } = new MessageChannel();
    this.ports.push(port);
    const answers = on(port, "message");
    const next = async <Value>(): Promise<Value> => {
      const [answer] = (await Promise.race([answers.next(), this.failure])).value as [PressAnswer<Value>];
      if ("value" in answer) return answer.value;
      throw new Refusal(...answer.refusal);
    };
    // An edition's pictures may be large, so they are sent once for all its documents.
    const fresh = this.sent.includes(assets) ? undefined : (this.sent.push(assets), assets);
    const order: PressOrder = {
      port: port2,
      html,
      geometry,
      edition: this.sent.indexOf(assets),
      assets: fresh,
    };
    this.thread.postMessage(order, [port2]);
    port.postMessage(booklet && (await booklet).report.pages);
    const report = await next<Report>();
    const checked = geometry && this.keptFor(next<Report>());
    return { report, printed: async () => ({ report: await checked!, pdf: Buffer.from(await next<Uint8Array>()) }) };
  }

  /** Keeps the browser for this work. It is ended as soon as no work wants it, since that takes a while. */
  keptFor<Result>(work: Promise<Result>): Promise<Result> {
    this.wanted++;
    work.then(() => --this.wanted || this.thread.postMessage("no more")).catch(() => {});
    return work;
  }

  /** Ends the browser now, whatever it is doing. */
  close(): void {
    process.off("exit", this.closeAndWait);
    this.thread.postMessage("stop");
    for (const port of this.ports) port.close();
  }

  /** An exit would stop the thread before it had ended the browser. */
  private readonly closeAndWait = (): void => {
    this.close();
    Atomics.wait(this.hasStopped, 0, 0, MS_TO_STOP);
  };
}
