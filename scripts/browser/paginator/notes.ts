import { type Footnote, heightOfElement, type Measured, rowsIn } from "./measure.ts";
import { create } from "./pieces.ts";

/** Notes that would take more of a column than this stay in the text, where they can be split. */
const MOST_OF_A_COLUMN = 0.4;

/** Moves each block's footnotes out of it, to where they can be measured as they will stand at the foot of a column. */
export function takeNotes(blocks: readonly HTMLElement[], columnHeight: number): HTMLElement[] {
  const noted = blocks.map((block) => ({ block, notes: [...block.querySelectorAll(".footnote")] }));
  const short = noted.filter(
    ({ block, notes }) =>
      notes.length &&
      notes.reduce((sum, note) => sum + heightOfElement(note), 0) * (block.matches(".wide") ? 2 : 1) <
        columnHeight * MOST_OF_A_COLUMN,
  );
  return short.map(({ block, notes }) => block.closest("#flow > *")!.appendChild(create("div", "footnotes", ...notes)));
}

/** Gives each note in `foot` to the first of these blocks that marks it. */
export function giveNotes(foot: HTMLElement, blocks: readonly Measured[]): void {
  const { heights } = rowsIn(foot);
  const rule = heightOfElement(foot) - heights.reduce((a, b) => a + b);
  // In a column of notes, each but the first may have a margin above it.
  const gapOf = (note: HTMLElement): number => parseFloat(getComputedStyle(note).marginTop);
  ([...foot.children] as HTMLElement[]).forEach((element, index) => {
    const selector = `[data-footnote="${CSS.escape(element.dataset.note ?? "")}"]`;
    const block = blocks.find((each) => each.element.querySelector(selector)) ?? blocks.at(-1)!;
    const row = rowOf(block.element.querySelector(selector), block);
    const note: Footnote = { element, row, height: heights[index]! + gapOf(element), rule };
    (block.notes ??= []).push(note);
  });
}

function rowOf(mark: Element | null, { element, rows, split, lanes }: Measured): number {
  if (!mark || !split) return 0;
  if (rows)
    return Math.floor(
      Math.max(
        0,
        [...rows.children].findIndex((row) => row.contains(mark)),
      ) / lanes,
    );
  const { top, bottom } = mark.getBoundingClientRect();
  const line = Math.floor(((top + bottom) / 2 - element.getBoundingClientRect().top) / split.rows[0]!);
  return Math.max(0, Math.min(split.rows.length - 1, line));
}
