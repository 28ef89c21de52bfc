// What makes a result ready to run: how hard it is, what was rolled with it, hit points and stat blocks.
import { showCharacters } from "../../core/bestiary/bar.ts";
import { DIFFICULTY_LABELS } from "../../core/bestiary/characters.ts";
import type { Roll } from "../../core/roll/recorder.ts";
import { rebased, statBlockPath } from "../../core/site/addresses.ts";
import { capitalised } from "../../core/text/slug.ts";
import { element, site } from "../page/document.ts";
import { loadScript } from "../page/load.ts";
import { say } from "../page/words.ts";
import { complaint } from "../roller/complaint.ts";

type Fact = [label: string, ...value: (Node | string)[]];

function difficultyWords({ difficulty, xp = 0 }: Roll, characters: string | undefined): string[] {
  if (!difficulty || difficulty === "none" || !characters) return [];
  const worth = say("{xp} XP, for {party}", { xp, party: showCharacters(characters, say) });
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

export function factsOf(roll: Roll, characters: string | undefined): HTMLElement {
  const [band, worth = ""] = difficultyWords(roll, characters);
  const rating = element("b", { className: `band is-${roll.difficulty}` }, band ?? "");
  // Where there were several encounters, the text says what was rolled with each.
  const companions = roll.brief === undefined ? [] : roll.with!;
  const pips = (hp: number[]): (Node | string)[] => hp.flatMap((each) => [element("b", { className: "hp" }, `${each}`), " "]);
  const facts: Fact[] = [
    ...(band ? [[say("Difficulty"), rating, ` ${worth}`] as Fact] : []),
    ...companions.map(({ title, text }): Fact => [title, text]),
    ...hitPointsIn(roll).map(([name, hp]): Fact => [say("{name}, hp", { name }), ...pips(hp)]),
  ];
  const rows = facts.map(([label, ...value]) => element("div", {}, element("dt", {}, label), " ", element("dd", {}, ...value)));
  return element("dl", { className: "encounter" }, ...rows);
}

/** Each block is a file of its own, and fills its place when it has come. */
export function statBlocksOf({ creatures }: Roll): HTMLElement {
  const keys = new Set(creatures.flatMap(({ stats }) => stats?.key ?? []));
  const places = [...keys].map((key) => {
    const place = element("div", {});
    loadScript<string>(statBlockPath(key)).then(
      (html) => (place.innerHTML = rebased(html, site.root)),
      (fault) => place.append(complaint(fault)),
    );
    return place;
  });
  return element("div", { className: "stat-blocks", ariaLive: "off" }, ...places);
}
