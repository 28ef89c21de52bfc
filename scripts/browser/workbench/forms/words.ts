// How the values that a file takes are put to someone who has never seen one.
import { levelsIn } from "../../../core/bestiary/characters.ts";
import { capitalised } from "../../../core/text/slug.ts";

const LANGUAGES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });
const NAMED = new Map([
  ["srd-5.1", "5e SRD 5.1 (2014 rules)"],
  ["srd-5.2", "5e SRD 5.2 (2024 rules)"],
]);

export function wordsFor(value: string, label: string): string {
  const levels = /^\d+x\d+$/.test(value) && label === "Characters" && levelsIn(value);
  if (levels) return `${levels.length} of level ${levels[0]}`;
  if (label === "Language") return (/^[a-z]{2}$/.test(value) && LANGUAGES.of(value)) || value;
  if (/^[dx]\d|^d%/.test(value)) return value;
  return (
    NAMED.get(value) ??
    capitalised(value.replace(/(?<=[a-z])-(?=[a-z])/g, " ").replace(/^(\d+)x(\d+)in$/, "$1 × $2 inches"))
  );
}
