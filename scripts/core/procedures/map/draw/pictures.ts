import type { Html } from "../../../text/html.ts";
import { hexAt } from "../hex.ts";
import { type HexMap, type MapPlace, type MapTerrain, type Pictured, placeIn } from "../map.ts";
import { type Ground, tonesOf } from "./ground.ts";
import type { Lettering } from "./lettering.ts";
import { boxAround, centreOf, hexagonAt, moved, type Point, shown, type HexSpot, spotOf, wobble } from "./plane.ts";
import { MARKS, type Stamp, stampSvg, TERRAIN_PICTURES } from "./stamps.ts";

/** What an `icon` draws, in a square of 512. */
export type IconSvg = (icon: string) => Html;

interface Scattered {
  stamps: { svg: Html; size: Point }[];
  many: Point[];
  few: Point[];
}

const ICON_SIZE = 46;
/** Where a picture goes when a path or a name has taken its own places. */
const ASIDE: Point[] = [
  [-31, 0],
  [31, 0],
  [0, -12],
  [-16, 24],
  [16, 24],
];

const drawn = (stamp: Stamp): Scattered["stamps"][0] => ({ svg: stampSvg(stamp), size: stamp.size });

function scatteredOf({ picture = "", icon }: Omit<Pictured, "place">, iconSvg: IconSvg): Scattered | undefined {
  const own = TERRAIN_PICTURES[picture];
  if (own) return { ...own, stamps: own.stamps.map(drawn) };
  const svg =
    icon &&
    `<g class="silhouette" transform="translate(${-ICON_SIZE / 2} ${-ICON_SIZE / 2})scale(${ICON_SIZE / 512})">${iconSvg(icon)}</g>`;
  const stamp = svg
    ? { svg, size: [ICON_SIZE - 6, ICON_SIZE - 6] as Point }
    : MARKS[picture] && { ...drawn(MARKS[picture]), size: [40, 36] as Point };
  return stamp && { stamps: [stamp], many: [[0, 4]], few: [[0, 4]] };
}

/**
 * Each terrain's pictures, but for those that would lie under a path, a name or a place. They are markers on a line that
 * isn't drawn, so that a vast map has no more elements than a small one.
 */
export function terrainPicturesSvg(
  map: HexMap,
  spots: readonly HexSpot[],
  {
    ground,
    lettering,
    iconSvg,
    id,
    isSparse,
  }: { ground: Ground; lettering: Lettering; iconSvg: IconSvg; id: string; isSparse: boolean },
): Html {
  const terrains = new Map(
    map.terrains.map((terrain) => [terrain, { picture: scatteredOf(terrain, iconSvg), points: [[], []] as Point[][] }]),
  );
  for (const spot of spots) {
    const [terrain, centre] = [ground(spot)!, centreOf(spot)];
    const { picture, points } = terrains.get(terrain)!;
    // Open water is better for being mostly bare.
    if (!picture || (terrain.isWater && wobble(centre, 9) < 0)) continue;
    const hasPlace = placeIn(map, hexAt(...spot));
    const flip = wobble(centre, 5) < 0 ? -1 : 1;
    const put = ([x, y]: Point): boolean => {
      const near = moved(centre, [x * flip, y]);
      const at = moved(near, [Math.round(3 * wobble(near, 6)), Math.round(2 * wobble(near, 7))]);
      const which = wobble(near, 8) < 0 ? 0 : picture.stamps.length - 1;
      const box = boxAround(at, ...picture.stamps[which]!.size);
      return lettering.taken.isFree(box) && lettering.ways.isFree(box) && points[which]!.push(at) > 0;
    };
    if (!(isSparse ? picture.few : picture.many).filter(put).length && !hasPlace) ASIDE.some(put);
  }
  const groups = [...terrains].map(([terrain, { picture, points }], index) => {
    const lines = points.map((own, which) => {
      if (!own.length) return "";
      const name = `${id}-${index}-${which}`;
      // The nearer hides the farther.
      const d = `M0 0 ${own
        .sort((a, b) => a[1] - b[1])
        .map(shown)
        .join(" ")} 0 0`;
      return `<marker id="${name}" markerUnits="userSpaceOnUse" overflow="visible">${picture!.stamps[which]!.svg}</marker><path d="${d}" fill="none" stroke="none" marker-mid="url(#${name})"/>`;
    });
    return lines.join("") && `<g class="pictures" style="${tonesOf(terrain)}">${lines.join("")}</g>`;
  });
  return groups.join("");
}

function markSvg({ picture, icon, lair }: Pick<MapPlace, "picture" | "icon" | "lair">, iconSvg: IconSvg): Html {
  const own = MARKS[lair && picture === "spot" ? "lair" : (picture ?? "")];
  if (own) return `<path class="halo" d="${own.pale}${own.deep}"/>${stampSvg(own)}`;
  const other = scatteredOf({ picture, icon }, iconSvg)?.stamps[0]!.svg;
  return other ? `<circle class="pale" r="25"/><g transform="scale(.76)">${other}</g>` : "";
}

export function marksSvg(places: readonly MapPlace[], scale: number, iconSvg: IconSvg): Html {
  const marks = places.map((place) => {
    const at = shown(moved(centreOf(spotOf(place.hex)), [0, -2]));
    return `<g class="mark-of${place.lair ? " lair" : ""}" transform="translate(${at})scale(${scale.toFixed(2)})">${markSvg(place, iconSvg)}</g>`;
  });
  return marks.join("");
}

/** One hex of a terrain, for a legend. */
export function swatchSvg(terrain: Omit<MapTerrain, "place" | "set">, iconSvg: IconSvg): Html {
  const { stamps = [], few = [] } = scatteredOf(terrain, iconSvg) ?? {};
  const scale = few.length > 1 ? 1.5 : 1.35;
  const pictures = few.map(
    ([x, y], index) =>
      `<g transform="scale(${scale})translate(${x * 0.85} ${y - 5})">${stamps[index % stamps.length]!.svg}</g>`,
  );
  return `<svg class="hex-art swatch" viewBox="-62 -54 124 108" style="${tonesOf(terrain)}" aria-hidden="true"><path class="ground" d="${hexagonAt([0, 0])}"/><g class="pictures">${pictures.join("")}</g></svg>`;
}

/** A place's mark, for a legend. */
export function markSwatchSvg(place: Pick<MapPlace, "picture" | "icon" | "lair">, iconSvg: IconSvg): Html {
  return `<svg class="hex-art swatch" viewBox="-33 -30 66 57" aria-hidden="true"><g class="mark-of${place.lair ? " lair" : ""}">${markSvg(place, iconSvg)}</g></svg>`;
}
