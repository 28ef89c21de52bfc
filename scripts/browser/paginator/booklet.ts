import type { Bench } from "./bench.ts";
import { blocksOf, type Body, bodyOf, restyled } from "./blocks.ts";
import type { Packing } from "./column.ts";
import type { Section } from "./flow.ts";
import { furnished, type Furniture, runningHead, tabOf } from "./furniture.ts";
import { findLineStarts } from "./long-prose.ts";
import type { Measured } from "./measure.ts";
import { pack, type PageBand, slicesOn } from "./pack.ts";
import { create, planBands } from "./pieces.ts";
import type { Plan, PlannedPage } from "./plan.ts";
import { blankPage, isReadyPage, readyPage } from "./ready.ts";

const root = document.documentElement.dataset;
/** Classes that set a handout closer, each more than the last. */
const CLOSER = ["snug", "snuggest"];

const isMainText = ({ shell }: Section): boolean => "tab" in shell.dataset;

/** Sections that are packed as one, so that a short chapter may share a page with the next. */
function runsOf(sections: readonly Section[]): Section[][] {
  const runs: Section[][] = [];
  for (const section of sections) {
    const last = runs.at(-1)?.at(-1);
    const joins = last && ("joins" in section.shell.dataset || (isMainText(section) && isMainText(last)));
    if (joins && !isReadyPage(last)) runs.at(-1)!.push(section);
    else runs.push([section]);
  }
  return runs;
}

/** Sets ready pages as they are, and packs the blocks of each chapter. Only a booklet's pages have heads and numbers. */
export async function planPages(sections: Section[], bench: Bench): Promise<Plan> {
  const plan: Plan = { pages: [], misfits: [] };
  const tabbed = sections.filter(isMainText);
  for (const run of runsOf(sections)) {
    const { pages, misfits } = isReadyPage(run[0]!)
      ? await readyPage(run[0]!, bench)
      : await planRun(run, plan.pages.length + 1, tabbed, bench);
    plan.pages = plan.pages.concat(pages);
    plan.misfits = plan.misfits.concat(misfits);
  }
  const backs = sections.at(-1)?.units[0]?.lead.matches(".page[data-back]") ? plan.pages.splice(-1) : [];
  const multiple = "folded" in root ? 4 : Number(root.pad ?? 1);
  while ((plan.pages.length + backs.length) % multiple) plan.pages.push(blankPage());
  plan.pages.push(...backs);
  return plan;
}

async function planRun(run: Section[], firstPage: number, tabbed: Section[], bench: Bench): Promise<Plan> {
  const body = await bodyOf(run[0]!.shell, bench);
  const chapters: Section[] = [];
  let { blocks, misfits }: { blocks: Measured[] } & Pick<Plan, "misfits"> = { blocks: [], misfits: [] };
  for (const section of run) {
    // What joins a chapter is set in its columns.
    if (section !== run[0] && !isMainText(section)) section.shell.style.setProperty("--columns", String(body.columns));
    const own = await blocksOf(section, body, bench);
    [blocks, misfits] = [blocks.concat(own.blocks), misfits.concat(own.misfits)];
    // What joins a chapter has its head too, unless it has a title.
    own.blocks.forEach(() => chapters.push(section.shell.dataset.title ? section : (chapters.at(-1) ?? section)));
  }
  if (!blocks.length) return { pages: [], misfits };
  const packing = { ...body, squeeze: 1.75, stretch: 6, widen: isMainText(run[0]!) ? 24 : 4 };
  const packed = await closest(run[0]!, blocks, packing, firstPage, bench);
  await findLineStarts(packed.pages.flatMap(slicesOn), bench);

  const chapterOf = new Map(packed.blocks.map((block, index) => [block, chapters[index]!]));
  let chapter = run[0]!;
  const pages = packed.pages.map((bands, index) => {
    const onPage = slicesOn(bands).map(({ block }) => block);
    // The head names the chapter whose text is straight below it.
    chapter = chapterOf.get(onPage[0]!) ?? chapter;
    const credits = onPage[0]?.element.matches(".colophon") ? onPage[0].element.textContent : undefined;
    const [number, title] = [firstPage + index, credits ?? chapter.shell.dataset.title ?? ""];
    const isHandout = "handout" in root;
    const hasTab = !isHandout && !credits && !("noTabs" in root) && isMainText(chapter);
    const furniture: Furniture = onPage[0]?.element.matches(".bare")
      ? { number, hasFolio: false }
      : {
          number,
          head: isHandout ? undefined : runningHead(number, title, onPage),
          tab: hasTab ? tabOf(title, tabbed.indexOf(chapter), tabbed.length) : undefined,
          hasFolio: !isHandout || packed.pages.length > 1,
        };
    return pageOf(bands, packing, root.layout === "booklet" ? furniture : undefined, bench);
  });
  return { pages, misfits };
}

function pageOf(
  bands: PageBand<Measured>[],
  packing: Packing,
  furniture: Furniture | undefined,
  bench: Bench,
): PlannedPage {
  const { look, placings, elements } = planBands(bands, packing, bench.isOnce);
  return {
    look: look + JSON.stringify(furniture),
    placings,
    build() {
      const body = create("div", "body", ...elements());
      return furniture ? furnished(body, furniture) : create("div", "page loose", body);
    },
  };
}

/** Packs blocks. The contents are set closer if that saves a page, and a handout if that makes it one. */
async function closest(
  { shell }: Section,
  blocks: Measured[],
  packing: Packing & Body,
  firstPage: number,
  bench: Bench,
): Promise<{ blocks: Measured[]; pages: PageBand<Measured>[][] }> {
  const open = { blocks, pages: pack(blocks, packing, firstPage, bench.remember) };
  const isContents = shell.matches(".contents");
  if (open.pages.length === 1) return open;
  for (const name of isContents ? ["close"] : "handout" in root && open.pages.length === 2 ? CLOSER : []) {
    const closer = await restyled(blocks, name, packing, bench);
    const pages = pack(closer, packing, firstPage, bench.remember);
    if (pages.length < open.pages.length) return { blocks: closer, pages };
  }
  return open;
}
