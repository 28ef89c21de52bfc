import { slug } from "../../text/slug.ts";

/** How a terrain is drawn when the key gives only its name. */
export interface TerrainLook {
  picture?: string;
  colour: string;
  isWater: boolean;
}

/** A picture, its colour, and the words that call for it. Where a name has two such words, the earlier line wins. */
const TERRAINS: [picture: string, colour: string, words: string][] = [
  ["volcano", "#c9aaa0", "volcano volcanoe volcanic lava ash vulkan volcan"],
  ["ice", "#e9f0f2", "ice glacier snow snowfield tundra arctic polar frozen eis gletscher neige nieve"],
  ["swamp", "#a3b896", "swamp bayou mangrove mire sumpf pantano"],
  ["marsh", "#bfd3b6", "marsh marshland fen fenland bog wetland saltmarsh delta reed marais palude"],
  ["mountains", "#cdc2b4", "mountain peak alp crag range berg berge gebirge montagne montana montanha montagna"],
  ["jungle", "#8fbb8a", "jungle rainforest palm oasis dschungel selva giungla"],
  ["pines", "#9dbb94", "pine fir taiga conifer evergreen pinewood spruce"],
  [
    "forest",
    "#b2cc8f",
    "forest wood woodland wooded tree grove copse coppice wildwood wald foret bois bosque floresta foresta bosco",
  ],
  ["hills", "#e0cd9c", "hill down highland upland foothill ridge hugel colline colina collina"],
  ["badlands", "#dfb891", "badland waste wasteland canyon mesa barren rock rocky broken cliff"],
  ["desert", "#f0dca4", "desert dune sand dust wuste desierto deserto"],
  ["fields", "#f1e3a4", "farm farmland field cultivated settled crop pasture vineyard soil feld felder champ campo"],
  ["heath", "#d6cdb4", "moor moorland heath heathland scrub scrubland bush brush brushland shrub heide lande"],
  ["shore", "#efe3bd", "coast coastal beach shore strand kuste cote costa"],
  [
    "grass",
    "#dfe4ab",
    "grass grassland plain prairie steppe meadow savanna savannah clear open lowland valley ebene plaine llanura planicie pianura",
  ],
  ["sea", "#a9cbdb", "sea ocean bay gulf sound strait deep meer mer mar mare oceano ozean"],
  ["lake", "#b9d7e0", "lake water river loch mere pond lagoon shallow reef see lac lago"],
  ["town", "#e6d8bd", "town city village urban settlement stadt ville ciudad"],
  ["ruin", "#d8d0c0", "ruin"],
  ["cave", "#c4bdb8", "cave cavern underground tunnel hohle grotte cueva caverna grotta"],
];

const WATERS = ["sea", "lake"];

/** The same, for a place. */
const MARKS: [picture: string, words: string][] = [
  ["ruin", "ruin ruined ruine ruina rovina rovine"],
  ["bridge", "bridge ford crossing ferry brucke furt pont puente ponte"],
  ["lighthouse", "lighthouse light beacon"],
  ["castle", "castle keep fort fortress citadel stronghold hold burg chateau castillo castelo castello"],
  ["tower", "tower spire watchtower turm torre"],
  ["temple", "temple abbey church shrine chapel monastery priory minster tempel kloster abbaye templo tempio"],
  ["cave", "cave cavern grotto den hole maw mine dungeon pit delving hohle grotte cueva caverna grotta"],
  ["barrow", "barrow tomb grave graveyard crypt mound cairn"],
  ["stones", "stone henge circle menhir monolith"],
  ["mill", "mill windmill muhle moulin molino moinho mulino"],
  ["port", "port harbour harbor haven quay dock wharf landing"],
  ["city", "city capital ciudad cidade citta"],
  ["town", "town market borough stadt ville"],
  ["village", "village hamlet thorp thorpe dorf aldea aldeia villaggio"],
  ["house", "house hut inn tavern farm cottage lodge barn hall manor"],
  ["camp", "camp tent outpost"],
  ["oak", "oak tree elm yew"],
];

/** For terrains that no word describes, in turn. */
const SPARE_COLOURS = ["#e3d6b8", "#cfc6dc", "#e8c8b8", "#c4d8cc", "#d9d9c4", "#dcc3cb", "#c5cfdf", "#d8c9a0"];

/** Tints that a map can be lettered over. */
export const COLOUR_NAMES: Record<string, string> = {
  ...{ green: "#b2cc8f", blue: "#a9cbdb", yellow: "#f1e3a4", brown: "#cdb08a", red: "#e2a79a", orange: "#efc391" },
  ...{ purple: "#c9b8d8", pink: "#ecc9cf", grey: "#cfccc6", gray: "#cfccc6", white: "#fbfaf5", black: "#4a4642" },
};

export const TERRAIN_NAMES = TERRAINS.map(([picture]) => picture);
export const PICTURE_NAMES = [...new Set([...TERRAINS, ...MARKS].map(([picture]) => picture)), "lair", "spot"];

function isCalledFor(words: string, name: string): boolean {
  const known = words.split(" ");
  return slug(name)
    .split("-")
    .some((word) => [word, word.replace(/s$/, ""), word.replace(/es$/, "")].some((each) => known.includes(each)));
}

export function isTerrainWord(name: string): boolean {
  return TERRAINS.some(([, , words]) => isCalledFor(words, name));
}

/** The look of the first of these names that has one, or else a colour that they name. `index` tells apart the rest. */
export function lookOf(names: readonly (string | undefined)[], index: number): TerrainLook {
  for (const name of names) {
    const [picture, colour] = TERRAINS.find(([own, , words]) => own === name || isCalledFor(words, name ?? "")) ?? [];
    if (colour) return { picture, colour, isWater: WATERS.includes(picture!) };
  }
  const words = names.flatMap((name) => slug(name ?? "").split("-"));
  const [, tint] = Object.entries(COLOUR_NAMES).find(([colour]) => words.includes(colour)) ?? [];
  return { colour: tint ?? SPARE_COLOURS[index % SPARE_COLOURS.length]!, isWater: false };
}

export function markFor(name: string): string | undefined {
  return MARKS.find(([, words]) => isCalledFor(words, name))?.[0];
}

/** The map's own picture that an `icon` names, as in "hills" or "Mountain". */
export function ownPicture(icon: string): string | undefined {
  return PICTURE_NAMES.find((name) => name.replace(/s$/, "") === icon.toLowerCase().replace(/s$/, ""));
}
