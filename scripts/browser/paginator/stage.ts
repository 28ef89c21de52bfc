import type { CoarsePicture } from "../../core/render/report.ts";
import { decoded } from "./bench.ts";
import { create } from "./pieces.ts";
import type { OnPage } from "./plan.ts";
import type { Misfit } from "./report.ts";
import type { PlannedSheet } from "./sheets.ts";
import { brokenPictures, coarsePictures, countRows, overflows, PIXELS_PER_INCH } from "./verify.ts";

/** What a sheet turned out to have, once it was laid out. */
export interface Findings {
  misfits: Misfit[];
  coarse: CoarsePicture[];
  rows: number;
  isAdjusted: boolean;
}

const SHARE_OF_WINDOW = 0.95;

interface Shown {
  element: HTMLElement;
  signature?: string;
  findings?: Findings;
}

/** The sheets in the document. Each is built again only when its plan differs. */
export class SheetStage {
  readonly main = create("main", "pages");
  sheets: readonly PlannedSheet[] = [];
  private readonly shown: Shown[] = [];

  /** Takes a new plan. Its sheets have their places at once, but show what they did until they are built. */
  plan(sheets: readonly PlannedSheet[]): void {
    this.sheets = sheets;
    for (const { element } of this.shown.splice(sheets.length)) element.remove();
    const kind = "folded" in document.documentElement.dataset ? "sheet" : "page";
    while (this.shown.length < sheets.length) this.shown.push({ element: this.main.appendChild(create("div", kind)) });
    if (!this.main.isConnected) document.body.append(this.main);
  }

  /** Makes the sheets on a screen no wider than the window. They are only drawn smaller, so no line breaks differently. */
  fitToWindow(): void {
    const fit = (): void => {
      const width = parseFloat(getComputedStyle(this.main).getPropertyValue("--sheet-width")) * PIXELS_PER_INCH;
      const room = document.documentElement.clientWidth * SHARE_OF_WINDOW;
      this.main.style.setProperty("--fit", String(Math.min(1, Math.floor((100 * room) / width) / 100) || 1));
    };
    document.body.append(this.main);
    fit();
    addEventListener("resize", fit);
  }

  /** The sheets that differ from their plans. */
  stale(): number[] {
    return [...this.sheets.keys()].filter((index) => this.shown[index]!.signature !== this.sheets[index]!.signature);
  }

  inView(): number[] {
    return [...this.shown.keys()].filter((index) => {
      const { top, bottom } = this.shown[index]!.element.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    });
  }

  /** Brings a sheet up to date. One that `waits` is not drawn until it comes into view, or all are revealed. */
  build(index: number, waits: boolean = false): HTMLElement {
    const [{ signature, build }, old] = [this.sheets[index]!, this.shown[index]!];
    if (old.signature === signature) return old.element;
    const element = build();
    if (waits) element.classList.add("waiting");
    old.element.replaceWith(element);
    this.shown[index] = { element, signature };
    return element;
  }

  /** The elements of the placings that pass a test, on the first sheet that has any. That sheet is brought up to date. */
  find(test: (placing: OnPage) => boolean): HTMLElement[] {
    const index = this.sheets.findIndex(({ placings }) => placings.some(test));
    if (index < 0) return [];
    const marks = new Set(this.sheets[index]!.placings.filter(test).map(({ mark }) => mark));
    const sheet = this.build(index);
    sheet.classList.remove("waiting");
    return [sheet, ...sheet.querySelectorAll<HTMLElement>("[data-mark]")].filter(({ dataset }) =>
      marks.has(dataset.mark),
    );
  }

  /** Ends all waiting at once: the browser walks every sheet that it draws, each time that it gains one. */
  reveal(): void {
    for (const { element } of this.shown) element.classList.remove("waiting");
  }

  /** Has every sheet wait. The browser still prints them all, but lays out none before that, and restyles none after. */
  conceal(): void {
    for (const { element } of this.shown) element.classList.add("waiting");
  }

  async check(index: number): Promise<Findings> {
    const shown = this.shown[index]!;
    if (shown.findings) return shown.findings;
    const { element } = shown;
    await decoded(element);
    const { misfits, isAdjusted } = overflows(element);
    misfits.unshift(...brokenPictures(element));
    return (shown.findings = { misfits, isAdjusted, coarse: coarsePictures(element), rows: countRows(element) });
  }
}
