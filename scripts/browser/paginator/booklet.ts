import { abridge } from "./abridge.ts";
import { cutLongProse } from "./long-prose.ts";
import { blocksIn, heightOfElement, measure } from "./measure.ts";
import { type Layout, pack } from "./pack.ts";
import { bandElement, create } from "./pieces.ts";
import { fitPlate } from "./plates.ts";
import { type Misfit, misfitOf } from "./report.ts";
import { fitWidths } from "./widths.ts";

/** Sets the chapters in `flow` as pages, after the cover. */
export function setBooklet(flow: HTMLElement, misfits: Misfit[]): HTMLElement[] {
  // A project's own stylesheet may give any row any height.
  if ("stockStyles" in document.documentElement.dataset) abridge(flow);
  const chapters = [...flow.querySelectorAll<HTMLElement>(".chapter")];
  const height = heightOfElement(flow.querySelector(".gauge")!);
  const columnsOf = (chapter: HTMLElement): number => Number(getComputedStyle(chapter).getPropertyValue("--columns"));
  const covers = [...flow.querySelectorAll<HTMLElement>(":scope > .page")];
  for (const cover of covers) if (cover.querySelector(".words")) fitCover(cover, misfits);
  const unfitted = chapters.map((chapter) => ({ blocks: blocksIn(chapter), columns: columnsOf(chapter) }));
  for (const { blocks, columns } of unfitted) {
    misfits.push(...fitWidths(blocks, columns > 1).map((block) => misfitOf("wide", block)));
    for (const block of blocks) {
      if (block.classList.contains("plate")) misfits.push(...fitPlate(block, false));
      else cutLongProse(block, height);
    }
  }
  for (const contents of flow.querySelectorAll<HTMLElement>(".contents"))
    closeUp(contents, layoutOf(height, columnsOf(contents), false));
  const tabbed = chapters.filter((chapter) => chapter.hasAttribute("data-tab"));
  // The book's own chapters are packed as one run, so that a short one may share a page with the next.
  const runs = chapters.flatMap((chapter) =>
    chapter === tabbed[0] ? [tabbed] : tabbed.includes(chapter) ? [] : [[chapter]],
  );
  const measured = runs.map((run) => ({
    run,
    columns: columnsOf(run[0]!),
    blocks: run.flatMap(blocksIn).map((block) => measure(block, height / 2)),
  }));
  const openings = new Map(chapters.map((chapter) => [chapter.firstElementChild, chapter]));

  flow.remove();
  const pages = covers.filter((cover) => !("back" in cover.dataset));
  let chapter = chapters[0]!;
  for (const { run, columns, blocks } of measured) {
    const layout = layoutOf(height, columns, run === tabbed);
    for (const bands of pack(blocks, layout)) {
      for (const band of bands) chapter = openings.get(band.columns[0]![0]?.block.element ?? null) ?? chapter;
      const body = create("div", "body", ...bands.map((band) => bandElement(band, layout)));
      pages.push(furnished(body, pages.length + 1, chapter, tabbed));
    }
  }
  const backs = covers.filter((cover) => "back" in cover.dataset);
  while ("folded" in document.documentElement.dataset && (pages.length + backs.length) % 4)
    pages.push(create("div", "page"));
  return [...pages, ...backs];
}

function layoutOf(height: number, columns: number, isMainText: boolean): Layout {
  return { height, columns, squeeze: 1.75, stretch: 3.75, widen: isMainText ? 14 : 4 };
}

/** Sets the contents closer, if that saves a page. */
function closeUp(contents: HTMLElement, layout: Layout): void {
  const pageCount = (): number =>
    pack(
      blocksIn(contents).map((block) => measure(block, Infinity)),
      layout,
    ).length;
  const setClose = (isClose: boolean): void =>
    blocksIn(contents).forEach((block) => block.classList.toggle("close", isClose));
  const open = pageCount();
  if (open === 1) return;
  setClose(true);
  if (pageCount() === open) setClose(false);
}

function fitCover(cover: HTMLElement, misfits: Misfit[]): void {
  const words = cover.querySelector<HTMLElement>(".words")!;
  const fits = [1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3].some((scale) => {
    words.style.setProperty("--scale", String(scale));
    return words.scrollHeight <= words.clientHeight + 1 && words.scrollWidth <= words.clientWidth + 1;
  });
  if (!fits) misfits.push(misfitOf("tall", cover));
}

/** A page: its body, with the running head, the thumb tab and the page number around it. */
function furnished(
  body: HTMLElement,
  number: number,
  chapter: HTMLElement,
  tabbed: readonly HTMLElement[],
): HTMLElement {
  const isRight = number % 2 === 1;
  const title = chapter.dataset.title!;
  const tables = tablesOn(body);
  const inner = isRight && tables ? title : document.title;
  const furniture = [
    create("p", "running-head", create("span", "", inner), create("span", "", tables || title)),
    create("p", "folio", String(number)),
  ];
  if (tabbed.includes(chapter)) {
    const tab = create("p", "tab", create("span", "", title));
    const steps = Math.min(Math.max(tabbed.length, 6), 12);
    tab.style.setProperty("--along", String((tabbed.indexOf(chapter) % steps) / (steps - 1)));
    furniture.push(tab);
  }
  for (const each of furniture) each.ariaHidden = "true";
  return create("div", `page ${isRight ? "right" : "left"}`, body, ...furniture);
}

/** "Tables 38–39B". */
function tablesOn(body: HTMLElement): string {
  const numbers = [
    ...new Set(
      [...body.querySelectorAll<HTMLElement>(".block")].map((block) => block.dataset.number ?? "").filter(Boolean),
    ),
  ];
  numbers.sort((a, b) => parseInt(a) - parseInt(b) || a.length - b.length || Number(a > b) - 0.5);
  const { oneTable, tables } = document.documentElement.dataset;
  if (numbers.length < 2) return numbers.length ? oneTable!.replace("{number}", numbers[0]!) : "";
  const isRun = numbers.every((number, index) => !index || parseInt(number) - parseInt(numbers[index - 1]!) <= 1);
  return tables!.replace(
    "{numbers}",
    isRun || numbers.length > 6 ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(", "),
  );
}

/** A loose chart: each of its pages on a sheet of its own. */
export function setChart(flow: HTMLElement, misfits: Misfit[]): HTMLElement[] {
  for (const plate of blocksIn(flow)) misfits.push(...fitPlate(plate, true));
  return blocksIn(flow).map((plate) => create("div", "page loose", create("div", "body", plate)));
}
