import { slug } from "../text/slug.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

/** The silhouettes from game-icons.net: each name's SVG, drawn in a square of 512, and who drew it. */
export type Silhouettes = ReadonlyMap<string, string> & { artists?: ReadonlyMap<string, string> };

let loading: Promise<Silhouettes> | undefined;

async function load(): Promise<Silhouettes> {
  const [set, credited] = await Promise.all([
    import("@iconify-json/game-icons/icons.json", { with: { type: "json" } }),
    import("./icon-artists.json", { with: { type: "json" } }),
  ]);
  const { icons, aliases } = set.default as IconSet;
  const bodies = new Map(Object.entries(icons).map(([name, { body }]) => [name, body]));
  const artists = new Map<string, string>();
  for (const [artist, names] of Object.entries(credited.default.artists))
    for (const name of names.split(" ")) artists.set(name, artist);
  for (const [name, { parent }] of Object.entries(aliases)) {
    bodies.set(name, bodies.get(parent)!);
    artists.set(name, artists.get(parent)!);
  }
  return Object.assign(bodies, { artists });
}

/** They weigh 6 MB, so they are loaded only for a book that shows some. */
export function loadSilhouettes(): Promise<Silhouettes> {
  return (loading ??= load());
}

const PLURALS: [RegExp, string][] = [
  [/ves$/, "f"],
  [/ies$/, "y"],
  [/men$/, "man"],
  [/s$/, ""],
  [/es$/, ""],
];

/** The silhouette that is plainly of this thing: its own name, its singular, or its head. No picture beats a wrong one. */
export function silhouetteFor(name: string, silhouettes: Silhouettes): string | undefined {
  const own = slug(name);
  const names = [own, ...PLURALS.map(([ending, singular]) => own.replace(ending, singular))];
  return [...names, ...names.map((each) => `${each}-head`)].find((each) => silhouettes.has(each));
}
