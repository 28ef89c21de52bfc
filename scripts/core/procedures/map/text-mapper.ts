// Lines of `0101 forest "A label"` and `0101-0302 road`, as Text Mapper and its kin write them.
import { listOf, quoted } from "../../problems/phrases.ts";
import { error, type Problem, warning } from "../../problems/problem.ts";
import { slug } from "../../text/slug.ts";
import { type Hex, readHex } from "./hex.ts";
import { isTerrainWord, markFor } from "./looks.ts";
import { type MapPath, PATH_TYPES } from "./map.ts";
import { type HexLine, pastTheLimit, type WrittenHex, type WrittenHexes } from "./written-hexes.ts";

const NUMBERED = /^(-?\d[\d.-]{2,})(?:\s+(.*))?$/;
/** Lines that say how another program draws. */
const STYLING = /^(?:#|<|(?:include|license|text|glow|label|other|url|options?)\s|\S+\s+(?:attributes|path|lib|xml)\s)/;
const LABEL = /(?:\b(\w+)=)?["“]([^"”]*)["”]\s*\d*(?:\s*[a-z]+\([^)]*\))*/g;
/** A background, which says less about the land than the word beside it. */
const BACKGROUND = /^(?:(?:light|dark)-)?(?:green|gr[ae]y|blue-green|white|soil|dust|sand|rock|water|empty)$/;
const OTHER_PATHS: Record<string, MapPath["type"]> = {
  path: "trail",
  track: "trail",
  stream: "river",
  canyon: "river",
};

export function isNumbered(lines: readonly string[]): boolean {
  return lines.some((text) => /^\s*\d\d\.?\d\d(\d\d)?\s+[^\d\s]/.test(text));
}

/** `symbolOf` finds a word in the key. */
export function readNumbered(
  lines: readonly HexLine[],
  symbolOf: (word: string) => string | undefined,
  problems: Problem[],
): WrittenHexes {
  const hexes = new Map<Hex, WrittenHex>();
  const paths: WrittenHexes["paths"] = [];
  for (const { text, place } of lines) {
    const [, numbers, rest = ""] = NUMBERED.exec(text.trim()) ?? [];
    if (!numbers) {
      const fix = 'Write a hex and its terrain, as in: 0101 forest "A label". A comment starts with #.';
      if (!STYLING.test(text.trim()))
        problems.push(error(place, "bad-value", `${quoted(text.trim())} names no hex.`, fix));
      continue;
    }
    const stops = numbers.split("-").map((each) => readHex(each.replace(/^(\d{4})00$/, "$1")));
    const label = [...rest.matchAll(LABEL)].find(([, key = "name"]) => key === "name")?.[2]?.trim() || undefined;
    const words: string[] = rest.replace(LABEL, " ").replace(/\s#.*/, "").match(/\S+/g) ?? [];
    if (!stops.every((stop) => stop !== undefined)) {
      const fix = "A hex is its column and then its row, from 0101 to 9999.";
      problems.push(
        /\d{3}\.|\.\d{3}/.test(numbers)
          ? pastTheLimit(place)
          : error(place, "bad-value", `${quoted(numbers)} is not a hex.`, fix),
      );
    } else if (words.some((word) => /["“”]/.test(word))) {
      problems.push(error(place, "bad-value", `The label of ${numbers} has no closing quote.`, 'End it with ".'));
    } else if (stops.length > 1) {
      const word = slug(words[0] ?? "");
      const type =
        PATH_TYPES.find((each) => word.includes(each)) ?? (Object.hasOwn(OTHER_PATHS, word) && OTHER_PATHS[word]);
      const fix = `The types are ${listOf(PATH_TYPES)}.`;
      if (!type)
        problems.push(warning(place, "unknown-path", `A path of type ${quoted(word)} is drawn as a trail.`, fix));
      paths.push({ type: type || "trail", name: label, stops, place });
    } else {
      // A later line for the same hex draws over the first: a town, a label or another terrain.
      const [hex, earlier] = [stops[0]!, hexes.get(stops[0]!)];
      const marked = words.find((word) => markFor(word) && !/^(trees?|light-.*)$/.test(word) && !symbolOf(word));
      const lands = words.filter((word) => word !== marked);
      const symbol = terrainAmong(lands, symbolOf) ?? earlier?.symbol ?? marked;
      const picture = marked && marked !== symbol ? markFor(marked) : earlier?.picture;
      if (symbol) hexes.set(hex, { hex, symbol, label: label ?? earlier?.label, picture, place });
      else
        problems.push(
          error(place, "missing-key", `Hex ${hex} has no terrain.`, `Write one after it, as in: ${hex} forest.`),
        );
    }
  }
  return { hexes: [...hexes.values()], paths, columns: 0, rows: 0 };
}

function terrainAmong(words: readonly string[], symbolOf: (word: string) => string | undefined): string | undefined {
  const telling = words.filter((word) => !BACKGROUND.test(word));
  const listed = [words.join(" "), ...telling, ...words].map(symbolOf).find(Boolean);
  return listed ?? (telling.find(isTerrainWord) ?? words.find(isTerrainWord) ?? telling[0] ?? words[0])?.toLowerCase();
}
