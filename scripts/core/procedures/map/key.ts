import { showDie } from "../../dice/dice.ts";
import { add, ONE, showPercent, toNumber, ZERO, type Fraction } from "../../dice/fraction.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { capitalised } from "../../text/slug.ts";
import { figureCell, wordsCell } from "../cells.ts";
import { isTable } from "../table/rule.ts";
import type { Grid, Printing } from "../view.ts";
import { alikeHexes } from "./checks.ts";
import { type IconSvg, markSwatchSvg, swatchSvg } from "./draw/pictures.ts";
import type { Hex } from "./hex.ts";
import { activeWords } from "./journey.ts";
import { legFrom } from "./leg.ts";
import { terrainsOn } from "./legend.ts";
import type { HexMap, MapPlace, HexSupply } from "./map.ts";

/** One hex's check, as the key tells it. */
interface HexCheck {
  /** The procedure, where it is not the map's own. */
  procedureHtml?: Html;
  /** The area, terrain and so on that it is given. */
  chosen: string[];
  /** How many dice it rolls, if it has a density; and that die. */
  dots: number;
  die?: string;
  chance?: Fraction;
  tablesHtml: Html[];
}

const NO_CHECK: HexCheck = { chosen: [], dots: 0, tablesHtml: [] };
const distinct = <T>(all: readonly (T | undefined)[]): T[] => [...new Set(all)].filter((each) => each !== undefined);

/** What every hex of a map rolls, and the key that tells it. */
export class MapKey {
  private readonly map: HexMap;
  private readonly printing: Printing;
  private readonly byHex = new Map<Hex, HexCheck>();
  /** For each part of the map, the checks of the hexes where it has the last word, and of all that it supplies. */
  private readonly bySupply = new Map<HexSupply, { own: Set<HexCheck>; all: Set<HexCheck> }>();

  constructor(map: HexMap, printing: Printing) {
    [this.map, this.printing] = [map, printing];
    const known = new Map<string, HexCheck>();
    for (const { supplies, hexes } of alikeHexes(map)) {
      const leg = legFrom(supplies, printing.others);
      const key = JSON.stringify(leg);
      const check = known.get(key) ?? known.set(key, this.checkOf(leg)).get(key)!;
      for (const hex of hexes) this.byHex.set(hex, check);
      for (const supply of supplies) {
        const checks = this.bySupply.get(supply) ?? { own: new Set(), all: new Set() };
        this.bySupply.set(supply, checks);
        checks.all.add(check);
        if (supply === supplies.at(-1)) checks.own.add(check);
      }
    }
    // A terrain is told as it is outside any region, where it can be rolled so.
    for (const terrain of map.terrains) {
      const check = this.checkOf(legFrom([map, terrain], printing.others));
      if (check.chance ?? check.tablesHtml.length) this.bySupply.get(terrain)?.own.add(check);
    }
  }

  private checkOf(leg: ReturnType<typeof legFrom>): HexCheck {
    const { printing, map } = this;
    const { check, given } = leg;
    const found = check && printing.find(check);
    if (!found || isTable(found)) return check ? { ...NO_CHECK, tablesHtml: [printing.reference(check)] } : NO_CHECK;
    const inputs = printing.others.inputsOf(check);
    const branches = printing.branches(leg);
    const met = branches.filter(({ next }) => next.length);
    const hasDensity = inputs.some(({ name }) => name === "density");
    const isOwn = typeof map.check === "object" && map.check.link === check.link;
    const links = met.flatMap(({ next }) => next.flatMap((each) => ("roll" in each ? each.roll : [])));
    return {
      procedureHtml: isOwn ? undefined : printing.text([check]),
      chosen: inputs.flatMap(({ name, label, read, control }) => {
        const value = name !== "density" && given[name] && read(given[name]);
        return !value ? [] : control === "choice" && !/^\d+$/.test(value) ? value : `${label} ${value}`;
      }),
      dots: hasDensity ? Math.max(0, ...met.map(({ next }) => next.length)) : 0,
      die: hasDensity && "die" in found && found.die ? showDie(found.die) : undefined,
      chance: met.length ? met.map(({ chance }) => chance).reduce(add, ZERO) : undefined,
      tablesHtml: distinct(links.map((link) => printing.reference(link))),
    };
  }

  readonly dotsIn = (hex: Hex): number => this.byHex.get(hex)?.dots ?? 0;

  /** What a dot stands for; nothing if the map has none. */
  dotWords(): string | undefined {
    const dice = distinct([...this.byHex.values()].map(({ dots, die }) => (dots ? die : undefined)));
    const { say } = this.printing;
    return dice.length > 1 ? say("A die for each dot") : dice[0] && say("A {die} for each dot", { die: dice[0] });
  }

  /** The checks of one part of the map, merged: what to roll, how likely it is to bring something, and the tables. */
  private told(supply: HexSupply): { checkHtml: Html; odds: string; tablesHtml: Html } {
    const { own, all } = this.bySupply.get(supply) ?? { own: new Set<HexCheck>(), all: new Set<HexCheck>() };
    const checks = [...(own.size ? own : all)].filter(({ chance, tablesHtml }) => chance ?? tablesHtml.length);
    if (!checks.length) return { checkHtml: escapeHtml(this.printing.say("No check")), odds: "", tablesHtml: "" };
    const ends = (each: string[]): string => distinct([each[0], each.at(-1)]).join("–");
    const dots = checks.flatMap(({ dots }) => dots || []).sort();
    const chances = distinct(checks.map(({ chance }) => chance)).sort((a, b) => toNumber(a) - toNumber(b));
    const chosen = distinct(checks.flatMap(({ chosen }) => chosen));
    const names = [...distinct(checks.map(({ procedureHtml }) => procedureHtml)), ...chosen.map(escapeHtml)];
    const density = dots.length ? `<b class="whole">×${ends(dots.map(String))}</b>` : "";
    return {
      checkHtml: [capitalised(names.join(", ")), density].filter(Boolean).join(" "),
      odds: chances.every((chance) => toNumber(chance) === toNumber(ONE))
        ? ""
        : ends(chances.map((each) => showPercent(each, 0))),
      tablesHtml: distinct(checks.flatMap(({ tablesHtml }) => tablesHtml)).join(", "),
    };
  }

  private checkLineHtml(supply: HexSupply): Html {
    const { checkHtml, odds, tablesHtml } = this.told(supply);
    return [checkHtml, escapeHtml(odds), tablesHtml].filter(Boolean).join(" · ");
  }

  /** Nothing where it would add nothing to the legend: every terrain rolls on one table. */
  terrains(iconSvg: IconSvg): Grid | undefined {
    const { say, text } = this.printing;
    const rows = terrainsOn(this.map).map((terrain) => {
      const { checkHtml, odds, tablesHtml } = this.told(terrain);
      const note = terrain.note ? ` <small>${text(terrain.note)}</small>` : "";
      const name = `<span class="swatched">${swatchSvg(terrain, iconSvg)}<span>${escapeHtml(terrain.name)}${note}</span></span>`;
      return [{ html: name }, { html: checkHtml }, figureCell(odds), { html: tablesHtml }];
    });
    const isOneTable = rows.every(([, check, , tables]) => !check!.html && tables!.html === rows[0]![3]!.html);
    if (isOneTable && !this.map.terrains.some(({ note }) => note)) return undefined;
    const heads = [wordsCell(say("Terrain")), wordsCell(say("Check")), figureCell(say("Odds")), wordsCell(say("Then"))];
    const isUsed = (_: unknown, column: number): boolean => rows.some((cells) => cells[column]!.html);
    return { heads: heads.filter(isUsed), rows: rows.map((cells) => ({ cells: cells.filter(isUsed) })) };
  }

  regions(): object[] {
    return this.map.regions.map((region) => ({
      name: region.name,
      secret: region.secret,
      hexes: region.rectangles.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(", "),
      noteHtml: region.note && this.printing.text(region.note),
      checkHtml: this.checkLineHtml(region),
    }));
  }

  private lairHtml({ lair, roams, active }: MapPlace): Html | undefined {
    const { say, sayHtml, text } = this.printing;
    if (!lair) return undefined;
    const range = roams ? (roams === 1 ? say("roams 1 hex") : say("roams {count} hexes", { count: roams })) : "";
    const habits = [range, activeWords(active, say)].filter(Boolean).map(escapeHtml);
    return [sayHtml("Lair: {creature}", { creature: text(lair) }), ...habits].join(", ");
  }

  places(iconSvg: IconSvg): object[] {
    return this.map.places.map((place) => ({
      hex: place.hex,
      name: place.name,
      secret: place.secret,
      markSvg: markSwatchSvg(place, iconSvg),
      noteHtml: place.note && this.printing.text(place.note),
      lairHtml: this.lairHtml(place),
      checkHtml: this.checkLineHtml(place),
    }));
  }
}
