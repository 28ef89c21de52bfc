// How a map is laid on paper: one page, a spread, or overlapping pages after an overview.
import { LEAST_RADIUS_PT } from "./draw/drawing.ts";
import { type Extent, RADIUS, sizeOf } from "./draw/plane.ts";

export interface SizePt {
  width: number;
  height: number;
}

/** What a map may be given. */
export interface MapRoom {
  body: SizePt;
  /** The height of the title and the legend, on a sheet of this width. */
  furniturePt(width: number): number;
  /** Its pages face one another, and it shares them with its key. */
  isBound: boolean;
  mayTurn: boolean;
}

export interface SheetPlan {
  extent: Extent;
  radiusPt: number;
  isTurned?: boolean;
  side?: "left" | "right";
  /** Its number among the parts of a map that is cut up. */
  part?: number;
  /** On an overview, those parts. */
  parts?: Extent[];
}

/** From centre to corner. Hexes of the first size have room for everything; none need be larger than the others. */
const [ROOMY_PT, LARGEST_BOUND_PT, LARGEST_LOOSE_PT] = [17, 44, 72];
/** Turning the page, or crossing the fold, must earn this much in size. */
const WORTH_THE_TROUBLE = 1.25;
/** Left free where it can be, so that a map can open a chapter. */
const CHAPTER_TITLE_PT = 56;
/** The lines of hexes that two neighbouring parts both show. */
const OVERLAP = 2;

function radiusFor(extent: Extent, { width, height }: SizePt, room: MapRoom): number {
  const [across, down] = sizeOf(extent);
  const fitted = RADIUS * Math.min(width / across, (height - room.furniturePt(width)) / down);
  return Math.min(fitted, room.isBound ? LARGEST_BOUND_PT : LARGEST_LOOSE_PT);
}

/** So many runs of one length, which overlap, and together cover the whole. */
function cut([first, last]: [number, number], count: number, overlap: number): [number, number][] {
  const length = Math.ceil((last - first + 1 + overlap * (count - 1)) / count);
  return Array.from({ length: count }, (_, index) => {
    const start = first + Math.round((index * (last - first + 1 - length)) / (count - 1 || 1));
    return [start, start + length - 1];
  });
}

/** The fewest parts that can be read, row by row. */
function partsOf(whole: Extent, room: MapRoom): Extent[] {
  const fewest = (axis: keyof Extent): [number, number][] => {
    for (let count = 1; ; count++) {
      const runs = cut(whole[axis], count, OVERLAP);
      const strip: Extent = { columns: [1, 1], rows: [1, 1], [axis]: runs[0]! };
      const isShortest = runs[0]![1] - runs[0]![0] <= 2 * OVERLAP;
      if (isShortest || radiusFor(strip, room.body, room) >= LEAST_RADIUS_PT) return runs;
    }
  };
  const across = fewest("columns");
  return fewest("rows").flatMap((rows) => across.map((columns) => ({ columns, rows })));
}

/** `hasHexes` says whether a part would show anything. */
export function planSheets(whole: Extent, room: MapRoom, hasHexes: (part: Extent) => boolean): SheetPlan[] {
  const { body, isBound, mayTurn } = room;
  const uprightIn = (height: number): SheetPlan => ({
    extent: whole,
    radiusPt: radiusFor(whole, { ...body, height }, room),
  });
  const underTitle = uprightIn(body.height - (isBound ? CHAPTER_TITLE_PT : 0));
  const upright = underTitle.radiusPt < LEAST_RADIUS_PT ? uprightIn(body.height) : underTitle;
  const sideways = { width: body.height, height: body.width };
  const halves = cut(whole.columns, 2, 1).map((columns, index): SheetPlan => {
    const extent = { ...whole, columns };
    return { extent, radiusPt: radiusFor(extent, body, room), side: index ? "right" : "left" };
  });
  const others: SheetPlan[][] = [
    ...(mayTurn ? [[{ extent: whole, radiusPt: radiusFor(whole, sideways, room), isTurned: true }]] : []),
    ...(isBound ? [halves] : []),
  ];
  let best: SheetPlan[] = [upright];
  for (const other of others) {
    const [now, then] = [best[0]!.radiusPt, other[0]!.radiusPt];
    const isWorthIt = now < LEAST_RADIUS_PT ? then > now : now < ROOMY_PT && then > now * WORTH_THE_TROUBLE;
    if (isWorthIt) best = other;
  }
  if (best[0]!.radiusPt >= LEAST_RADIUS_PT) return best;
  const parts = partsOf(whole, room).filter(hasHexes);
  const radiusPt = radiusFor(parts[0]!, body, room);
  return [{ ...underTitle, parts }, ...parts.map((extent, index) => ({ extent, radiusPt, part: index + 1 }))];
}
