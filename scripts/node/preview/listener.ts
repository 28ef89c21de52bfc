import type { ServerResponse } from "node:http";
import type { PreviewNews } from "../../core/render/messages.ts";
import { updateBetween } from "../../core/render/updates.ts";
import type { Printable } from "./draft.ts";
import type { Latest } from "./latest.ts";
import { overlayHtml } from "./overlay.ts";

/** An open page. Printed pages are sent the blocks that have changed; any other is told to load itself again. */
export class Listener {
  private readonly response: ServerResponse;
  private readonly latest: Latest;
  private readonly path: string;
  /** The digest that the page was served with, if it is a document's. */
  private readonly frame: string | null;
  private version: string | null;
  private shown?: Printable;
  private work = Promise.resolve();

  constructor(response: ServerResponse, query: URLSearchParams, path: string, latest: Latest) {
    this.response = response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    this.latest = latest;
    this.path = path;
    this.frame = query.get("frame");
    this.version = query.get("version");
    response.flushHeaders();
  }

  /** Brings the page up to date. Each update follows from the last, so they go one at a time. */
  tell(): Promise<void> {
    // Whatever stops a page from being made is shown when it is loaded again.
    return (this.work = this.work.then(() => this.catchUp()).catch(() => this.send({ version: this.latest.version })));
  }

  private async catchUp(): Promise<void> {
    if (!this.frame) return this.send({ version: this.latest.version });
    const draft = await this.latest.draft();
    const [{ version }, before, now] = [draft, this.shown, draft.printable(this.path)];
    this.shown = now;
    if (version === this.version) return;
    if (now?.frame !== this.frame) return this.send({ version });
    this.send({ version, update: updateBetween(before, now), overlayHtml: overlayHtml(draft, this.path) });
  }

  private send(news: PreviewNews): void {
    if (news.version !== this.version) this.response.write(`data: ${JSON.stringify(news)}\n\n`);
    this.version = news.version;
  }
}
