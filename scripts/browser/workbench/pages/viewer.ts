// One printed document, kept up to date in a sandboxed frame.
import { signal } from "@preact/signals";
import type { DocumentName } from "../../../core/render/document-list.ts";
import type { FromPages, Spot, ToPages } from "../../../core/render/messages.ts";
import type { Report } from "../../../core/render/report.ts";
import { engine, oneAtATime } from "../engine/client.ts";
import type { Edition } from "../engine/draft.ts";
import { Frame } from "./frame.ts";

export interface Viewing {
  holder: HTMLElement;
  /** Where the editor is. */
  spot(): Spot | undefined;
  bookletPages(): Promise<Report["pages"] | undefined>;
  onClick(spot: Spot): void;
}

export class Viewer {
  readonly element = document.createElement("div");
  /** Of the latest pages to be checked. */
  readonly report = signal<Report | undefined>(undefined);
  /** Why there are no pages, or only older ones. */
  readonly fault = signal<string | undefined>(undefined);
  readonly refresh: () => Promise<void> = oneAtATime(() =>
    this.update().catch((fault: Error) => this.fail(fault.message)),
  );
  readonly name: DocumentName;
  readonly edition: Edition;
  private readonly viewing: Viewing;
  private frame?: Frame<FromPages>;
  private isSound = false;
  private serial = 0;
  private checked: Promise<unknown> = Promise.resolve();

  constructor(name: DocumentName, edition: Edition, viewing: Viewing) {
    [this.name, this.edition, this.viewing] = [name, edition, viewing];
    viewing.holder.append(this.element);
  }

  /** The report of the pages as they are now, once all are set. */
  async finished(): Promise<Report | undefined> {
    await this.refresh();
    await this.checked;
    return this.fault.peek() ? undefined : this.report.peek();
  }

  tell(message: ToPages): void {
    this.frame?.tell(message);
  }

  close(): void {
    this.frame?.close();
    this.element.remove();
  }

  private fail(message: string): void {
    [this.isSound, this.fault.value] = [false, message];
  }

  private async update(): Promise<void> {
    const news = await engine.pagesUpdate(this.name, this.edition, !this.isSound);
    if (!this.element.isConnected) return;
    if (!news) return this.fail("This edition has no such document.");
    const { shell, update, pictures, citesBooklet } = news;
    const frame =
      shell === undefined
        ? this.frame!
        : new Frame<FromPages>(this.element, "The printed pages", shell, (message) => this.hear(message));
    const ready = shell === undefined ? undefined : frame.next(({ type }) => type === "ready");
    const [bookletPages] = await Promise.all([citesBooklet ? this.viewing.bookletPages() : undefined, ready]);
    const serial = ++this.serial;
    const reached = (...types: string[]): Promise<unknown> =>
      frame.next((message) => "serial" in message && message.serial >= serial && types.includes(message.type));
    this.isSound = true;
    this.checked = reached("checked", "failed");
    frame.tell({ type: "update", serial, update, pictures, bookletPages, show: this.viewing.spot() } satisfies ToPages);
    if (frame === this.frame) return;
    // The old pages stay until the new ones can be shown.
    await reached("set", "failed");
    if (!this.isSound && this.frame) return frame.close();
    this.frame?.close();
    this.frame = frame.shown();
  }

  private hear(message: FromPages): void {
    if (message.type === "click") this.viewing.onClick(message.spot);
    if (message.type === "failed") this.fail(`These pages could not be set: ${message.message}`);
    if (message.type === "checked") [this.report.value, this.fault.value] = [message.report, undefined];
  }
}
