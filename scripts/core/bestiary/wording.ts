// A stat block as labelled figures, for any game: the author's own, or the SRD's.
import { showCount } from "../dice/dice.ts";
import { capitalised } from "../text/slug.ts";
import { label, type Say } from "../words/say.ts";
import type { ActionFigures, Figures } from "./figures.ts";
import { averageOf } from "./hit-points.ts";
import type { StatBlock } from "./stat-block.ts";

export type Stat = [label: string, value: string];

/** Marks what the SRD says more of. */
export const MORE = "*";

const ABILITIES = [label("Str"), label("Dex"), label("Con"), label("Int"), label("Wis"), label("Cha")];

const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
const withMinus = (dice: string): string => dice.replace(/(?<=\d)-(?=\d)/g, "−");
const listed = (heading: string, items: readonly string[] = []): Stat[] =>
  items.length ? [[heading, items.join(", ")]] : [];

/** "Werewolf, Hybrid Form" is what a bare "werewolf" means, so it needs no more. */
export function shortName({ name, srd }: StatBlock): string {
  return srd ? name.replace(/, (Hybrid|Vampire) Form$/, "") : name;
}

/** "CR 1/4, 50 XP". */
export function ratingWords({ cr, xp }: StatBlock, say: Say): string {
  return [cr && say("CR {cr}", { cr }), xp !== undefined && say("{xp} XP", { xp })].filter(Boolean).join(", ");
}

/** What is looked up first: armour, hit points and speed, or all of an author's stats. */
export function mainStats({ hp, hd, stats = [], srd }: StatBlock, say: Say): Stat[] {
  const points = hp && (hp.terms.length ? `${averageOf(hp)} (${showCount(hp)})` : String(hp.plus));
  const health = [...listed(say("HD"), hd ? [hd] : []), ...listed(say("HP"), points ? [points] : [])];
  if (!srd) return [...health, ...stats];
  const { ac, speed } = srd.figures;
  const { walk, hover, ...others } = speed;
  const ways = [...(walk || !Object.keys(others).length ? [`${walk ?? 0}`] : []), ...distances(others)];
  return [[say("AC"), String(ac)], ...health, [say("Speed"), ways.join(", ") + (hover ? " (hover)" : "")]];
}

function distances(feet: Record<string, number> = {}): string[] {
  return Object.entries(feet).map(([way, distance]) => `${way}\u00a0${distance}`);
}

/** Each score, with its modifier. */
export function abilityStats({ abilities }: Figures, say: Say): Stat[] {
  return abilities.map((score, at) => [say(ABILITIES[at]!), `${score}\u00a0(${signed(Math.floor(score / 2) - 5)})`]);
}

export function defenceStats({ senses, perception, vulnerable, resists, immune }: Figures, say: Say): Stat[] {
  return [
    [say("Passive Perception"), [perception, ...distances(senses)].join(", ")],
    ...listed(say("Vulnerable"), vulnerable),
    ...listed(say("Resists"), resists),
    ...listed(say("Immune"), immune),
  ];
}

export function traitNames({ traits = [], legendary }: Figures, say: Say): string[] {
  return [...traits, ...(legendary ? [say("Legendary actions")] : [])].map((name) => name + MORE);
}

export function actionStats({ multiattack, actions = [] }: Figures, say: Say): Stat[] {
  const several: Stat =
    multiattack === true ? [say("Multiattack") + MORE, ""] : [say("Multiattack"), `×${Number(multiattack)}`];
  return [...(multiattack ? [several] : []), ...actions.map((action) => actionStat(action, say))];
}

function actionStat(action: ActionFigures, say: Say): Stat {
  const { name, hit, reach, range, damage = [], save, area, recharge, perDay, more } = action;
  const words = [
    hit !== undefined && signed(hit),
    // Five feet goes without saying, unless the weapon can be thrown as well.
    reach !== undefined && (reach !== 5 || range) && say("reach {feet}", { feet: reach }),
    range && say("range {feet}", { feet: range }),
    area,
    hit === undefined && save,
    damage.map(withMinus).join(" + "),
    hit !== undefined && save,
    recharge && say("recharge {faces}", { faces: recharge < 6 ? `${recharge}–6` : 6 }),
    perDay && say("{count} a day", { count: perDay }),
  ].filter(Boolean);
  return [name + (more || !words.length ? MORE : ""), words.join(", ")];
}

/** "Small humanoid". */
export function natureOf({ size, type }: Figures): string {
  return capitalised(`${size} ${type}`);
}
