import { chanceOf } from "../../dice/distribution.ts";
import { atLeastOnce, showPercent } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { figureCell, rangeCell, wordsCell } from "../cells.ts";
import { isTable } from "../table/rule.ts";
import { tableView } from "../table/view.ts";
import type { Grid, View } from "../view.ts";
import { checkDice, type Hexcrawl, MILES_PER_HEX } from "./rule.ts";

const DENSITIES = [0, 1, 2, 3];

interface AreaCard {
  row: number;
  name: string;
  level?: string;
  named: boolean;
  density: string;
  dice: string;
  time?: string;
  noteHtml?: Html;
  referenceHtml?: Html;
}

export interface HexcrawlView {
  on: string;
  isD20: boolean;
  triggers: string;
  chances: Grid;
  /** The table of who has the advantage, if it is written inside. */
  start?: Grid;
  startHtml: Html;
  cardRows: AreaCard[][];
}

export const hexcrawlView: View<Hexcrawl, HexcrawlView> = (crawl, printing) => {
  const { say } = printing;
  const chance = chanceOf(crawl.die, crawl.on);
  const densityLabel = (density: number): string => (density ? `×${density}` : say("NO"));
  const percentOver = (dice: number): string => showPercent(atLeastOnce(chance, dice), 0);
  const chances: Grid = {
    title: say("Chance of at least one encounter"),
    heads: [
      wordsCell(say("Time spent")),
      figureCell(say("Hexes")),
      figureCell(say("Miles")),
      ...DENSITIES.slice(1).map((density) => figureCell(densityLabel(density))),
    ],
    rows: [
      { name: say("One check"), hexes: 1 },
      ...crawl.paces.map(({ name, hexes }) => ({ name: say("{pace} day", { pace: say(name) }), hexes })),
    ].map(({ name, hexes }) => ({
      cells: [
        wordsCell(name),
        rangeCell(String(hexes)),
        figureCell(hexes * MILES_PER_HEX),
        ...DENSITIES.slice(1).map((density) => figureCell(percentOver(density * hexes))),
      ],
    })),
  };
  const cards = crawl.areas.map((area, row) => ({
    ...area,
    row,
    density: densityLabel(area.density),
    dice: area.density ? `${checkDice(crawl, area.density)} · ${percentOver(area.density)}` : say("No encounter"),
    time: area.time && say(area.time),
    noteHtml: area.note && printing.text(area.note),
    referenceHtml: area.table && printing.reference(area.table),
  }));
  const start = printing.find(crawl.start);
  const isInner = isTable(start) && start.id.startsWith(`${crawl.id}--`);
  return {
    on: showRanges(crawl.on, crawl.die),
    isD20: crawl.die.notation === "d20",
    triggers: crawl.triggers.map((trigger) => say(trigger)).join("; "),
    chances,
    start: isInner
      ? { ...tableView({ ...start, heading: start.heading ?? say("How it starts") }, printing), isNarrow: false }
      : undefined,
    startHtml: isInner ? escapeHtml(say("How it starts")) : printing.reference(crawl.start),
    cardRows: cards.flatMap((_, index) => (index % 2 ? [] : [cards.slice(index, index + 2)])),
  };
};
