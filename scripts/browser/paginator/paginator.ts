import { Bench } from "./bench.ts";
import { planPages } from "./booklet.ts";
import { contentsOf } from "./contents.ts";
import type { Section } from "./flow.ts";
import { breathe } from "./pauses.ts";
import type { Plan } from "./plan.ts";
import type { Report } from "./report.ts";
import { planScreen } from "./screen.ts";
import { sheetsOf, startsIn } from "./sheets.ts";
import { SheetStage } from "./stage.ts";

/** Loads every face, used or not: one that came later would change what was measured. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
}

/**
 * Turns a document's flow into fixed pages, in three steps: `plan`, `build` and `check`. Given the flow again after an
 * edit, it measures only the blocks that are new, and builds and checks only the pages that differ.
 */
export class Paginator {
  readonly stage = new SheetStage();
  private readonly bench: Bench;
  private report!: Report;
  private rows = 0;
  /** The highest serial of any block in the plan before this one, and in this one. */
  private newest = [-1, -1];

  constructor(flow: HTMLElement, isOnce: boolean) {
    this.bench = new Bench(flow, isOnce);
    flow.hidden = false;
  }

  /** Measures and packs. What is on the stage stays as it is. */
  async plan(sections: Section[]): Promise<Plan> {
    await loadFonts();
    const plan = await (document.documentElement.dataset.layout === "screen" ? planScreen : planPages)(
      sections,
      this.bench,
    );
    this.bench.sweep();
    return plan;
  }

  /** Puts a plan on the stage, and reports what is known so far. `bookletPages` is for a document that refers to the booklet's. */
  start({ pages, misfits }: Plan, bookletPages?: Report["pages"]): Report {
    const starts = startsIn(pages);
    this.stage.plan(sheetsOf(pages, starts, bookletPages));
    const all = pages.flatMap(({ placings }) =>
      placings.flatMap(({ block, from }) => (from ? [] : contentsOf(block.element))),
    );
    this.rows = all.reduce((sum, { rows }) => sum + rows, 0);
    this.newest = [this.newest[1]!, all.reduce((most, { serial }) => Math.max(most, serial), this.newest[1]!)];
    const missing = [...new Set(all.flatMap((each) => each.missing))];
    const sheets = this.stage.sheets.length;
    return (this.report = { sheets, pages: Object.fromEntries(starts), misfits, missing });
  }

  /** Builds the sheets that differ, those with edited blocks first. It gives up as soon as it `isOutdated`. */
  async build(isOutdated: () => boolean = () => false): Promise<void> {
    const { stage, bench, newest } = this;
    const isEdited = (index: number): boolean =>
      stage.sheets[index]!.placings.some(({ block }) => contentsOf(block.element).serial > newest[0]!);
    const stale = stage.stale();
    for (const [turn, index] of [...new Set([...stale.filter(isEdited), ...stale])].entries()) {
      if (isOutdated()) return;
      stage.build(index, !bench.isOnce && turn > 0);
      await breathe();
    }
  }

  /** Lays out every new sheet, and gives the whole report; nothing if it `isOutdated` first. */
  async check(isOutdated: () => boolean = () => false): Promise<Report | undefined> {
    const report: Required<Report> = {
      ...this.report,
      misfits: [...this.report.misfits],
      coarse: [],
      isAdjusted: false,
    };
    let rows = 0;
    for (let index = 0; index < report.sheets; index++) {
      await breathe();
      if (isOutdated()) return undefined;
      const findings = await this.stage.check(index);
      report.misfits.push(...findings.misfits);
      report.coarse.push(...findings.coarse);
      report.isAdjusted ||= findings.isAdjusted;
      rows += findings.rows;
    }
    this.stage.reveal();
    if (!report.misfits.length && rows !== this.rows) throw new Error(`${this.rows} rows were set as ${rows}`);
    return report;
  }
}
