// The map's own pictures, each drawn around its middle in units of the plane.
import type { Html } from "../../../text/html.ts";
import type { Point } from "./plane.ts";

/** One thing drawn: outlined shapes that are `pale` or `deep`, then `shade` with no outline, then bare `line`s. */
export interface Stamp {
  size: Point;
  pale?: string;
  deep?: string;
  shade?: string;
  line?: string;
}

/** A terrain's stamps, and where they go in a hex: `many` where there is room, and `few` on a small or vast map. */
export interface TerrainPicture {
  stamps: Stamp[];
  many: Point[];
  few: Point[];
}

const SCATTER: Point[] = [
  [-21, -12],
  [19, -10],
  [-2, 18],
];
const THICKET: Point[] = [
  [-22, -14],
  [2, -12],
  [25, -15],
  [-36, 8],
  [-13, 15],
  [13, 17],
  [36, 7],
];
const PAIR: Point[] = [
  [-15, 0],
  [16, 9],
];
const ALONE: Point[] = [[0, 5]];

const TREE: Stamp = {
  size: [20, 26],
  deep: "M-6 7c-8 0-9-9-4-11c-1-7 6-11 10-8c5-4 12 1 10 7c6 3 3 12-4 12z",
  shade: "M-1 7c6-2 9-6 11-12c6 3 3 12-4 12z",
  line: "M0 4v10",
};
const ROUND_TREE: Stamp = {
  ...TREE,
  deep: "M-5 7c-7 0-8-7-4-10c-2-7 4-12 9-11c6-1 10 5 8 10c6 3 4 11-3 11z",
  shade: "M-1 7c6-2 8-6 9-11c6 3 4 11-3 11z",
};
const PINE: Stamp = {
  size: [17, 28],
  deep: "M0-16l6 10h-3l6 8h-4l6 8h-22l6-8h-4l6-8h-3z",
  shade: "M0-16l6 10h-3l6 8h-4l6 8h-10z",
  line: "M0 10v5",
};
const TUFT: Stamp = { size: [14, 9], line: "M-4 4q-1-4-4-6M-1 4q0-5-2-9M2 4q0-5 2-8M5 4q1-3 4-4" };
const REEDS: Stamp = {
  size: [26, 20],
  line: "M-14 7h28M-8 11h12M-4 7q-1-6-6-10M0 7v-18M4 7q1-7 5-12",
  shade: "M-2-12a2 2 0 0 1 4 0v6a2 2 0 0 1-4 0z",
};
const WAVE: Stamp = { size: [28, 6], line: "M-14 1q4 1 7-4q3 5 7 4q4 1 7-4q3 5 7 4" };
const PEBBLES: Stamp = { size: [20, 8], line: "M-9 2h1M-3-2h1M2 3h1M8-1h1" };

export const TERRAIN_PICTURES: Record<string, TerrainPicture> = {
  forest: { stamps: [TREE, ROUND_TREE], many: THICKET, few: PAIR },
  pines: { stamps: [PINE], many: THICKET, few: PAIR },
  jungle: {
    stamps: [
      {
        size: [26, 28],
        deep: "M1-6q-9-3-15 5q1-11 13-8q-5-5-11-3q7-6 13 2q6-8 13-2q-6-1-10 3q11-1 11 9q-6-8-14-6z",
        line: "M1-6q-4 10-1 20",
      },
      TREE,
    ],
    many: THICKET,
    few: PAIR,
  },
  mountains: {
    stamps: [
      {
        size: [44, 30],
        pale: "M-31 18l13-21 5 4 12-24 10 15 4-2 18 28",
        shade: "M-1-23l10 15 4-2 18 28h-23l-6-12 3-8-6-8z",
        line: "M-18-3l1 10-4 7",
      },
      {
        size: [44, 30],
        pale: "M-30 18l17-26 3 2 7-15 13 22 6-6 15 23",
        shade: "M-3-21l13 22 8 17h-14l-6-10 3-9-5-7zM16-5l15 23h-10l-5-11z",
        line: "M-13-8l-1 12-5 7",
      },
    ],
    many: [
      [-14, -6],
      [13, 13],
    ],
    few: ALONE,
  },
  volcano: {
    stamps: [
      {
        size: [50, 44],
        pale: "M-32 22q17-12 23-32l9 3 9-3q6 20 23 32",
        shade: "M3-8l6-2q6 20 23 32h-18q-9-12-11-30z",
        line: "M-3-13q-5-5 0-8t1-7M4-13q4-4 2-8",
      },
    ],
    many: ALONE,
    few: ALONE,
  },
  hills: {
    stamps: [
      { size: [34, 16], deep: "M-22 8q9-3 13-11t14-3t17 14", shade: "M5-6q7 4 17 14h-13q0-8-4-14z" },
      { size: [32, 14], deep: "M-20 7q7-4 11-10t13-1t15 11", shade: "M4-4q7 4 15 11h-11q0-6-4-11z" },
    ],
    many: SCATTER,
    few: PAIR,
  },
  badlands: {
    stamps: [
      { size: [34, 20], deep: "M-21 10l8-7 2-12h17l3 12 11 7", shade: "M0-9h6l3 12 11 7h-15z", line: "M-6-9l-1 11" },
      { size: [20, 12], pale: "M-11 6l4-9 8-3 7 5 3 7z", shade: "M1-6l7 5 3 7h-8z" },
    ],
    many: SCATTER,
    few: PAIR,
  },
  desert: {
    stamps: [{ size: [34, 12], line: "M-20 5q12-1 20-11q7 9 20 11", shade: "M0-6q7 9 20 11h-17q-6-4-3-11z" }, PEBBLES],
    many: SCATTER,
    few: PAIR,
  },
  ice: {
    stamps: [
      { size: [28, 16], pale: "M-16 7l6-9 4 3 6-11 7 10 3-2 6 9", shade: "M0-10l7 10 2 7h-7z" },
      { size: [24, 6], line: "M-13-2h16M-3 3h15" },
    ],
    many: SCATTER,
    few: PAIR,
  },
  marsh: {
    stamps: [REEDS, { size: [26, 14], line: "M-13 5h26M-4 9h13M-4 5q-1-5-5-7M0 5v-11M4 5q1-5 5-8" }],
    many: SCATTER,
    few: PAIR,
  },
  swamp: {
    stamps: [
      {
        size: [26, 26],
        deep: "M-12-2c-3-9 6-13 12-11c7-2 15 2 12 11z",
        line: "M0-2v9l-4 4M0 7l4 4M-9-2v6M-5-2v4M8-2v7M-14 12h28",
      },
      REEDS,
    ],
    many: SCATTER,
    few: PAIR,
  },
  grass: { stamps: [TUFT, { size: [10, 8], line: "M-2 4q-1-4-4-5M1 4v-8M4 4q1-3 3-5" }], many: SCATTER, few: PAIR },
  heath: {
    stamps: [{ size: [20, 11], deep: "M-9 5c-4-5 1-9 4-7c2-5 9-4 9 0c5-1 8 4 5 7z", line: "M-13 5h26" }, TUFT],
    many: SCATTER,
    few: PAIR,
  },
  fields: {
    stamps: [
      { size: [28, 16], shade: "M-9-8h25l-1 2h-25zM-11-3h25l-1 2h-25zM-13 2h25l-1 2h-25zM-15 7h25l-1 2h-25z" },
      { size: [28, 16], shade: "M-8-8h2l-7 17h-2zM-1-8h2l-7 17h-2zM6-8h2l-7 17h-2zM13-8h2l-7 17h-2z" },
    ],
    many: SCATTER,
    few: PAIR,
  },
  shore: { stamps: [PEBBLES, TUFT], many: SCATTER, few: PAIR },
  sea: { stamps: [WAVE], many: ALONE, few: ALONE },
  lake: { stamps: [{ size: [24, 6], line: "M-12-2h15M-3 3h15" }], many: ALONE, few: ALONE },
};

const mark = (pale: string, deep: string, line?: string, shade?: string): Stamp => ({
  size: [52, 46],
  pale,
  deep,
  line,
  shade,
});

/** On a place, `pale` is a wall and `deep` a roof. */
export const MARKS: Record<string, Stamp> = {
  spot: mark("M-13 0a13 13 0 1 0 26 0a13 13 0 1 0-26 0", "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0"),
  lair: mark(
    "M-10 18v-8c-12-7-9-29 10-29s22 22 10 29v8z",
    "",
    "M-3 18v-6M3 18v-6",
    "M-12-2a5 5 0 1 0 10 0a5 5 0 1 0-10 0M2-2a5 5 0 1 0 10 0a5 5 0 1 0-10 0M0 3l3 6h-6z",
  ),
  house: mark("M-14 0h28v16h-28zM7-9v-8h5v12", "M-19 1l19-17 19 17z", "", "M-4 16v-10h8v10z"),
  village: mark(
    "M-23 5h20v13h-20zM2-2h21v15h-21z",
    "M-26 5l13-14 13 14zM-1-2l13-15 14 15z",
    "",
    "M-16 18v-8h6v8zM10 13v-8h6v8z",
  ),
  town: mark(
    "M-26 6h18v13h-18zM8 4h18v15h-18zM-8-7h16v26h-16z",
    "M-29 6l7-11h14v11zM8 4v-11h14l7 11zM-10-7l10-19 10 19z",
    "",
    "M-3 19v-9a3 3 0 0 1 6 0v9zM-19 10h4v5h-4zM15 9h4v5h-4zM-2-3h4v5h-4z",
  ),
  city: mark(
    "M-27-4h11v23h-11zM16-4h11v23h-11zM-7-11h14v14h-14zM-16 3h32v16h-32z",
    "M-29-4l7.5-13 7.5 13zM14-4l7.5-13 7.5 13zM-9-11l9-16 9 16z",
    "",
    "M-5 19v-7a5 5 0 0 1 10 0v7zM-2-7h4v6h-4z",
  ),
  castle: mark(
    "M-24 19v-30h4v4h4v-4h4v11h4v-12h4v4h8v-4h4v12h4v-11h4v4h4v-4h4v30z",
    "M0-26l12 4-12 4z",
    "M0-8v-18M-12 0v19M12 0v19",
    "M-5 19v-8a5 5 0 0 1 10 0v8zM-20 0h3v6h-3zM17 0h3v6h-3z",
  ),
  tower: mark("M-10 19l2-28h16l2 28z", "M-12-9l12-17 12 17z", "M-16 19h32", "M-3 19v-7a3 3 0 0 1 6 0v7zM-2-4h4v6h-4z"),
  lighthouse: mark(
    "M-10 19l4-27h12l4 27zM-5-16h10v8h-10z",
    "M-8-16l8-8 8 8zM-7.5 1h15l1 8h-17z",
    "M-16 19h32M-11-13l-11-4M11-13l11-4M-11-10l-11 3M11-10l11 3",
  ),
  temple: mark(
    "M-6 3h28v16h-28zM-20-7h14v26h-14z",
    "M-22-7l9-19 9 19zM-6 3v-10h23l8 10z",
    "",
    "M-16 19v-8a3 3 0 0 1 6 0v8zM1 8h4v6h-4zM11 8h4v6h-4z",
  ),
  mill: mark(
    "M-11 19l4-24h14l4 24z",
    "M0-7l-19-12 5-6zM0-7l12-19 6 5zM0-7l19 12-5 6zM0-7l-12 19-6-5z",
    "",
    "M-3 19v-8h6v8z",
  ),
  bridge: mark("M-26 13v-14q26-16 52 0v14h-12a14 13 0 0 0-28 0z", "M-26-1v-5q26-16 52 0v5q-26-16-52 0z"),
  port: mark("M-22 8h44l-8 10h-28z", "M2-24q17 12 16 28h-16zM-3-17v21h-14z", "M0-26v34"),
  cave: mark("M-26 18l7-20 9-5 7-10 13 6 8 11 8 18z", "", "M-3-17l2 9M10-11l-1 6", "M-10 18q0-19 10-19t10 19z"),
  ruin: mark("M-21 18v-26l5-7 5 8v25zM-5 18v-14l5 3 4-6v17zM10 18v-22l5 2 5-9v29z", "", "M-26 18h52M-21 2h6M14 7h6"),
  barrow: mark("M-28 17q9-27 28-27t28 27z", "", "M-9 17v-15h18v15M-12 2h24", "M-5 17v-12h10v12z"),
  stones: mark("M-17 17l1-23h9l1 23zM6 17l1-23h9l1 23zM-20-6l1-9h38l1 9z", "", "M-25 17h50"),
  camp: mark("", "M-23 17l23-34 23 34z", "M0-17l-4-7M0-17l4-7", "M-7 17l7-17 7 17z"),
  oak: mark("M-6 20q4-6 3-16h6q-1 10 3 16z", "M-11 7c-13 0-14-14-6-17c-1-11 11-16 17-11c8-5 19 1 17 11c9 4 6 17-6 17z"),
};

export function stampSvg(stamp: Stamp): Html {
  return (["pale", "deep", "shade", "line"] as const)
    .map((part) => (stamp[part] ? `<path class="${part}" d="${stamp[part]}"/>` : ""))
    .join("");
}
