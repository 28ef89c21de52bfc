import type { Spot } from "../../core/render/messages.ts";
import { contentsOf } from "./contents.ts";
import type { OnPage } from "./plan.ts";

function spotAt(place: string | undefined): Spot {
  const [, file, line] = /^(.*):(\d+):\d+$/.exec(place ?? "") ?? [];
  return file ? { file, line: Number(line) } : {};
}

/** Where something on a page was written; nothing for a page's own furniture. */
export function spotOf(element: Element): Spot | undefined {
  const { owner, place } = element.closest<HTMLElement>("[data-owner], [data-place]")?.dataset ?? {};
  return owner ? { id: owner } : place ? spotAt(place) : undefined;
}

/** A test for what a spot made: its definition, or else the last passage of its file that starts at or before its line. */
export function isAt(
  { id, file, line = 1 }: Spot,
  sheets: readonly { placings: readonly OnPage[] }[],
): (placing: OnPage) => boolean {
  const all = sheets.flatMap(({ placings }) => placings);
  const isOwned = ({ block }: OnPage): boolean => contentsOf(block.element).anchors.includes(id!);
  if (id !== undefined && all.some(isOwned)) return isOwned;
  const inFile = all
    .map(({ block: { place } }) => ({ place, ...spotAt(place) }))
    .filter((each) => each.place && each.file === file)
    .sort((a, b) => a.line! - b.line!);
  const wanted = (inFile.findLast((each) => each.line! <= line) ?? inFile[0])?.place;
  return ({ block }) => wanted !== undefined && block.place === wanted;
}
