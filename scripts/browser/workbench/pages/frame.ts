/** A page with an origin of its own, so that nothing in it can touch the workbench or what it stores. */
export class Frame<Message> {
  private readonly element = document.createElement("iframe");
  private readonly waiting = new Set<(message: Message | undefined) => void>();
  private readonly listening = new AbortController();

  constructor(
    holder: HTMLElement,
    title: string,
    html: string,
    hear: (message: Message, ports: readonly MessagePort[]) => void,
  ) {
    Object.assign(this.element, { title, className: "coming" });
    this.element.setAttribute("sandbox", "allow-scripts allow-modals allow-forms");
    this.element.srcdoc = html;
    const onMessage = ({ source, data, ports }: MessageEvent): void => {
      if (source !== this.element.contentWindow) return;
      hear(data, ports);
      for (const waiter of this.waiting) waiter(data);
    };
    addEventListener("message", onMessage, { signal: this.listening.signal });
    holder.append(this.element);
  }

  /** Waits for such a message, or for the frame to close. */
  next(isWanted: (message: Message) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const waiter = (message: Message | undefined): void => {
        if (message !== undefined && !isWanted(message)) return;
        this.waiting.delete(waiter);
        resolve();
      };
      this.waiting.add(waiter);
    });
  }

  tell(message: unknown): void {
    this.element.contentWindow?.postMessage(message, "*");
  }

  shown(): this {
    this.element.className = "";
    return this;
  }

  close(): void {
    this.listening.abort();
    this.element.remove();
    for (const waiter of this.waiting) waiter(undefined);
  }
}
