import { error, type Place, type Problem } from "../problems/problem.ts";
import type { MapNode } from "../schema/node.ts";
import { isYesOrNo, secrecyOf } from "./secrecy.ts";
import { parseYaml } from "./yaml.ts";

export interface FrontMatter {
  keys?: MapNode;
  secret: boolean;
  /** The text with the front matter's lines emptied, so that places stay true. */
  body: string;
  /** Slips in what it says of secrecy. */
  problems: Problem[];
  /** Why its YAML can't be read. In someone's notes that is no concern of ours. */
  syntaxProblems: Problem[];
}

/** The first block between rules. One that names a language, as `---js` does, is code, and is never parsed or run. */
const FENCED = /^[ \t]*(?:-{3,}|\+{3})(\w*)[ \t]*\n((?:[^]*?\n)??)[ \t]*(?:-{3,}|\+{3}|\.{3})[ \t]*$/m;
const BLANKS_AND_COMMENTS = /<!--[^]*?-->|%%[^]*?%%|\s/g;
const KEY_LINE = /^[\s{>*_-]*["'“]?([\p{L} _-]{2,16})["'”*_]*\s*(?:::?|=|：)([^}]{0,80})\}?\s*$/u;

/** A Markdown file's front matter. Lines must end in `\n`. In doubt, the file is secret. */
export function frontMatterOf(file: string, text: string): FrontMatter {
  const none: FrontMatter = { secret: false, body: text, problems: [], syntaxProblems: [] };
  const found = FENCED.exec(text);
  if (!found) return none;
  const { 0: block, 1: language, 2: matter = "", index } = found;
  const above = text.slice(0, index);
  const placed = above.replace(/[^\n]/g, "") + `\n${matter}`;
  const problems: Problem[] = [];
  // Lines that YAML would not take for keys count too: `secret:true` has no space.
  const isSecretByLine = linesSayingSecret(file, placed, problems).length > 0;
  if (!isSecretByLine && above.replace(BLANKS_AND_COMMENTS, "")) return none;

  const parsed = parseYaml(file, language ? "" : placed);
  const keys = parsed.documents.find((node) => node.kind === "map");
  const said = keys?.pairs.map(([key, value]) =>
    secrecyOf(key.value, value.kind === "text" ? value.value : "", key.place, problems),
  ) ?? [/\bsecret["']?\s*[:=]/i.test(matter) && (isSecretByLine || !/\bsecret\W+(false|no|off)\b/i.test(matter))];
  const secret = isSecretByLine || said.includes(true);
  // Two rules with prose between them are only that.
  if (!keys && !secret && (index > 0 || !(language || /^\s*$|^["'\w -]+ ?[:=]/.test(matter.replace(/^#.*\n/gm, "")))))
    return none;
  const body = above + block.replace(/[^\n]/g, "") + text.slice(index + block.length);
  return { keys, secret, body, problems, syntaxProblems: parsed.problems };
}

/** An error at each line of a chapter that says `secret: true` where it has no effect. */
export function straySecrets(file: string, body: string): Problem[] {
  const outsideCode = body.replace(/^(```|~~~)[^]*?^\1/gm, (code) => code.replace(/[^\n]/g, ""));
  const fix = 'Start the file with three lines: "---", "secret: true" and "---". For a part of it, use "> [!secret]".';
  return linesSayingSecret(file, outsideCode, [], /secret|publish/i).map((place) =>
    error(place, "stray-secret", "This line is about secrecy, but it is not in the chapter's front matter.", fix),
  );
}

function linesSayingSecret(file: string, text: string, problems: Problem[], others: RegExp = /./): Place[] {
  return text.split("\n").flatMap((line, index): Place[] => {
    const [, key = "", value = ""] = (line.length < 120 && KEY_LINE.exec(line)) || [];
    if (!isYesOrNo(value)) return [];
    const [place, slips]: [Place, Problem[]] = [{ file, line: index + 1, column: line.indexOf(key) + 1 }, []];
    const isSecret = secrecyOf(key, value, place, slips) && (slips.length > 0 || others.test(key));
    problems.push(...slips);
    return isSecret ? [place] : [];
  });
}
