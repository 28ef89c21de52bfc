import type { Token } from "markdown-it";
import { error, type Place, type Problem } from "../problems/problem.ts";
import type { Asset } from "../project/assets.ts";
import { createMarkdown } from "../text/markdown.ts";
import { wikilink } from "../text/parse.ts";

/** A heading, paragraph, list or the like. Each `wikilink` token has its piece as `meta`, and each `image` its asset. */
export interface Passage {
  tokens: Token[];
  place: Place;
  secret?: true;
}

/** `![[id]]` or `![[folder/]]`. */
export interface Placement {
  target: string;
  place: Place;
}

export interface ProseContext {
  problems: Problem[];
  findId(target: string, place: Place): string | undefined;
  readImage(written: string, place: Place): Asset | undefined;
  /** Whether `![[…]]` places definitions. In someone's notes it embeds another note, and is read as a link. */
  places: boolean;
}

const PLACEMENT = /^ {0,3}!\[\[([^[\]|]+)(\|[^[\]]*)?\]\]\s*$/;
const PICTURE = /!\[\[([^[\]|]+\.(?:png|jpe?g|gif|webp|svg))(?:\|[^[\]]*)?\]\]/gi;

let parser: ReturnType<typeof createMarkdown> | undefined;

function proseParser(): ReturnType<typeof createMarkdown> {
  const markdown = createMarkdown();
  markdown.block.ruler.before(
    "paragraph",
    "placement",
    (state, line, _, silent) => {
      const match =
        state.env.places &&
        state.level === 0 &&
        PLACEMENT.exec(state.src.slice(state.bMarks[line], state.eMarks[line]));
      if (!match) return false;
      if (silent) return true;
      Object.assign(state.push("placement", "", 0), { content: match[1]!.trim(), map: [line, line + 1] });
      state.line = line + 1;
      return true;
    },
    { alt: ["paragraph", "list"] },
  );
  return markdown;
}

/** Parses Markdown that starts at `start` into its top-level blocks, with links and pictures resolved. */
export function compileProse(markdown: string, start: Place, context: ProseContext): (Passage | Placement)[] {
  parser ??= proseParser();
  // A comment is the author's own business; its lines are kept, so that places stay true.
  const source = markdown
    .replace(/<!--[^]*?-->/g, (comment) => comment.replace(/[^\n]/g, ""))
    .replace(PICTURE, "![](<$1>)");
  const lines = source.split("\n");
  const blocks: (Passage | Placement)[] = [];
  let line = 0;
  const placeOf = (text: string): Place => {
    const found = lines.slice(line, line + 50).findIndex((each) => each.includes(text));
    const at = line + Math.max(0, found);
    return { file: start.file, line: start.line + at, column: Math.max(0, lines[at]?.indexOf(text) ?? 0) + 1 };
  };
  for (const token of parser.parse(source, { places: context.places })) {
    line = token.map?.[0] ?? line;
    if (token.type === "placement") blocks.push({ target: token.content, place: placeOf("![[") });
    else if (token.level === 0 && token.nesting >= 0) blocks.push({ tokens: [token], place: placeOf("") });
    else (blocks.at(-1) as Passage).tokens.push(token);
    token.children?.forEach((child, index, siblings) => resolve(child, siblings[index - 1], placeOf, context));
  }
  return blocks;
}

function resolve(
  token: Token,
  before: Token | undefined,
  placeOf: (text: string) => Place,
  context: ProseContext,
): void {
  if (token.type === "image") {
    const written = parser!.utils.lib.mdurl.decode(token.attrGet("src") ?? "");
    token.meta = context.readImage(written, placeOf("!["));
  } else if (token.type === "wikilink") {
    const place = placeOf(`[[${token.content}`);
    if (before?.type === "text" && /(^|\s)!$/.test(before.content)) {
      before.content = before.content.slice(0, -1);
      if (context.places)
        context.problems.push(
          error(
            place,
            "placement",
            `"![[${token.content}]]" is inside other text.`,
            "Put it on a line of its own, or drop the ! to refer to it.",
          ),
        );
    }
    token.meta = wikilink(token.content, token.info, (target) => context.findId(target, place));
  }
}
