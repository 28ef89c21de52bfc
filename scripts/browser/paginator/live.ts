import type { FromPages, Spot, ToPages } from "../../core/render/messages.ts";
import { type Bearings, KeptPlace } from "../page/place.ts";
import { LiveFlow } from "./flow.ts";
import { Paginator } from "./paginator.ts";
import { startSlice } from "./pauses.ts";
import { type Report, showMisfits } from "./report.ts";
import { isAt } from "./spots.ts";

/** How long the pages that follow an edit may be worked on before those in view are painted. */
const FIRST_SLICE_MS = 25;

/** Pages that follow a project: the preview's and the workbench's. Of the updates that wait, only the last is set. */
export class LivePages {
  private readonly flow = new LiveFlow();
  private readonly paginator: Paginator;
  private readonly tell: (message: FromPages) => void;
  private readonly place = new KeptPlace();
  private serial = 0;
  private bookletPages?: Report["pages"];
  private isWaiting = false;
  /** Pages that have only moved are ready once they are built. The first are not, until all are laid out. */
  private wasChecked = false;
  private work?: Promise<void>;
  /** Where to go once the pages are set. */
  private goal?: { spot: Spot } | { bearings: Bearings };
  private shown?: Spot;

  constructor(flow: HTMLElement, tell: (message: FromPages) => void) {
    this.flow.adopt(flow);
    this.paginator = new Paginator(flow, false);
    this.paginator.stage.fitToWindow();
    this.tell = tell;
    addEventListener("beforeprint", () =>
      this.paginator.stage.stale().forEach((index) => this.paginator.stage.build(index)),
    );
  }

  async obey(message: ToPages): Promise<void> {
    if (message.type === "update") {
      this.flow.update(message.update, message.pictures);
      this.serial = message.serial;
      if (message.show) this.goal = { spot: message.show };
      return this.set(message.bookletPages ?? this.bookletPages);
    }
    if (message.type === "print") return Promise.resolve(this.work).then(() => print());
    if (this.isWaiting || !this.paginator.stage.sheets.length) this.goal = { spot: message.spot };
    this.show(message.spot);
  }

  /** Sets the flow as it stands, and resolves when no more work is waiting. */
  set(bookletPages?: Report["pages"]): Promise<void> {
    [this.bookletPages, this.isWaiting] = [bookletPages, true];
    return (this.work ??= this.catchUp());
  }

  bearings(): Bearings {
    if (this.goal && "bearings" in this.goal) return this.goal.bearings;
    const { stage } = this.paginator;
    const marked = (index: number): HTMLElement[] => [
      ...stage.main.children[index]!.querySelectorAll<HTMLElement>("[data-mark]"),
    ];
    return this.place.bearings(() =>
      stage
        .inView()
        .flatMap(marked)
        .map((element) => [element.dataset.mark!, element]),
    );
  }

  /** Goes back to where the reader was before the page was loaded again. */
  aimAt(bearings: Bearings): void {
    this.goal = { bearings };
  }

  private async catchUp(): Promise<void> {
    while (this.isWaiting) {
      this.isWaiting = false;
      const { serial } = this;
      await this.setOnce(serial).catch((fault: Error) => this.tell({ type: "failed", serial, message: fault.message }));
    }
    this.work = undefined;
  }

  private async setOnce(serial: number): Promise<void> {
    const { paginator, bookletPages } = this;
    const { dataset } = document.documentElement;
    startSlice(FIRST_SLICE_MS);
    const plan = await paginator.plan(this.flow.sections());
    const [bearings, goal] = [this.bearings(), this.goal];
    const early = paginator.start(plan, bookletPages);
    this.goal = undefined;
    delete dataset.paginated;
    this.place.returnTo(bearings, (mark) => paginator.stage.find((placing) => placing.mark === mark)[0]);
    if (goal && "spot" in goal) this.show(goal.spot);
    for (const index of paginator.stage.inView()) paginator.stage.build(index);
    if (this.shown) this.light(this.shown);
    this.tell({ type: "set", serial, report: early });

    startSlice(FIRST_SLICE_MS);
    await paginator.build(() => this.isWaiting);
    if (this.isWaiting) return;
    if (this.wasChecked) dataset.paginated = "";
    startSlice(0);
    const report = await paginator.check(() => this.isWaiting);
    if (!report) return;
    [dataset.paginated, this.wasChecked] = ["", true];
    showMisfits(report.misfits);
    this.tell({ type: "checked", serial, report });
  }

  private light(spot: Spot): HTMLElement[] {
    const { stage } = this.paginator;
    const found = stage.find(isAt(spot, stage.sheets));
    for (const each of stage.main.querySelectorAll<HTMLElement>("[data-shown]")) delete each.dataset.shown;
    for (const each of found) each.dataset.shown = "";
    return found;
  }

  /** Marks what a spot made, and scrolls to it unless it is in view. */
  private show(spot: Spot): void {
    const [first] = this.light((this.shown = spot));
    if (!first) return;
    const { top, bottom, height } = first.getBoundingClientRect();
    const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
    if (seen < Math.min(height, innerHeight / 2) - 1)
      scrollBy({ top: top - Math.max(16, (innerHeight - height) / 3), behavior: "instant" });
  }
}
