/** From the units of a flow to measured blocks, each of which knows its neighbours. */
import { abridge } from "./abridge.ts";
import type { Bench, BenchJob } from "./bench.ts";
import { contentsOf, SLOTS } from "./contents.ts";
import type { Section, Unit } from "./flow.ts";
import { cutLongProse, cutVastParagraph } from "./long-prose.ts";
import { blocksIn, heightOfElement, isFull, measure, type Measured } from "./measure.ts";
import { giveNotes, takeNotes } from "./notes.ts";
import { create } from "./pieces.ts";
import { fitPlate } from "./plates.ts";
import { type Misfit, misfitOf } from "./report.ts";
import { fitWidths } from "./widths.ts";

const FEWEST_IN_WIDE_LANES = 36;

/** The room that a section's blocks have. */
export interface Body {
  width: number;
  height: number;
  columns: number;
}

export interface Blocks {
  blocks: Measured[];
  misfits: Misfit[];
}

export async function bodyOf(shell: HTMLElement, bench: Bench): Promise<Body> {
  const [body] = await bench.run(
    [{ key: `body ${kindOf(shell)}`, shell, make: () => [create("div", "gauge")] }],
    ([holder]) => [
      {
        width: holder!.clientWidth,
        height: heightOfElement(holder!.firstElementChild!),
        columns: Number(getComputedStyle(holder!).getPropertyValue("--columns")),
      },
    ],
  );
  return body!;
}

/** What a stylesheet may know an element by, but for the words in its attributes. */
export const kindOf = (element: HTMLElement): string => `${element.className} ${element.getAttributeNames().join()}`;

/** The job of laying out a unit. An unseen stand-in for the unit before it gives it the right gap. */
export function jobOf(unit: Unit, before: Unit | undefined, shell: HTMLElement, purpose: string): BenchJob {
  const { localName, className } = before?.lead ?? {};
  return {
    key: `${purpose} ${kindOf(shell)} ${className} ${unit.key}`,
    shell,
    make() {
      const standIn = localName && Object.assign(document.createElement(localName), { className, hidden: true });
      return [...(standIn ? [standIn] : []), withSlotsFilled(unit.make() as Element)];
    },
  };
}

/** Figures all have one width, so a page number's slot that is measured with the most digits can only shrink. */
export function withSlotsFilled<Parent extends ParentNode>(parent: Parent): Parent {
  const widest = "0".repeat(Number(document.documentElement.dataset.digits ?? 2));
  for (const slot of parent.querySelectorAll(SLOTS)) slot.textContent = widest;
  return parent;
}

function readUnits(holders: HTMLElement[], { height, columns }: Body): Blocks[] {
  const isLoose = document.documentElement.dataset.layout !== "booklet";
  holders.flatMap(blocksIn).forEach(cutVastParagraph);
  abridge(holders);
  const unfitted = holders.flatMap(blocksIn);
  for (const block of unfitted.filter((each) => each.closest("[data-wide]"))) {
    block.classList.add("wide");
    // Across the page, a long table may have room for two lanes that it lacks in a column.
    const rows = block.querySelector<HTMLTableSectionElement>(".block:not(.part) > .scroll tbody")?.rows.length ?? 0;
    if (columns > 1 && rows >= FEWEST_IN_WIDE_LANES) block.setAttribute("data-narrow", "");
  }
  const tooWide = new Set(fitWidths(unfitted, columns > 1));
  const feet = takeNotes(unfitted, height);
  const misfits = holders.map((holder) =>
    blocksIn(holder).flatMap((block) => {
      if (block.querySelector(".land")) return fitPlate(block, isLoose);
      if (!isFull(block)) cutLongProse(block, height);
      return tooWide.has(block) ? [misfitOf("wide", block)] : [];
    }),
  );
  return holders.map((holder, index) => {
    const blocks = blocksIn(holder).map((block) => measure(block, height / 2));
    for (const foot of feet) if (foot.parentNode === holder) giveNotes(foot, blocks);
    return { blocks, misfits: misfits[index]! };
  });
}

const breakOf = ({ lead }: Unit): Measured["starts"] =>
  lead.matches(".page-break") ? "page" : lead.matches(".column-break") ? "column" : undefined;

/** Where a page of picture parts a chapter's title from its text, if one does. It goes before the title instead. */
function frontispieceOf(units: readonly Unit[]): number | undefined {
  const title = units.findIndex((unit) => !breakOf(unit));
  const [opening, picture, text] = units.slice(title, title + 3);
  const isParted = opening?.lead.matches(".opening:not(.masthead)") && picture?.lead.matches(".figure.full");
  return isParted && text && !breakOf(text) && !isFull(text.lead) ? title + 1 : undefined;
}

/** A section's blocks, in order. Each is a copy of what was measured, with its place and the author's break before it. */
export async function blocksOf({ shell, units: written }: Section, body: Body, bench: Bench): Promise<Blocks> {
  const frontispiece = frontispieceOf(written);
  const units = frontispiece
    ? written.with(frontispiece - 1, written[frontispiece]!).with(frontispiece, written[frontispiece - 1]!)
    : written;
  const shown = units.filter((unit) => !breakOf(unit));
  const jobs = shown.map((unit, index) => jobOf(unit, shown[index - 1], shell, "blocks"));
  const results = await bench.run(jobs, (holders) => readUnits(holders, body));
  const all: Blocks = { blocks: [], misfits: [] };
  let [starts, next]: [Measured["starts"], number] = [undefined, 0];
  for (const unit of units) {
    if (breakOf(unit)) {
      starts = starts === "page" ? starts : breakOf(unit);
      continue;
    }
    const { place } = unit;
    const { blocks, misfits } = results[next++]!;
    for (const misfit of misfits) all.misfits.push({ ...misfit, place: place ?? misfit.place });
    for (const block of blocks) {
      const floats = blocks.length === 1 && Boolean(block.owner ?? block.element.matches(".figure"));
      all.blocks.push({ ...block, place, starts, floats: floats || (block.full && unit.lead.matches(".figure")) });
      starts = undefined;
    }
  }
  if (frontispiece) all.blocks[0]!.opens = true;
  all.blocks.forEach((block, index, blocks) => {
    block.keep ||= isLeadIn(block, blocks[index - 1], blocks[index + 1]);
    block.follows = isRolledFrom(block, blocks[index - 1]) || isIntroduced(block, blocks[index - 1], blocks[index - 2]);
  });
  if (body.columns > 1) all.blocks = await restyled(all.blocks, "wide", body, bench, spanning(all.blocks));
  return all;
}

/** A line or two between a heading and a table or a list would be as stranded as the heading alone. */
function isLeadIn({ isBrief }: Measured, before?: Measured, after?: Measured): boolean {
  const isHeaded = before?.keep && !before.opens && before.element.matches(".keep");
  return Boolean(isBrief && isHeaded && (after?.owner || (after?.flows && after.rows)));
}

/** Whether a definition has a heading of its own, and one paragraph between them. */
function isIntroduced({ owner }: Measured, before?: Measured, heading?: Measured): boolean {
  return Boolean(owner && before?.flows && heading?.element.matches(".keep:not(.opening)"));
}

/** Whether a table is a subtable of the one before it, or is what the procedure before it leads to. */
function isRolledFrom({ element, owner }: Measured, before?: Measured): boolean {
  const [own, last] = [element.dataset.number, before?.element.dataset.number];
  if (!own || !before?.owner || before.owner === owner) return false;
  if (last) return parseInt(own) === parseInt(last);
  return Boolean(before.element.querySelector(`a[href="#${encodeURIComponent(owner!)}"]`));
}

/** The narrow blocks that must span the page because of their neighbours. */
function spanning(blocks: readonly Measured[]): Set<Measured> {
  const isWideTable = (block?: Measured): boolean => Boolean(block?.wide && block.owner);
  // A table alone between two wide ones would leave a hole beside it.
  const found = new Set(
    blocks.filter(
      ({ owner, wide, full, lanes }, index) =>
        owner && !wide && !full && lanes === 1 && isWideTable(blocks[index - 1]) && isWideTable(blocks[index + 1]),
    ),
  );
  // A heading spans the page with what it heads.
  for (let index = blocks.length - 2; index >= 0; index--) {
    const [block, after] = [blocks[index]!, blocks[index + 1]!];
    if (block.keep && !block.wide && !after.starts && !after.opens && (after.wide || found.has(after)))
      found.add(block);
  }
  return found;
}

/** The same blocks, with those that are `chosen` measured again with one more class. */
export async function restyled(
  blocks: readonly Measured[],
  className: string,
  { height }: Body,
  bench: Bench,
  chosen: ReadonlySet<Measured> = new Set(blocks),
): Promise<Measured[]> {
  const jobs = [...chosen].map(({ element, shell }) => ({
    key: `${className} ${contentsOf(element).serial}`,
    shell,
    make() {
      const copy = element.cloneNode(true) as HTMLElement;
      copy.classList.add(className);
      copy.querySelector(".abridged")?.classList.remove("abridged");
      return [copy];
    },
  }));
  const results = await bench.run(jobs, (holders) =>
    holders.map((holder) => measure(holder.firstElementChild as HTMLElement, height / 2)),
  );
  const again = new Map([...chosen].map((block, index) => [block, results[index]!]));
  return blocks.map((block) => {
    if (!again.has(block)) return block;
    const { gap, keep, follows, place, starts, floats } = block;
    // The lines may fall differently now, so a note goes with the first.
    const notes = block.notes?.map((note) => ({ ...note, row: 0 }));
    return { ...again.get(block)!, gap, keep, follows, place, starts, floats, notes };
  });
}
