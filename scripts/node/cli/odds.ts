import { showFraction, showPercent, toNumber } from "../../core/dice/fraction.ts";
import { appearancesOf } from "../../core/roll/expected.ts";
import { type Odds, oddsOf } from "../../core/roll/odds.ts";
import { print, printJson } from "./report.ts";
import { requestFor, type RequestOptions } from "./request.ts";

const BAR_WIDTH = 24;
const WIDEST = { name: 44, fraction: 21 };

export async function odds(name: string, path: string, options: RequestOptions & { deep?: boolean }): Promise<void> {
  const request = await requestFor(name, path, options);
  if (!request) return;
  const { definition, values, project } = request;
  const rows = options.deep
    ? appearancesOf(definition, values, project).map(({ name, expected }) => ({ name, chance: expected }))
    : oddsOf(definition, values, project);
  if (options.json)
    return printJson({
      outcomes: rows.map(({ name, chance }) => ({
        name,
        [options.deep ? "expected" : "chance"]: showFraction(chance),
      })),
    });
  if (options.deep) rows.sort((a, b) => toNumber(b.chance) - toNumber(a.chance));
  print(`${definition.title}${options.deep ? ": expected appearances per roll" : ""}\n${chartOf(rows)}`);
}

function chartOf(rows: readonly Odds[]): string {
  const widest = (texts: string[], most: number): number =>
    Math.min(
      most,
      texts.reduce((width, text) => Math.max(width, text.length), 0),
    );
  const nameWidth = widest(
    rows.map(({ name }) => name),
    WIDEST.name,
  );
  const fractionWidth = widest(
    rows.map(({ chance }) => showFraction(chance)),
    WIDEST.fraction,
  );
  const largest = rows.reduce((most, { chance }) => Math.max(most, toNumber(chance)), Number.MIN_VALUE);
  const line = ({ name, chance }: Odds): string => {
    const shortName = name.length > nameWidth ? `${name.slice(0, nameWidth - 1)}…` : name.padEnd(nameWidth);
    const bar = "█".repeat(Math.ceil((toNumber(chance) / largest) * BAR_WIDTH));
    return `  ${shortName}  ${showFraction(chance).padStart(fractionWidth)}  ${showPercent(chance, 2).padStart(7)}  ${bar}`.trimEnd();
  };
  return rows.map(line).join("\n");
}
