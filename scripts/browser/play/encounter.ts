// What makes a result ready to run: how hard it is, what was rolled with it, and hit points.
import { showCharacters } from "../../core/bestiary/bar.ts";
import { DIFFICULTY_LABELS } from "../../core/bestiary/characters.ts";
import type { Roll } from "../../core/roll/recorder.ts";
import { capitalised } from "../../core/text/slug.ts";
import { element } from "../page/document.ts";
import { say } from "../page/words.ts";

type Fact = [label: string, ...value: (Node | string)[]];

/** A journey has none: its encounters are not fought at once. */
function difficultyWords({ difficulty, xp = 0, creatures, hexes }: Roll, characters: string | undefined): string[] {
  if (hexes || !difficulty || difficulty === "none" || !characters) return [];
  const values = { xp, party: showCharacters(characters, say) };
  // A day's checks may be several encounters, which the party would not meet at once.
  const worth = creatures.length > 1 ? say("{xp} XP in all, for {party}", values) : say("{xp} XP, for {party}", values);
  return [say(DIFFICULTY_LABELS[difficulty]), ...(difficulty === "unrated" ? [] : [worth])];
}

/** Each individual's hit points, for those creatures that have any. */
function hitPointsIn({ creatures }: Roll): [name: string, hp: number[]][] {
  return creatures.flatMap(({ name, hp }) => (hp?.length ? [[capitalised(name), hp]] : []));
}

/** For the log, so that an encounter can be run after its page has been left. */
export function detailsOf(roll: Roll, characters: string | undefined): string | undefined {
  const hitPoints = hitPointsIn(roll).map(([name, hp]) => say("{name}: {count} hp", { name, count: hp.join(", ") }));
  return [...hitPoints, difficultyWords(roll, characters).join(", ")].filter(Boolean).join(" · ") || undefined;
}

/** One encounter has a line for each thing that was rolled beside it. The text of several says what went with each. */
export function partsOf({ text, brief, with: companions, asides = [] }: Roll): { met: string; beside: Fact[] } {
  const whole = brief ?? text;
  const aside = asides.length === 1 ? asides.filter(({ text }) => whole.endsWith(` (${text})`)) : [];
  return {
    met: aside[0] ? whole.slice(0, -` (${aside[0].text})`.length) : whole,
    beside: [...aside, ...(brief === undefined ? [] : companions!)].map(({ title, text }) => [title, text]),
  };
}

export function factsOf(roll: Roll, characters: string | undefined): HTMLElement {
  const [band, worth = ""] = difficultyWords(roll, characters);
  const rating = element("b", { className: `band is-${roll.difficulty}` }, band ?? "");
  const pips = (hp: number[]): (Node | string)[] =>
    hp.flatMap((each) => [element("b", { className: "hp" }, `${each}`), " "]);
  const whose = (name: string): string => (roll.creatures.length > 1 ? say("{name}, hp", { name }) : say("Hit points"));
  const facts: Fact[] = [
    ...(band ? [[say("Difficulty"), rating, ` ${worth}`] as Fact] : []),
    ...partsOf(roll).beside,
    ...hitPointsIn(roll).map(([name, hp]): Fact => [whose(name), ...pips(hp)]),
  ];
  const rows = facts.map(([label, ...value]) =>
    element("div", {}, element("dt", {}, label), " ", element("dd", {}, ...value)),
  );
  return element("dl", { className: "encounter" }, ...rows);
}

/** The keys of a roll's stat blocks, each once. */
export function blocksIn({ creatures }: Roll): string[] {
  return [...new Set(creatures.flatMap(({ stats }) => stats?.key ?? []))];
}
