import { randomDice, seededDice } from "../../core/dice/sources.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { isMap } from "../../core/procedures/map/map.ts";
import { stockLairs, type StockedPlace } from "../../core/roll/lairs.ts";
import { print, printJson } from "./report.ts";
import { requestFor } from "./request.ts";

function placeYaml([hex, { name, lair, roams, active }]: [string, StockedPlace]): string {
  const [named, housed] = [name, lair].map((text) => JSON.stringify(text));
  return `  "${hex}": { name: ${named}, secret: true, lair: ${housed}, roams: ${roams}, active: ${active} }`;
}

export async function stock(
  name: string,
  path: string,
  options: { lairs: number; seed?: string; json?: boolean },
): Promise<void> {
  const request = await requestFor(name, path, options);
  if (!request) return;
  const { definition, project } = request;
  if (!isMap(definition))
    throw new Refusal(`"${definition.title}" is not a map.`, 'Name a definition that has "kind: map".');
  const dice = options.seed === undefined ? randomDice() : seededDice(options.seed);
  const places = stockLairs(definition, options.lairs, project, dice);
  if (options.json) return printJson({ places: Object.fromEntries(places) });
  const hint = definition.places.length ? " # If the map has this line already, paste only those below it." : "";
  print([`places:${hint}`, ...places.map(placeYaml)].join("\n"));
}
