import { setBooklet, setChart } from "./booklet.ts";
import { foldingOrder } from "./folding.ts";
import { create } from "./pieces.ts";
import { type Misfit, misfitOf, type Report } from "./report.ts";
import { setScreen } from "./screen.ts";
import { countRows, missingCharacters, overflows } from "./verify.ts";

const SETTERS = { booklet: setBooklet, screen: setScreen, chart: setChart };
const MANY_PAGES = 50;

/** Loads every face, used or not: one that came later would change what was measured. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled([...document.fonts].map((face) => face.load()));
}

/** Turns the document's `#flow` into fixed pages. `bookletPages` is for a document that refers to the booklet's. */
export async function paginate(bookletPages?: Report["pages"]): Promise<Report> {
  const { layout, digits = "2", folded } = document.documentElement.dataset;
  const flow = document.getElementById("flow")!;
  const misfits: Misfit[] = [];
  await Promise.all([
    loadFonts(),
    ...[...flow.querySelectorAll("img")].map((image) =>
      image.decode().catch(() => misfits.push(misfitOf("picture", image))),
    ),
  ]);
  // Figures all have one width, so a slot measured with the most digits can only shrink when it is filled.
  fillPageSlots(flow, (id) => (bookletPages ? bookletPages[id] : "0".repeat(Number(digits))));
  const [rows, missing] = [countRows(flow), missingCharacters(flow.textContent)];
  flow.hidden = false;

  const pages = (
    SETTERS[layout as keyof typeof SETTERS] ?? (() => [...flow.querySelectorAll<HTMLElement>(":scope > .page")])
  )(flow, misfits);
  flow.remove();
  const starts = anchorDefinitions(pages);
  const sheets =
    folded === undefined
      ? pages
      : foldingOrder(pages.length).map((side) =>
          create("div", "sheet", ...side.map((number) => pages[number - 1] ?? create("div", "page"))),
        );
  const main = create("main", "pages", ...sheets);
  if (!bookletPages) fillPageSlots(main, (id) => starts.get(id));
  dropRepeatedPages(main);
  for (const link of main.querySelectorAll('a[href^="#"]'))
    if (!starts.has(decodeURIComponent(link.getAttribute("href")!.slice(1)))) link.removeAttribute("href");
  // The layout that was measured is garbage now. Freed first, its memory serves the pages' layout.
  if (pages.length > MANY_PAGES) (window as { gc?: () => void }).gc?.();
  document.body.append(main);

  misfits.push(...overflows(pages));
  if (!misfits.length && countRows(main) !== rows) throw new Error(`${rows} rows were set as ${countRows(main)}`);
  return { sheets: sheets.length, pages: Object.fromEntries(starts), misfits, missing };
}

function fillPageSlots(parent: Element, pageOf: (id: string) => number | string | undefined): void {
  for (const slot of parent.querySelectorAll<HTMLElement>("[data-page]"))
    slot.textContent = String(pageOf(slot.dataset.page!) ?? "–");
}

/** A creature in several groups on one page is indexed to that page once. */
function dropRepeatedPages(main: Element): void {
  for (const link of main.querySelectorAll(".indexed a:has([data-page]):has(+ a)")) {
    if (link.textContent !== link.nextElementSibling!.textContent) continue;
    link.nextSibling!.remove();
    link.remove();
  }
}

/** Makes the first block of each definition and chapter the target of links to it, and gives the page that it is on. */
function anchorDefinitions(pages: readonly HTMLElement[]): Map<string, number> {
  const starts = new Map<string, number>();
  pages.forEach((page, index) => {
    for (const block of page.querySelectorAll<HTMLElement>("[data-owner], [data-anchor]")) {
      const id = block.dataset.owner ?? block.dataset.anchor!;
      if (starts.has(id)) continue;
      starts.set(id, index + 1);
      block.id = id;
    }
  });
  return starts;
}
