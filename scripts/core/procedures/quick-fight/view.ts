import { D20 } from "../../dice/dice.ts";
import { showPercent } from "../../dice/fraction.ts";
import { showRanges } from "../../tables/ranges.ts";
import { label } from "../../words/say.ts";
import { figureCell, rangeCell, wordsCell } from "../cells.ts";
import type { Grid, View } from "../view.ts";
import type { QuickFight } from "./rule.ts";

const PROFICIENCIES = [2, 3, 4, 5, 6];
const EDGES = [
  { name: label("Advantage"), advantages: "1", disadvantages: "0" },
  { name: label("No edge"), advantages: "0", disadvantages: "0" },
  { name: label("Disadvantage"), advantages: "0", disadvantages: "1" },
];

export interface QuickFightView {
  costs: Grid;
  odds: Grid;
}

export const quickFightView: View<QuickFight, QuickFightView> = ({ id, bands }, printing) => {
  const { say } = printing;
  const costs: Grid = {
    source: id,
    heads: [rangeCell(say("Total")), wordsCell(say("Outcome")), wordsCell(say("Cost"))],
    rows: bands.map(({ name, ranges, cost }, row) => ({
      row,
      cells: [
        rangeCell(row === bands.length - 1 ? say("Natural 1") : showRanges(ranges, D20)),
        { ...wordsCell(say(name)), kind: "short" },
        wordsCell(say(cost)),
      ],
    })),
  };
  const rows = EDGES.flatMap(({ name, ...edge }) => {
    const odds = PROFICIENCIES.map((proficiency) =>
      printing.odds({ ...edge, proficiency: String(proficiency), party: "1" }),
    );
    const outcomes = bands.map((band, row) => ({
      cells: [wordsCell(say(band.name)), ...odds.map((each) => figureCell(showPercent(each[row]!.chance, 0)))],
    }));
    return [{ cells: [{ ...wordsCell(say(name)), kind: "lead", span: PROFICIENCIES.length + 1 }] }, ...outcomes];
  });
  const heads = [wordsCell(say("Outcome")), ...PROFICIENCIES.map((proficiency) => figureCell(`+${proficiency}`))];
  return { costs, odds: { title: say("Odds by proficiency"), heads, rows } };
};
