import type { Html } from "../../../text/html.ts";
import { hexAt } from "../hex.ts";
import { type HexMap, isInRegion, type MapPlace, type MapRegion, terrainAt } from "../map.ts";
import { regionSpots } from "./ground.ts";
import type { LabelRequest, Lettering } from "./lettering.ts";
import { centreOf, type Extent, gapBetween, HALF_HEIGHT, hexUnder, moved, type Point, spotOf } from "./plane.ts";
import type { DrawnPath } from "./ways.ts";

/** The sizes of a drawing's lettering, in units of the plane. */
export interface TypeSizes {
  number: number;
  name: number;
  least: number;
  /** Half the width of a place's mark. */
  mark: number;
}

/** For a label, of the hexes nearest to a region's middle, and of the points along a path. */
const [MOST_HEXES_TRIED, MOST_POINTS_TRIED] = [19, 120];

/** Numbers lie in lines across the map. This far below the centre of a hex, a label passes between two of them. */
function laneOf({ number }: TypeSizes): number {
  return 31 + number * 0.33;
}

function placeLabel({ name, hex, lair, secret }: MapPlace, sizes: TypeSizes): LabelRequest {
  const centre = centreOf(spotOf(hex));
  return {
    name: name!,
    style: `place${lair || secret ? " hidden-place" : ""}`,
    sizes: [sizes.name, sizes.least],
    places(width, height) {
      const below = Math.max(laneOf(sizes), sizes.mark * 0.75 + height / 2 + 1);
      const [beside, level] = [sizes.mark + 2 + width / 2, laneOf(sizes) - HALF_HEIGHT];
      const offsets = [0, 0.2, -0.2, 0.4, -0.4].flatMap((share): [Point, number][] => [
        [[share * width, below], Math.abs(share) * 5],
        [[share * width, -Math.max(2 * HALF_HEIGHT - laneOf(sizes), below + 8)], 4 + Math.abs(share) * 5],
      ]);
      for (const side of [1, -1])
        offsets.push([[side * beside, level], 2], [[side * beside, 0], 2.5], [[side * beside, below], 5]);
      return offsets.map(([offset, cost]) => [moved(centre, offset), cost]);
    },
  };
}

function regionLabel(map: HexMap, region: MapRegion, extent: Extent, sizes: TypeSizes): LabelRequest[] {
  const spots = regionSpots(map, region, extent);
  if (!spots.length) return [];
  const centres = spots.map(centreOf);
  const mean = (axis: 0 | 1): number => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const middle: Point = [mean(0), mean(1)];
  const nearest = centres.sort((a, b) => gapBetween(a, middle) - gapBetween(b, middle)).slice(0, MOST_HEXES_TRIED);
  const isWater = spots.filter((spot) => terrainAt(map, hexAt(...spot))!.isWater).length * 2 > spots.length;
  const isOutside = (point: Point): number => Number(!isInRegion(region, hexUnder(point) ?? ""));
  const places: LabelRequest["places"] = (width) =>
    nearest.flatMap((centre) =>
      [0, 45].flatMap((right) =>
        [laneOf(sizes), laneOf(sizes) - HALF_HEIGHT].map((down): [Point, number] => {
          const at = moved(centre, [right, down]);
          const strays = [-0.45, 0, 0.45].reduce((sum, share) => sum + isOutside(moved(at, [share * width, 0])), 0);
          return [at, gapBetween(at, middle) / 60 + 5 * strays];
        }),
      ),
    );
  const style = `region${isWater ? " water" : ""}${region.secret ? " hidden-place" : ""}`;
  return [
    {
      name: region.name,
      style,
      isItalic: true,
      sizes: [sizes.name * (spots.length > 8 ? 1.36 : 1.2), sizes.name * 1.05],
      places,
    },
  ];
}

function wayLabel({ path, points }: DrawnPath, sizes: TypeSizes): LabelRequest {
  const stride = Math.ceil(points.length / MOST_POINTS_TRIED);
  const places: LabelRequest["places"] = (width, height) =>
    points.flatMap((point, index) => {
      if (index % stride) return [];
      const offsets: Point[] = [
        [width / 2 + 9, 0],
        [-width / 2 - 9, 0],
        [0, height / 2 + 10],
        [0, -height / 2 - 10],
      ];
      return offsets.map((offset): [Point, number] => [
        moved(point, offset),
        3 * Math.abs(index / points.length - 0.5),
      ]);
    });
  const size = Math.max(sizes.least, sizes.name * 0.92);
  return {
    name: path.name!,
    style: `way${path.type === "river" ? " water" : ""}${path.secret ? " hidden-place" : ""}`,
    isItalic: true,
    sizes: [size],
    places,
  };
}

/** The names of places, which matter most, then of regions, then of paths. */
export function namesSvg(
  map: HexMap,
  shows: { extent: Extent; places: readonly MapPlace[]; ways: readonly DrawnPath[] },
  sizes: TypeSizes,
  lettering: Lettering,
): Html {
  const requests = [
    ...shows.places.filter(({ name }) => name).map((place) => placeLabel(place, sizes)),
    ...map.regions.flatMap((region) => regionLabel(map, region, shows.extent, sizes)),
    ...shows.ways.filter(({ path }) => path.name).map((way) => wayLabel(way, sizes)),
  ];
  return requests.map((request) => lettering.letter(request)).join("");
}
