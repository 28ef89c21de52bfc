import type { Dice } from "../dice/dice.ts";
import { quoted } from "../problems/phrases.ts";
import { type Problem, warning } from "../problems/problem.ts";
import type { EntryRow } from "./columns.ts";
import { coveredRanges } from "./coverage.ts";
import { parseRanges, type WrittenRange } from "./ranges.ts";
import { USUAL_FACES } from "./tallies.ts";
import { dieCovering, numberedAs } from "./written-ranges.ts";

const LEADING = /^(\d{1,4}(?: ?[-–—] ?\d{1,4})?)[.)]?\s+(\S.*)$/s;

/**
 * "1-3 goblins", "4-5 orcs", "6 ogre": where the ranges that names start with cover a die once each, they are rolls
 * that lack their colons, and not counts.
 */
export function withLeadingRolls(rows: EntryRow[], written: Dice | undefined, problems: Problem[]): EntryRow[] {
  const matches: { range: string; name: string; roll: WrittenRange[] }[] = [];
  for (const { written } of rows) {
    const match = (written.tallies ?? written.roll) === undefined && LEADING.exec(written.name);
    if (!match) return rows;
    matches.push({ range: match[1]!, name: match[2]!, roll: parseRanges(match[1]!)! });
  }
  if (rows.length < 2 || matches.every(({ range }) => /^\d+$/.test(range))) return rows;
  const ranges = [matches.flatMap(({ roll }) => roll)];
  const die = written ?? dieCovering(ranges);
  if (!written && (die.plus || die.terms.some(({ faces }) => ![3, 30, 1000, ...USUAL_FACES].includes(faces))))
    return rows;
  const faults: Problem[] = [];
  const { place } = rows[0]!.node;
  coveredRanges(
    matches.map((match) => ({ ...match, place })),
    { die: numberedAs(die, ranges) },
    faults,
  );
  if (faults.length) return rows;
  const [{ range, name }] = matches as [(typeof matches)[number]];
  const fact = `The ranges that these names start with cover a ${die.notation}, so they are taken as rolls, though their colons are missing.`;
  const fix = `Put a colon after each, as in ${quoted(`${range}: ${name}`)}. If they are counts, give an entry its "tallies".`;
  problems.push(warning(place, "missing-colon", fact, fix));
  return rows.map(({ written, node }, index) => ({
    node,
    written: { ...written, name: matches[index]!.name, roll: matches[index]!.roll },
  }));
}
