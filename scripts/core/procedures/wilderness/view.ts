import { D100 } from "../../dice/dice.ts";
import { showRanges } from "../../tables/ranges.ts";
import { wordsCell } from "../cells.ts";
import type { Grid, GridCell, View } from "../view.ts";
import { namesOf, STANCES, type Wilderness } from "./rule.ts";

export interface WildernessView {
  chances: Grid;
  tables: Grid;
}

export const wildernessView: View<Wilderness, WildernessView> = ({ id, lands, regions }, printing) => {
  const { say } = printing;
  const chanceCell = (percent: number): GridCell => ({
    html: `<b>${showRanges(percent ? [{ low: 1, high: percent }] : [], D100)}</b> <small>${percent}%</small>`,
    kind: "short",
  });
  const chances: Grid = {
    title: say("Encounter each hour, on d%"),
    source: id,
    heads: [wordsCell(say("Land")), ...STANCES.map((stance) => wordsCell(say(stance)))],
    rows: lands.map((land, row) => ({
      row,
      cells: [wordsCell(land.name), ...STANCES.map((stance) => chanceCell(land[stance]))],
    })),
  };
  const climates = namesOf(regions, "climate");
  const cellsOf = (terrain: string): GridCell[] => {
    const here = regions.filter((region) => region.terrain === terrain);
    const anywhere = here.find(({ climate }) => !climate);
    if (anywhere && here.length === 1)
      return [{ html: printing.locator(anywhere.table), kind: "place", span: Math.max(1, climates.length) }];
    return climates.map((climate) => {
      const region = here.find((each) => each.climate === climate) ?? anywhere;
      return { html: region ? printing.locator(region.table) : "—", kind: "place" };
    });
  };
  const tables: Grid = {
    title: say("Tables by terrain and climate"),
    heads: [
      wordsCell(say("Terrain")),
      ...(climates.length ? climates : [say("Table")]).map((name) => ({
        ...wordsCell(name),
        kind: "place",
      })),
    ],
    rows: namesOf(regions, "terrain").map((terrain) => ({ cells: [wordsCell(terrain), ...cellsOf(terrain)] })),
  };
  return { chances, tables };
};
