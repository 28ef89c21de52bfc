import { type Dice, endsOf, isDigitDice, showDie } from "../dice/dice.ts";
import { rankOf, resultsOf } from "../dice/distribution.ts";
import { quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem } from "../problems/problem.ts";
import { type Range, showRanges, showResult, type WrittenRange } from "./ranges.ts";
import { closeRanges } from "./written-ranges.ts";

export interface RangedRow {
  name: string;
  roll: WrittenRange[];
  place: Place;
}

export interface Covering {
  die: Dice;
  modified?: boolean;
  /** Words that say which column this is, if there are several: " in the night column". */
  where?: string;
}

type Span = Range & { row: RangedRow };

/** Closes a column's written ranges, and checks that every result of the die lands on exactly one row. */
export function coveredRanges(rows: readonly RangedRow[], covering: Covering, problems: Problem[]): Range[][] {
  const ranges = closeRanges(
    rows.map((row) => row.roll),
    covering.die,
  );
  const spans = ranges.flatMap((each, index) => each.map(({ low, high }) => ({ low, high, row: rows[index]! })));
  const usable = spans.flatMap((span) => onTheDie(span, covering, problems) ?? []).sort((a, b) => a.low - b.low);
  // A range with a mistyped end also leaves gaps and overlaps after it, which are no more mistakes.
  const most = covering.modified ? Infinity : endsOf(covering.die)[1];
  const isBackwards = (at: number): unknown => ranges[at]?.some(({ low, high }) => low > high);
  const runsPast = (at: number): unknown => ranges[at]?.some(({ high }) => high > most);
  const excused = new Set(rows.filter((_, at) => isBackwards(at) || isBackwards(at - 1) || runsPast(at - 1)));
  for (const problem of gapsAndOverlaps(usable, covering, excused)) problems.push(problem);
  return ranges.map((each) => each.filter(({ low, high }) => low <= high));
}

/** The results of the die from `low` to `high`, if there are any. A bonus can give any whole number. */
function resultsWithin(low: number, high: number, { die, modified }: Covering): Range | undefined {
  if (modified && !isDigitDice(die)) return low <= high ? { low, high } : undefined;
  const results = resultsOf(die);
  const [first, last] = [rankOf(results, low), rankOf(results, high + 1) - 1];
  return first <= last ? { low: results[first]!, high: results[last]! } : undefined;
}

/** The part of a span that can be rolled, after reporting the rest. */
function onTheDie(span: Span, covering: Covering, problems: Problem[]): Span | undefined {
  const { die, modified } = covering;
  const [least, most] = endsOf(die);
  const written = showRanges([span], die);
  const [low, high] = [Math.min(span.low, span.high), Math.max(span.low, span.high)];
  const rolled = resultsWithin(low, high, covering);
  const report = (code: string, fact: string, fix: string): number =>
    problems.push(error(span.row.place, code, fact, fix));
  if (span.low > span.high) {
    report(
      "backwards",
      `The range ${written} runs backwards.`,
      `Write the lower number first: ${showRanges([{ low, high }], die)}.`,
    );
  } else if (!modified && (span.open ? !rolled : low < least || high > most)) {
    const fact = `The range ${written} is off the die: ${showDie(die)} gives ${least} to ${most}.`;
    report("off-die", fact, 'Change the range or the die, or add "modified: true" if the roll takes a bonus.');
  } else if (!rolled) {
    report(
      "never-rolled",
      `${quoted(span.row.name)} can never be rolled: ${showDie(die)} has no ${written}.`,
      "Give it results that the die can show.",
    );
  }
  return rolled && { ...rolled, row: span.row };
}

function gapsAndOverlaps(spans: readonly Span[], covering: Covering, excused: ReadonlySet<RangedRow>): Problem[] {
  const { die, where = "" } = covering;
  const [least, most] = endsOf(die);
  const problems: Problem[] = [];
  const edge = (span: Span, verb: "starts" | "ends"): string =>
    `${quoted(span.row.name)} ${verb} at ${showResult(verb === "starts" ? span.low : span.high, die)}`;
  const reportGap = (before: Span | undefined, after: Span | undefined): void => {
    const gap = resultsWithin(before ? before.high + 1 : least, after ? after.low - 1 : most, covering);
    const edges = [before && edge(before, "ends"), after && edge(after, "starts")].filter(Boolean);
    const fix = `${edges.join(" and ")}. ${edges.length > 1 ? "Widen one of them" : `Widen it, or add an entry, to cover the ${showDie(die)}`}.`;
    if (gap && !(after && excused.has(after.row)))
      problems.push(
        error(
          (after ?? before)!.row.place,
          "gap",
          `Nothing is listed for a roll of ${showRanges([gap], die)}${where}.`,
          fix,
        ),
      );
  };
  let furthest: Span | undefined;
  /** One row that lies over many others is one mistake. */
  let reported: Span | undefined;
  for (const span of spans) {
    if (furthest && span.low <= furthest.high) {
      const isKnown = furthest === reported || excused.has(span.row);
      const shared = showRanges([{ low: span.low, high: Math.min(span.high, furthest.high) }], die);
      const fix = `${edge(furthest, "ends")} and ${edge(span, "starts")}. Narrow one of them.`;
      const fact = `Two entries are listed for a roll of ${shared}${where}.`;
      if (!isKnown) problems.push(error(span.row.place, "overlap", fact, fix));
      reported = furthest;
    } else reportGap(furthest, span);
    if (!furthest || span.high > furthest.high) furthest = span;
  }
  if (furthest) reportGap(furthest, undefined);
  return problems;
}
