import type { PlayedMember } from "../procedures/rule.ts";
import { countedIn } from "../tables/counted.ts";
import type { Counted, PlayedEncounter, PlayedEntry, PlayedTable } from "../tables/table.ts";
import { isDice, isLink, type Link, soleLink, type Text } from "../text/pieces.ts";
import { wordsOf } from "./library.ts";
import {
  asCreature,
  habitsInWords,
  habitsOf,
  isThere,
  rollClass,
  rollCount,
  rollTreasure,
  throughLink,
} from "./particulars.ts";
import type { Call } from "./recursion.ts";
import type { Following, Rolling } from "./rolling.ts";
import { accompany, type Scope } from "./scope.ts";

/** Separate rolls of one link. */
function* rollEach(link: Link, times: number, scope: Scope, rolling: Rolling, how: Following): Call<string> {
  const results: string[] = [];
  for (let time = 0; time < times; time++) results.push(yield rolling.link(link, scope, how));
  return results.filter(Boolean).join(how.isAmongWords ? ", " : "; ") || rolling.library.say("none");
}

/** Rolls the dice and links in a text, from left to right. */
export function* rollText(text: Text, scope: Scope, rolling: Rolling, how: Following = {}): Call<string> {
  const { library } = rolling;
  const isAmongWords = how.isAmongWords ?? !soleLink(text);
  let words = "";
  let times: number | undefined;
  for (const piece of text) {
    if (isLink(piece)) {
      const own = { isAmongWords, given: times === undefined ? undefined : how.given && new Set<string>() };
      words += yield times === undefined
        ? rolling.link(piece, scope, own)
        : rollEach(piece, times, scope, rolling, own);
      times = undefined;
    } else if (isDice(piece)) {
      const total = rolling.amount(scope, piece.dice, (total) => `${piece.written}: ${total}`);
      if (piece.repeats) times = total;
      else words += `${piece.written} (${total})`;
    } else if (times === undefined) words += wordsOf(library, [piece]);
  }
  return words;
}

/** One counted thing's words, with its count. */
function* rollCounted(
  counted: Counted,
  count: number | undefined,
  of: PlayedEncounter,
  scope: Scope,
  rolling: Rolling,
): Call<string> {
  const { library, roll } = rolling;
  const subject = counted.subject ?? counted.text;
  const link = soleLink(subject);
  const how: Following = { given: of.distinct && new Set(), isAmongWords: of.parts && true };
  if (link) {
    const passed = throughLink(counted, scope, false);
    if (counted.repeated) return yield rollEach(link, count!, scope, rolling, { ...how, passed });
    // A count of a link alone is so many of what the link gives.
    const first = roll.creatures.length;
    const met = yield rolling.link(link, scope, { isAmongWords: how.isAmongWords, passed });
    for (const creature of roll.creatures.slice(first)) creature.count *= count ?? 1;
    return count && count > 1 ? `${count} × ${met}` : met;
  }
  const met = asCreature(counted, scope);
  const isFirst = counted === countedIn(of)[0];
  if (!scope.isAside && (count !== undefined || !subject.some(isLink) || met) && (isFirst || !counted.measure)) {
    const name = wordsOf(library, (counted.measure && count === 1 && counted.one) || subject);
    const [own, number] = counted.measure && count ? [`${count} ${name}`, 1] : [name, count ?? 1];
    const creature = { name: own, count: number, ...(isFirst && habitsOf(of)) };
    roll.creatures.push(creature);
    if (met) rolling.met.push({ creature, counted: met, companions: scope.companions });
  }
  const words = yield rollText(count === 1 && counted.one ? counted.one : subject, scope, rolling, how);
  if (count === undefined) return words;
  const isWrittenAsOne = !counted.count!.terms.length && counted.count!.plus === 1;
  // Someone unique has a name, not a number.
  if (isWrittenAsOne && count === 1 && isFirst && of.pool?.size === 1) return words;
  // We don't inflect, so one of a plural name is "wolves ×1".
  return count === 1 && !counted.one && !isWrittenAsOne && !counted.measure ? `${words} ×1` : `${count} ${words}`;
}

/** An encounter's own words, given its first count; none if all its counts are. */
function* rollParts(
  encounter: PlayedEncounter,
  first: number | undefined,
  scope: Scope,
  rolling: Rolling,
): Call<string> {
  let words = "";
  for (const [index, counted] of countedIn(encounter).entries()) {
    const count = index ? rollCount(counted, undefined, scope, rolling) : first;
    if (count === 0) continue;
    const lead = words && encounter.parts![index]!.lead;
    words += lead + (yield rollCounted(counted, count, encounter, scope, rolling));
  }
  return words;
}

export function* rollEntry(entry: PlayedEntry, table: PlayedTable, scope: Scope, rolling: Rolling): Call<string> {
  const { library } = rolling;
  accompany(scope, entry.with);
  const count = rollCount(countedIn(entry)[0]!, entry.pool, scope, rolling);
  const parts = [yield rollParts(entry, count, scope, rolling)];
  if (count === 0 && !parts[0]) return `${wordsOf(library, entry.subject ?? entry.text)}: ${library.say("none")}`;
  if (scope.habits) parts[0] += habitsInWords(entry, rolling);
  if (entry.extra && table.heading) parts[0] = `${table.heading}: ${parts[0]}`;
  for (const [index, text] of entry.extra?.entries() ?? []) {
    if (text.length)
      parts.push(
        `${table.extras[index]}: ${yield rollText(text, scope, rolling, { given: entry.distinct && new Set() })}`,
      );
  }
  return parts.join("; ") + (yield rollTreasure(entry, scope, rolling));
}

/** A member that is only a link is rolled once for each individual. */
export function* rollMember(member: PlayedMember, scope: Scope, rolling: Rolling): Call<string> {
  const { library } = rolling;
  accompany(scope, member.with);
  if (!isThere(member, scope, rolling)) return "";
  const [first] = countedIn(member) as [Counted];
  const count = rollCount(first, member.pool, scope, rolling);
  const subject = first.subject ?? first.text;
  const link = member.parts ? undefined : soleLink(subject);
  const whole = link ? "" : yield rollParts(member, count, scope, rolling);
  if (count === 0 && !whole) return "";
  const how: Following = {
    passed: throughLink(first, scope, true),
    given: member.distinct && new Set(),
    isAmongWords: true,
  };
  const individuals: string[] = [];
  for (let index = 0; (link ?? member.level ?? member.classes) && index < (count ?? 1); index++) {
    rolling.work();
    const who = link ? yield rolling.link(link, scope, how) : "";
    if (link && !who) break;
    const tell = (level: number): string => library.say("level {level}", { level });
    const name = who || wordsOf(library, first.one ?? subject);
    const level = member.level && tell(rolling.amount(scope, member.level, (total) => `${name}: ${tell(total)}`));
    const traits = [level, member.classes && rollClass(member.classes, scope, rolling)].filter(Boolean).join(" ");
    individuals.push(who && traits ? `${who} (${traits})` : who || traits);
  }
  const listed = individuals.join(link ? "; " : ", ");
  return (whole && listed ? `${whole} (${listed})` : whole || listed) + (yield rollTreasure(member, scope, rolling));
}
