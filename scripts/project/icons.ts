import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { slug } from "../text/slug.ts";

interface IconSet {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

let bodies: Map<string, string> | undefined;

/** The silhouettes from game-icons.net: each name's SVG, drawn in a square of 512. */
export function silhouettes(): ReadonlyMap<string, string> {
  if (bodies) return bodies;
  const path = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons, aliases } = JSON.parse(readFileSync(path, "utf8")) as IconSet;
  bodies = new Map(Object.entries(icons).map(([name, { body }]) => [name, body]));
  for (const [name, { parent }] of Object.entries(aliases)) bodies.set(name, bodies.get(parent) ?? "");
  return bodies;
}

const PLURALS: [RegExp, string][] = [
  [/ves$/, "f"],
  [/ies$/, "y"],
  [/men$/, "man"],
  [/s$/, ""],
  [/es$/, ""],
];

/** The silhouette that is plainly of this thing: its own name, its singular, or its head. No picture beats a wrong one. */
export function silhouetteFor(name: string): string | undefined {
  const own = slug(name);
  const names = [own, ...PLURALS.map(([ending, singular]) => own.replace(ending, singular))];
  return [...names, ...names.map((each) => `${each}-head`)].find((each) => silhouettes().has(each));
}
