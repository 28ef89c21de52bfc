import { D20 } from "../../dice/dice.ts";
import { chanceOf } from "../../dice/distribution.ts";
import { atLeastOnce, showPercent } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { escapeHtml } from "../../text/html.ts";
import { figureCell, rangeCell, wordsCell } from "../cells.ts";
import { tableView } from "../table/view.ts";
import type { Grid, View } from "../view.ts";
import { type Hexcrawl, MILES_PER_HEX } from "./rule.ts";

const DENSITIES = [0, 1, 2, 3];

export const hexcrawlView: View<Hexcrawl> = (crawl, printing) => {
  const { say } = printing;
  const chance = chanceOf(D20, crawl.on);
  const densityLabel = (density: number): string => (density ? `×${density}` : say("NO"));
  const percentOver = (dice: number, decimals: number): string => showPercent(atLeastOnce(chance, dice), decimals);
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
        ...DENSITIES.slice(1).map((density) => figureCell(percentOver(density * hexes, 1))),
      ],
    })),
  };
  const cards = crawl.areas.map((area, row) => ({
    ...area,
    row,
    density: densityLabel(area.density),
    dice: area.density ? `${area.density}d20 · ${percentOver(area.density, 0)}` : say("No encounter"),
    time: area.time && say(area.time),
    noteHtml: area.note && printing.text(area.note),
    referenceHtml: area.table && printing.reference(area.table),
  }));
  const start = printing.find(crawl.start);
  const isInner = start?.kind === "table" && start.id.startsWith(`${crawl.id}--`);
  return {
    on: showRanges(crawl.on, D20),
    triggers: crawl.triggers.map((trigger) => say(trigger)).join("; "),
    chances,
    start: isInner
      ? { ...tableView({ ...start, heading: start.heading ?? say("How it starts") }, printing), isNarrow: false }
      : undefined,
    startHtml: isInner ? escapeHtml(say("How it starts")) : printing.reference(crawl.start),
    cardRows: cards.flatMap((_, index) => (index % 2 ? [] : [cards.slice(index, index + 2)])),
  };
};
