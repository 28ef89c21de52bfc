/** A table whose entries run on in one paragraph, parted by commas or by their rolls. */

import { type Dice, showDie } from "../dice/dice.ts";
import type { Place, Problem } from "../problems/problem.ts";
import { dieNearby, dieOfList, dieToRoll } from "./grid/die.ts";
import { cellOf, type Row } from "./grid/grid.ts";
import { diceIn } from "./grid/headers.ts";
import { canStart, follows, type Span, spanOf, splitLeadingRange } from "./grid/spans.ts";
import { notRolled } from "./not-rolled.ts";

export interface Paragraph {
  /** Its lines, joined by spaces. */
  text: string;
  /** The title just above it, if there is one. */
  title: string;
  place: Place;
}

/** How far into a paragraph rolls are looked for: in characters, and in numbers. */
const REACH = 5000;
const MOST_NUMBERS = 250;
const NUMBERED = /(?<=^| )[*_]{0,2}[[(]?\d\S*/g;

/** Rolls that start after more characters than this are an aside in a rule or a description. */
const LEAD = 60;

/** The parts of a text that is one run of them, parted by commas or semicolons. */
function partsOf(text: string): string[] {
  const run = text.trim().replace(/\.$/, "");
  if (/[.!?] \p{Lu}|:$/u.test(run)) return [];
  const parts = run.split(run.includes("; ") ? /; (?![^()[\]]{0,99}[)\]])/ : /, (?![^()[\]]{0,99}[)\]])/);
  return parts.with(-1, parts.at(-1)!.replace(/^(?:and|or) /, ""));
}

/** A sentence under "Dagger (d4)" may have three commas too, so only many short parts are surely a list. */
function areManyNames(parts: readonly string[], place: Place): boolean {
  return parts.length >= 6 && parts.every((part) => cellOf(part, place).bare.length <= 40);
}

/** The rows of a paragraph that is surely a list, with a part for each face of its title's die. */
export function commaRows({ text, title, place }: Paragraph): Row[] | undefined {
  const die = dieToRoll("", title);
  if (!die) return undefined;
  const parts = partsOf(text);
  if (!areManyNames(parts, place) || !dieOfList(parts.length, die.notation)) return undefined;
  return parts.map((part) => [cellOf(part, place)]);
}

/** The die that three or more rolls in a row cover, if the words before them name it: "Roll d6: 1-2 rain, 3-5 fog, 6 hail". */
function dieOfRolls({ text, title }: Paragraph): Dice | undefined {
  if (!diceIn(`${title}\n${text.slice(0, LEAD)}`).length) return undefined;
  const runs: { start: number; marks: string; spans: Span[] }[] = [];
  for (const { 0: word, index } of [...text.slice(0, REACH).matchAll(NUMBERED)].slice(0, MOST_NUMBERS)) {
    const span = spanOf(splitLeadingRange(text.slice(index, index + 60))?.[0] ?? "");
    if (!span) continue;
    // In "(1) 2 elk; (2) 1 hag", the brackets tell the rolls from the counts.
    const marks = word.replace(/[^*_()[\].:]/g, "");
    const run = runs.find((other) => other.marks === marks && follows(other.spans.at(-1)!, span));
    if (run) run.spans.push(span);
    else if (index <= LEAD && canStart(span)) runs.push({ start: index, marks, spans: [span] });
  }
  return runs
    .filter(({ spans }) => spans.length > 2)
    .map(({ start, spans }) => dieNearby(spans, `${title}\n${text.slice(0, start)}`))
    .find(Boolean);
}

/** The warning for a paragraph that stays prose although it may be a table. */
export function missedRunOn(paragraph: Paragraph): Problem[] {
  const { text, title, place } = paragraph;
  const missed = (fact: string, fix: string): Problem[] => [notRolled(place, `${fact}, but it`, fix)];
  const covered = dieOfRolls(paragraph);
  if (covered) return missed(`This has the rolls of a ${showDie(covered)}`, "start each roll on a line of its own");
  const lead = /^[^.:]{1,80}:[*_]* /.exec(text)?.[0] ?? "";
  const ownDie = dieToRoll(lead, lead);
  const die = ownDie ?? dieToRoll("", title);
  if (!die) return [];
  const parts = partsOf(ownDie ? text.slice(lead.length) : text);
  const name = showDie(die);
  if (parts.length > (ownDie ? 3 : 1) && dieOfList(parts.length, die.notation))
    return missed(`This has ${parts.length} parts, one for each face of a ${name}`, "give each part a numbered line");
  if (areManyNames(parts, place))
    return missed(`This has ${parts.length} parts for a ${name}`, `give each result of the ${name} a numbered line`);
  return [];
}
