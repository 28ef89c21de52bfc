// A journey as one printed page: the part of the map that it crosses, and each day's events.
import { boxOf } from "../../core/procedures/map/draw/plane.ts";
import { columnOf, type Hex, rowOf } from "../../core/procedures/map/hex.ts";
import { stageLabel } from "../../core/procedures/map/journey.ts";
import { placeIn, type PlayedMap } from "../../core/procedures/map/map.ts";
import type { Roll } from "../../core/roll/recorder.ts";
import { element, find } from "../page/document.ts";
import { say } from "../page/words.ts";
import { namesOf, notesOf } from "./told.ts";

export interface RolledJourney {
  stops: Hex[];
  /** Its length and its odds. */
  summary: string;
  roll: Roll;
}

/** The map's height in inches and the type's size in points, tried in turn until all fits. */
const SIZES = [
  [5.4, 11],
  [4.6, 10.5],
  [3.8, 10],
  [3.8, 9],
  [3, 8],
  [2.4, 7],
  [2.4, 6],
  [0, 6],
  [0, 5],
  [0, 4],
];
/** The shape of the map's place on the page, and the least that it shows, in units of the plane. */
const [ASPECT, LEAST_WIDTH] = [1.34, 1100];

/** Each check that was made, in order. */
export function eventsOf({
  hexes = [],
  halts = [],
}: Roll): { hex: Hex; text: string; day?: number; halt?: "rest" | "night" }[] {
  return [...hexes, ...halts].sort((a, b) => (a.day ?? 0) - (b.day ?? 0));
}

export const isQuiet = ({ text }: { text: string }): boolean => text.startsWith(say("No encounter"));

function excerptOf(block: HTMLElement, id: string, way: readonly Hex[]): HTMLElement {
  const span = (numbers: number[]): [number, number] => [Math.min(...numbers) - 1, Math.max(...numbers) + 1];
  const [left, top, right, bottom] = boxOf({ columns: span(way.map(columnOf)), rows: span(way.map(rowOf)) });
  const whole = block.querySelector<SVGSVGElement>(".map-marks")!.viewBox.baseVal;
  const width = Math.min(whole.width, Math.max(LEAST_WIDTH, right - left, (bottom - top) * ASPECT));
  const height = Math.min(whole.height, Math.max(bottom - top, width / ASPECT));
  const held = (start: number, length: number, first: number, all: number): number =>
    Math.max(first, Math.min(start, first + all - length));
  const x = held((left + right - width) / 2, width, whole.x, whole.width);
  const y = held((top + bottom - height) / 2, height, whole.y, whole.height);
  // The copy needs ids of its own, as the first is not displayed in print.
  const innerHTML = find(".map-plane", block).innerHTML.replaceAll(`${id}_map`, `${id}_trip`);
  const excerpt = element("div", { className: "map-excerpt", innerHTML });
  excerpt.style.aspectRatio = `${width} / ${height}`;
  for (const svg of excerpt.children) svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
  return excerpt;
}

function daysOf(map: PlayedMap, roll: Roll): HTMLElement[] {
  const events = eventsOf(roll);
  return [...new Set(events.map(({ day }) => day))].flatMap((day) => {
    const lines = events
      .filter((event) => event.day === day)
      .map((event) => {
        const { hex, halt, text } = event;
        const notes = !halt && placeIn(map, hex) ? notesOf(map, hex).slice(0, 1) : [];
        const words = isQuiet(event) ? [] : [element("span", {}, text)];
        const label = element("b", {}, stageLabel(event, { say }));
        const where = halt ? "" : ` ${namesOf(map, hex)}`;
        return element(
          "p",
          { className: isQuiet(event) ? "quiet" : "" },
          label,
          where,
          ...notes.map((note) => element("em", {}, note)),
          ...words,
        );
      });
    return day ? [element("h2", {}, say("Day {number}", { number: day })), ...lines] : lines;
  });
}

function creaturesOf({ creatures }: Roll): HTMLElement[] {
  const lines = creatures.flatMap(({ name, hp }) =>
    hp ? element("p", {}, element("b", {}, name), ` ${hp.map((points) => `☐\u00a0${points}`).join("\u2003")}`) : [],
  );
  return lines.length ? [element("h2", {}, say("Hit points")), ...lines] : [];
}

/** Puts the page in the document, where it is all that prints. */
export function journeyPage(map: PlayedMap, block: HTMLElement, { stops, summary, roll }: RolledJourney): HTMLElement {
  const lairs = roll.lairs?.map((lair) => element("p", {}, lair)) ?? [];
  const events = element(
    "div",
    { className: "events" },
    ...daysOf(map, roll),
    ...(lairs.length ? [element("h2", {}, say("Lairs in range")), ...lairs] : []),
    ...creaturesOf(roll),
  );
  const sheet = element(
    "div",
    { className: "map-journey" },
    element("h1", {}, `${map.title}: ${stops[0]} → ${stops.at(-1)}`),
    element("p", { className: "summary" }, summary),
    excerptOf(block, map.id, [stops[0]!, ...roll.hexes!.map(({ hex }) => hex)]),
    events,
  );
  document.querySelector(".map-journey")?.remove();
  block.closest("body, [data-root]")!.append(sheet);
  SIZES.some(([mapIn, typePt]) => {
    sheet.style.cssText = `--map:${mapIn}in;--type:${typePt}pt`;
    return events.scrollWidth <= events.clientWidth + 1;
  });
  return sheet;
}
