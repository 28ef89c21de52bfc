import type { HexMap, MapPlace } from "./map.ts";

/** The map as if its secret places, regions and paths had never been written. */
export function withoutSecrets(map: HexMap): HexMap {
  const { regions, places, paths } = map;
  if (![...regions, ...places, ...paths].some(({ secret }) => secret)) return map;
  const open = <Part extends { secret?: true }>(parts: Part[]): Part[] => parts.filter(({ secret }) => !secret);
  return { ...map, regions: open(regions), places: open(places), paths: open(paths) };
}

/** What a traveller could know. A mark with no name would only say that the GM has something there. */
export function forPlayers(whole: HexMap): HexMap {
  const map = withoutSecrets(whole);
  const isLandmark = ({ name, lair, picture, icon }: MapPlace): unknown =>
    name ?? (!lair && (icon ?? (picture !== "spot" && picture !== "lair")));
  const places = map.places.filter(isLandmark).map(({ hex, name, picture, icon, place }) => {
    return { hex, name, picture: picture === "lair" ? "spot" : picture, icon, place, set: [] };
  });
  return { ...map, places };
}
