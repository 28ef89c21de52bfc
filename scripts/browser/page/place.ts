/** Things that were in view, the likeliest to be what the reader is looking at first, each with its height in the window. */
export type Bearings = [mark: string, top: number][];

/** A landmark this near the top of the window was jumped to. */
const AT_TOP_PX = 24;

/** Takes bearings on the landmarks that are in view. At the very top of a page, the top is the place. */
function takeBearings(landmarks: Iterable<[mark: string, element: Element]>): Bearings {
  if (!scrollY) return [];
  const seen = [...landmarks].flatMap(([mark, element]) => {
    const { top, bottom } = element.getBoundingClientRect();
    if (bottom <= 0 || top >= innerHeight) return [];
    const distance = Math.abs(top) < AT_TOP_PX ? -1 : Math.max(0, top - innerHeight / 2, innerHeight / 2 - bottom);
    // A table is a better landmark than prose, which is known only by its words.
    const isProse = !element.matches("[data-owner], [data-id]");
    return { mark, top, rank: distance + (isProse ? innerHeight / 3 : 0) };
  });
  return seen.sort((a, b) => a.rank - b.rank).map(({ mark, top }) => [mark, top]);
}

/** Scrolls so that the first landmark that is still there is where it was. */
function returnTo(bearings: Bearings, find: (mark: string) => Element | null | undefined): void {
  for (const [mark, top] of bearings) {
    const element = find(mark);
    if (!element) continue;
    const drift = element.getBoundingClientRect().top - top;
    return void (Math.abs(drift) >= 1 && scrollBy({ top: drift, behavior: "instant" }));
  }
}

/** Holds on to bearings until the reader moves, so that a table that goes and comes back is found again. */
export class KeptPlace {
  private kept?: { bearings: Bearings; scroll: number };

  /** The bearings that were last returned to, if the reader is still there; or else new ones. */
  bearings(landmarks: () => Iterable<[string, Element]>): Bearings {
    return this.kept && Math.abs(this.kept.scroll - scrollY) < 1 ? this.kept.bearings : takeBearings(landmarks());
  }

  returnTo(bearings: Bearings, find: (mark: string) => Element | null | undefined): void {
    returnTo(bearings, find);
    this.kept = { bearings, scroll: scrollY };
  }
}
