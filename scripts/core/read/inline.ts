/** What other tools put in Markdown text, in the terms that Tallybook prints and rolls. */

export const EMPHASIS: Record<string, string> = { b: "**", strong: "**", i: "*", em: "*", s: "~~", del: "~~" };
const SPACES = "br p div li ul ol hr td th tr h1 h2 h3 h4 h5 h6".split(" ");
const UNSEEN =
  /^(?:a|abbr|big|blockquote|center|cite|code|details|fig(?:caption|ure)|font|img|ins|kbd|mark|nobr|section|small|span|su[bp]|summary|u|wbr)$/;

// An escaped character and a code span are matched only to be passed over.
const MARKUP = /\\.|`([^`\n]{1,500})`|<\/?([a-z][a-z\d]{0,9})(?:\s[^<>]{0,500})?\/?>|\{:[^{}\n]{1,200}\}/gi;

/** What Dice Roller takes after a bar that only sets a button's looks. Anything else there names a column. */
const LOOKS =
  /\\?\|(?:(?:no)?(?:dice|form|paren|render|round)|avg|ceil|floor|none|signed|text\([^)]*\)|lookup=[^|]*)(?=\\?\||$)/g;
const TABLE_ROLL = /^(.*?) ?(?:\[\[([^\]|\\]+)[^\]]*\]\]|\[[^\]]*\]\(([^)]+)\))(\^[\w-]+)?(?:\\?\|(.+))?/;

/** Dice Roller's `dice: 1d4` is dice, `dice: [[Note^block]]` a link, and `dice: 1d4[[Note^block]]` that many rolls. */
function fromDiceRoller(code: string): string | undefined {
  const formula = /^dice(?:-mod|[+-])?: ?(.+)$/i.exec(code.trim())?.[1]!.replace(LOOKS, "");
  const [, times = "", wiki, address, block = "", column] = TABLE_ROLL.exec(formula ?? "") ?? [];
  const target = (wiki ?? address?.replaceAll("%20", " ").replace(/\.md(?=[#^]|$)/, ""))
    ?.concat(block)
    .replace(/(?<!#)\^/, "#^");
  if (!target) return formula?.replace(/\\?\|.*/, "").trim();
  const count = times.replace(/d$/i, "").replace(/^1$/, "");
  return `${count && `${count}x `}[[${target}${column && target.includes("^") ? `/${column.trim()}` : ""}]]`;
}

/** The blocks that a note's buttons roll, each with the column that it chooses. */
export function blocksWantedBy(text: string): [id: string, column: string][] {
  const links = [...text.matchAll(/`(dice[^`\n]{1,400})`/g)].map(([, code]) => fromDiceRoller(code!) ?? "");
  return links.flatMap((link) => [...link.matchAll(/\^([\w-]+)\/?(.*)\]\]$/g)]).map(([, id, column]) => [id!, column!]);
}

/** Turns HTML tags and dice buttons into Markdown. Tags that HTML lacks are text. */
export function fromOtherTools(text: string): string {
  if (!/[`<{]/.test(text)) return text;
  return text
    .replace(/<a [^<>]{0,99}href="(https?:[^"<>() ]{1,500})"[^<>]{0,99}>([^<>[\]]{1,200})<\/a>/gi, "[$2]($1)")
    .replace(/<(b|strong|i|em)>(\s*)([^<>]{0,500}?)(\s{0,9})<\/\1>/gi, (_, tag, before, words, after) =>
      words ? `${before}<${tag}>${words}</${tag}>${after}` : before,
    )
    .replace(MARKUP, (match, code?: string, tag?: string) => {
      if (code) return fromDiceRoller(code) ?? match;
      if (match[0] === "\\") return match;
      const name = tag?.toLowerCase();
      if (!name || UNSEEN.test(name)) return "";
      return SPACES.includes(name) ? " " : Object.hasOwn(EMPHASIS, name) ? EMPHASIS[name]! : match;
    });
}

/** Plain words as Markdown that shows just those words. The star in `2d6*10` needs no escape. */
export function escapeMarkdown(words: string): string {
  return words.replace(/[\\`[\]<]|(?<!\d)\*|\*(?!\d)|(?<![\p{L}\d])_|_(?![\p{L}\d])|~(?=~)|&(?=#?\w+;)/gu, "\\$&");
}
