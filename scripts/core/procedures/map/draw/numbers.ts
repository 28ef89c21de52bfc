import type { Html } from "../../../text/html.ts";
import { around, type Hex, hexAt } from "../hex.ts";
import { type Ground, isDark } from "./ground.ts";
import type { Lettering, Movable } from "./lettering.ts";
import { type Box, boxAround, centreOf, HALF_HEIGHT, moved, type Point, RADIUS, shown, type HexSpot } from "./plane.ts";

/** The room for the four figures of a number, and how far they and a space advance a line, in ems. */
const [FIGURES_WIDE, FIGURES_TALL, ADVANCE] = [1.95, 0.66, 2.064];
/** From one hex to the next that is level with it. */
const PITCH = 3 * RADIUS;
const LONGEST_RUN = 6;
const MARGIN = 5;

export interface HexNumber extends Movable {
  spot: HexSpot;
}

/** Where a number may go in its hex: at the top, to either side of that, at the bottom, then in a corner. */
function offsetsFor(size: number): Point[] {
  const [halfWidth, halfHeight] = [(size * FIGURES_WIDE) / 2, (size * FIGURES_TALL) / 2];
  const reach = (y: number): number => RADIUS - ((Math.abs(y) + halfHeight) * 30) / HALF_HEIGHT - halfWidth - 1;
  const top = HALF_HEIGHT - MARGIN - halfHeight;
  const sides = (y: number): Point[] => [
    [-reach(y), y],
    [reach(y), y],
  ];
  return [[0, -top], ...sides(-top), ...sides(-top + 12), [0, top], ...sides(top), ...sides(0)];
}

/** Gives each hex's number its choice of places, those that no path crosses first. */
export function reserveNumbers(spots: readonly HexSpot[], size: number, lettering: Lettering): HexNumber[] {
  const offsets = offsetsFor(size);
  return spots.map((spot) => {
    const centre = centreOf(spot);
    const box = boxAround(centre, 2 * RADIUS, 2 * HALF_HEIGHT);
    const placeAt = (offset: Point): Box =>
      boxAround(moved(centre, offset), size * FIGURES_WIDE, size * FIGURES_TALL + 2);
    const isClear = (place: Box): number => Number(lettering.ways.isFree(place));
    let all: Box[] | undefined;
    const others = (): Box[] => (all ??= offsets.map(placeAt).sort((a, b) => isClear(b) - isClear(a)));
    const usual = placeAt(offsets[0]!);
    const number = { spot, box, others, place: isClear(usual) ? usual : others()[0]! };
    lettering.movables.add(number);
    return number;
  });
}

function isByShore(spot: HexSpot, ground: Ground): boolean {
  return ground(spot)!.isWater && around(...spot).some((next) => !ground(next)?.isWater);
}

/** Numbers that are one text: each is two columns on from the last, and level with it. */
interface NumberRun {
  hexes: Hex[];
  left: number;
  y: number;
  tone: string;
}

/**
 * Where a path leaves a number no room, the path is broken for it. So are the ripples along a shore, in ink. Chromium
 * prints a run of numbers as fast as one; runs are short, so that another typeface can't carry them out of their hexes.
 */
export function numbersSvg(
  numbers: readonly HexNumber[],
  size: number,
  { ground, lettering, inRuns }: { ground: Ground; lettering: Lettering; inRuns: boolean },
): Html {
  const [runs, open] = [[] as NumberRun[], new Map<string, NumberRun>()];
  const plates = numbers.map(({ spot, place: box }) => {
    const [[left, top, right, bottom], { colour }] = [box, ground(spot)!];
    const [x, y] = [Math.round((left + right) / 2), Math.round(bottom - 1.5)];
    const tone = isDark(colour) ? ' class="on-dark"' : "";
    const run = open.get(`${x} ${y}${tone}`) ?? runs[runs.push({ hexes: [], left: x, y, tone }) - 1]!;
    if (run.hexes.push(hexAt(...spot)) < LONGEST_RUN && inRuns) open.set(`${x + PITCH} ${y}${tone}`, run);
    lettering.taken.add({ box });
    const kind = lettering.ways.isFree(box) ? isByShore(spot, ground) && "ground calm" : "ground";
    return kind
      ? `<path class="${kind}" style="--land:${colour}" d="M${shown([left, top - 1])}H${right.toFixed(1)}V${(bottom + 1).toFixed(1)}H${left.toFixed(1)}z"/>`
      : "";
  });
  const texts = runs.map(
    ({ hexes, left, y, tone }) =>
      `<text x="${left + ((hexes.length - 1) * PITCH) / 2}" y="${y}"${tone}>${hexes.join(" ")}</text>`,
  );
  const spacing = (PITCH - size * ADVANCE).toFixed(1);
  return `<g class="numbers" font-size="${size.toFixed(1)}" word-spacing="${spacing}">${plates.join("")}${texts.join("")}</g>`;
}

/** The middle of a row of dots, from its hex's centre, and the way that it runs. */
interface DotPlace {
  offset: Point;
  along: Point;
}

/** A dot for each die of a hex's check: in a row at its foot, or else upright in a corner. */
export function densitySvg(
  spots: readonly HexSpot[],
  densityOf: (hex: Hex) => number,
  dot: number,
  ground: Ground,
  lettering: Lettering,
): Html {
  const step = dot * 1.45;
  const choices = [
    ...[0, -15, 15].map((x): DotPlace => ({ offset: [x, HALF_HEIGHT - 2 * MARGIN - dot / 2], along: [1, 0] })),
    ...[-1, 1].map((side): DotPlace => ({ offset: [side * (RADIUS - 8 - dot * 1.3), 0], along: [0, 1] })),
  ];
  const paths = { dots: "", "dots on-dark": "" };
  for (const spot of spots) {
    const count = densityOf(hexAt(...spot));
    if (!count) continue;
    const [centre, length] = [centreOf(spot), (count - 1) * step];
    const boxOf = ({ offset, along }: DotPlace): Box =>
      boxAround(moved(centre, offset), dot + along[0] * length, dot + along[1] * length);
    const isUnlettered = (choice: DotPlace): boolean => lettering.taken.isFree(boxOf(choice));
    const chosen =
      choices.find((each) => isUnlettered(each) && lettering.ways.isFree(boxOf(each))) ??
      choices.find(isUnlettered) ??
      choices[3]!;
    lettering.taken.add({ box: boxOf(chosen) });
    const kind = isDark(ground(spot)!.colour) ? "dots on-dark" : "dots";
    for (let far = -length / 2, left = count; left--; far += step)
      paths[kind] +=
        `M${shown(moved(moved(centre, chosen.offset), [chosen.along[0] * far, chosen.along[1] * far]))}h.25`;
  }
  return Object.entries(paths)
    .map(([kind, d]) => d && `<path class="${kind}" stroke-width="${dot.toFixed(1)}" d="${d}"/>`)
    .join("");
}
