import { listOf, quoted } from "../../problems/phrases.ts";
import { error, type Place, type Problem } from "../../problems/problem.ts";
import { didYouMean } from "../../problems/suggest.ts";
import type { Checking } from "../hook.ts";
import type { Input } from "../inputs.ts";
import type { Hex } from "./hex.ts";
import { checkOf, checksOn, CHOSEN_BY_NAME, inputCalled, legFrom } from "./leg.ts";
import { type HexMap, hexesOf, isMap, type HexSupply, type MapTerrain, suppliesOf } from "./map.ts";

type Written = HexSupply & { place: Place };

/** The hexes that have the very same supplies, and so the same check. */
export function alikeHexes(map: HexMap): { supplies: Written[]; hexes: Hex[] }[] {
  const numbers = new Map<HexSupply, number>();
  const groups = new Map<string, { supplies: Written[]; hexes: Hex[] }>();
  for (const hex of hexesOf(map)) {
    const supplies = suppliesOf(map, hex) as Written[];
    const key = supplies.map((each) => numbers.get(each) ?? numbers.set(each, numbers.size).get(each)).join();
    (groups.get(key) ?? groups.set(key, { supplies, hexes: [] }).get(key)!).hexes.push(hex);
  }
  return [...groups.values()];
}

interface Reason {
  fact: string;
  fix: string;
  /** The part of the map that says the wrong thing, if it isn't that nothing says the right one. */
  culprit?: Written;
}

function settingFor({ name, symbol, place, isUnlisted }: MapTerrain, input: string): string {
  const set = `set: { ${input}: … }`;
  return isUnlisted
    ? `"${symbol}: { name: ${name}, ${set} }" to the map's "key"`
    : `"${set}" to ${quoted(name)} (line ${place.line})`;
}

function whyNot(supplies: readonly Written[], project: Checking): Reason | undefined {
  const terrain = supplies[1] as MapTerrain;
  if (!supplies.some(({ check }) => check))
    return {
      fact: "Nothing says what to roll.",
      fix: 'Give the map "check:" and a procedure or table, or "check: none".',
    };
  const { check, given } = legFrom(supplies, project);
  const found = check && project.find(check);
  if (!found) return undefined;
  if (isMap(found))
    return {
      fact: `"${found.title}" is a map.`,
      fix: "Name a table or a procedure as the check.",
      culprit: supplies.findLast((each) => each.check),
    };
  const inputs = project.inputsOf(check);
  for (const input of inputs) {
    const { name, required, initial, read, takes, options = [] } = input;
    const [value, values] = [given[name], options.map((option) => option.value)];
    if (value !== undefined && read(value) === undefined) {
      const culprit = supplies.findLast(({ set }) => set.some(([written]) => inputCalled([input], written)));
      return {
        fact: `In "${found.title}", ${name} can't be ${quoted(value)}.`,
        fix: didYouMean(value, values, `It takes ${takes}.`),
        culprit,
      };
    }
    if (value !== undefined || !required || initial !== undefined) continue;
    const isByName = CHOSEN_BY_NAME.includes(name);
    const fix = `Add ${isByName ? settingFor(terrain, name) : `"set: { ${name}: … }" to the map`}, with ${takes}.`;
    const fact = isByName
      ? `"${found.title}" has no ${name} ${quoted(terrain.name)}.`
      : `"${found.title}" needs a ${name}.`;
    return { fact, fix: isByName ? `${didYouMean(terrain.name, values, "")} ${fix}`.trim() : fix };
  }
  const refusal = project.whyNot(check, given);
  const isTooDense = refusal && given.density && !project.whyNot(check, { ...given, density: "NO" });
  const fix = isTooDense ? `${refusal.fix} Or add "set: { density: NO }" here.` : refusal?.fix;
  return refusal && { fact: refusal.fact, fix: fix!, culprit: supplies.length > 2 ? supplies.at(-1) : undefined };
}

/** A `set` may hold an input that only some of the map's checks take, but not one that none does. */
function unknownInputs(map: HexMap, project: Checking): Problem[] {
  const checks = checksOn(map);
  if (!checks.length || checks.map((check) => project.find(check)).some((found) => !found || isMap(found))) return [];
  return [map, ...map.terrains, ...map.regions, ...map.places].flatMap((supply) => {
    const own = supply === map ? undefined : checkOf([supply]);
    const inputs: Input[] = (own ? [own] : checks).flatMap((check) => project.inputsOf(check));
    const names = [...new Set(inputs.map(({ name, alias }) => alias ?? name))];
    const fix = names.length ? `The inputs are ${listOf(names)}.` : "The check takes no inputs.";
    const hex = "hex" in supply ? ` in hex ${supply.hex}` : "";
    return supply.set
      .filter(([written]) => !inputCalled(inputs, written))
      .map(([written]) =>
        error(
          supply.place,
          "unknown-input",
          `There is no input ${quoted(written)} to set${hex}.`,
          didYouMean(written, names, fix),
        ),
      );
  });
}

/** Proves that every hex can be rolled. Hexes that fail for one reason are named together. */
export function unrollableHexes(map: HexMap, project: Checking): Problem[] {
  const inputs = new Map(checksOn(map).map((check) => [check.link, project.inputsOf(check)]));
  const checking: Checking = { ...project, inputsOf: ({ link }) => inputs.get(link)! };
  const failures = new Map<string, Reason & { hexes: Hex[] }>();
  for (const { supplies, hexes } of alikeHexes(map)) {
    const reason = whyNot(supplies, checking);
    if (!reason) continue;
    const key = JSON.stringify([reason.fact, reason.fix, reason.culprit?.place]);
    failures.set(key, { ...reason, hexes: [...(failures.get(key)?.hexes ?? []), ...hexes] });
  }
  const problems = [...failures.values()].map(({ fact, fix, culprit, hexes }) => {
    const [line, column] = map.written.at[hexes.sort()[0]!]!;
    const which = hexes.length > 1 ? `Hexes ${listOf(hexes)}` : `Hex ${hexes[0]}`;
    return error(
      culprit?.place ?? { file: map.written.file, line, column },
      "unrollable-hex",
      `${which} can't be rolled. ${fact}`,
      fix,
    );
  });
  return [...unknownInputs(map, checking), ...problems];
}
