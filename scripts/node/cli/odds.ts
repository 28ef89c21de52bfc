import { type Fraction, showAverage, showFraction, showPercent, toNumber } from "../../core/dice/fraction.ts";
import { difficultyOdds } from "../../core/roll/difficulty.ts";
import { appearancesOf } from "../../core/roll/expected.ts";
import { type Odds, oddsOf } from "../../core/roll/odds.ts";
import { print, printJson } from "./report.ts";
import { type Request, requestFor, type RequestOptions } from "./request.ts";

const BAR_WIDTH = 24;
const WIDEST = { name: 44, fraction: 21 };

interface OddsOptions extends RequestOptions {
  deep?: boolean;
  difficulty?: boolean;
}

export async function odds(name: string, path: string, options: OddsOptions): Promise<void> {
  const request = await requestFor(name, path, options);
  if (!request) return;
  if (options.difficulty) return showDifficulty(request, options);
  if (options.deep) return showAppearances(request, options);
  const rows = oddsOf(request.definition, request.values, request.project);
  if (options.json) printJson({ outcomes: rows.map(asJson) });
  else print(`${request.definition.title}\n${chartOf(rows, asChance)}`);
}

const asJson = ({ name, chance }: Odds): object => ({ name, chance: showFraction(chance) });
const asChance = (chance: Fraction): Figures => [showFraction(chance), showPercent(chance, 2)];

function showDifficulty({ definition, values, project }: Request, { json }: OddsOptions): void {
  const { outcomes, isEstimate } = difficultyOdds(definition, values, project);
  const characters = values.characters ?? project.characters;
  if (json) return printJson({ outcomes: outcomes.map(asJson), characters, estimated: isEstimate || undefined });
  const chart = chartOf(outcomes, (chance) => (isEstimate ? ["about", showPercent(chance, 0)] : asChance(chance)));
  const note = isEstimate
    ? "\nThis is an estimate from sample rolls: a loop, or the number of ways, rules out exact odds."
    : "";
  print(`${definition.title}: difficulty for characters ${characters}\n${chart}${note}`);
}

function showAppearances({ definition, values, project }: Request, { json }: OddsOptions): void {
  const appearances = appearancesOf(definition, values, project);
  if (json)
    return printJson({ outcomes: appearances.map((each) => ({ ...each, expected: showFraction(each.expected) })) });
  const rows = appearances.map(({ name, expected }) => ({ name, chance: expected }));
  rows.sort((a, b) => toNumber(b.chance) - toNumber(a.chance));
  const note = appearances[0]?.ignoresPools
    ? " (this ignores pools, decks and distinct: there are too many ways to follow)"
    : "";
  const chart = chartOf(rows, (expected) => [showFraction(expected), showAverage(expected)]);
  print(`${definition.title}: expected appearances per roll${note}\n${chart}`);
}

type Figures = [exact: string, rounded: string];

function chartOf(rows: readonly Odds[], figuresOf: (chance: Fraction) => Figures): string {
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
    rows.map(({ chance }) => figuresOf(chance)[0]),
    WIDEST.fraction,
  );
  const largest = rows.reduce((most, { chance }) => Math.max(most, toNumber(chance)), Number.MIN_VALUE);
  const line = ({ name, chance }: Odds): string => {
    const shortName = name.length > nameWidth ? `${name.slice(0, nameWidth - 1)}…` : name.padEnd(nameWidth);
    const bar = "█".repeat(Math.ceil((toNumber(chance) / largest) * BAR_WIDTH));
    const [exact, rounded] = figuresOf(chance);
    return `  ${shortName}  ${exact.padStart(fractionWidth)}  ${rounded.padStart(7)}  ${bar}`.trimEnd();
  };
  return rows.map(line).join("\n");
}
