import type { Token } from "markdown-it";
import { quoted } from "../problems/phrases.ts";
import { type Place, type Problem, warning } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { decodedAddress, type PlaceOf } from "./prose-links.ts";
import { type ProseNode, copyOf, rearranged, tokenLike } from "./prose-tree.ts";
import type { ProseContext } from "./prose.ts";

/** What `{wide}`, `{page}` or `{width=50%}` asks for. */
export interface Sizing {
  wide?: boolean;
  page?: boolean;
  width?: string;
}

const WIDTH = /^width[=:]["']?(\d+(?:\.\d+)?)(%|px|mm|cm|in|)["']?$/;

export function sizingOf(written: string, known: readonly string[], place: Place, problems: Problem[]): Sizing {
  const sizing: Sizing = {};
  const options = written.toLowerCase().replace(/\s*([=:])\s*|\s+(?=%)/g, "$1");
  for (const option of options.split(/[\s,;]+/).filter(Boolean)) {
    const [name, [, number, unit] = []] = [option.replace(/^\./, ""), WIDTH.exec(option) ?? undefined];
    if (Number(number) && known.includes("width=50%")) sizing.width = `${number}${unit || "px"}`;
    else if ((name === "wide" || name === "page") && known.includes(name)) sizing[name] = true;
    else {
      const fix = didYouMean(name, known, `Write ${known.map((each) => `{${each}}`).join(" or ")}.`);
      problems.push(warning(place, "unknown-option", `${quoted(option)} means nothing here, and is left out.`, fix));
    }
  }
  return sizing;
}

/** Reads each picture in a run of inline tokens. Its `meta` is its asset, and its `info` "wide" or "page" if it says so. */
export function readPictures(tokens: readonly Token[], placeOf: PlaceOf, context: ProseContext): void {
  tokens.forEach((image, index) => {
    if (image.type !== "image") return;
    const place = placeOf("![");
    image.meta = context.readImage(decodedAddress(image.attrGet("src") ?? ""), place);
    image.children = null;
    const after = tokens[index + (tokens[index + 1]?.type === "softbreak" ? 2 : 1)];
    const [typed, options] = (after?.type === "text" && /^\s*\{([^{}]*)\}/.exec(after.content)) || [];
    if (!typed) return;
    after!.content = after!.content.slice(typed.length);
    const { wide, page, width } = sizingOf(options!, ["wide", "page", "width=50%"], place, context.problems);
    image.info = page ? "page" : wide ? "wide" : "";
    if (width) image.attrSet("style", `width: ${width}`);
  });
}

/** A paragraph's pictures stand apart from its words, each a figure. One inside a link or a style stays in the line. */
function figuresIn(paragraph: ProseNode, parseCaption: (caption: string, like: Token) => Token): ProseNode[] {
  const inline = paragraph.children[0]?.token;
  if (paragraph.token.type !== "paragraph_open" || !inline!.children!.some(({ type }) => type === "image"))
    return [paragraph];
  const holding = (children: Token[]): ProseNode => ({ token: copyOf(inline!, { children }), children: [] });
  const blocks: ProseNode[] = [];
  let [words, depth]: [Token[], number] = [[], 0];
  const endWords = (): void => {
    if (words.some(({ type, content }) => (type === "text" ? content.trim() : !type.endsWith("break"))))
      blocks.push({ ...paragraph, children: [holding(words)] });
    words = [];
  };
  for (const token of inline!.children!) {
    depth += token.nesting;
    if (token.type !== "image" || depth) {
      words.push(token);
      continue;
    }
    endWords();
    const figure = Object.assign(tokenLike(paragraph.token, "figure_open", "figure", 1), { info: token.info });
    const caption = token.attrGet("title");
    const captions = (caption ? [parseCaption(caption, inline!)] : []).map((words) => ({
      token: tokenLike(figure, "figcaption_open", "figcaption", 1),
      children: [{ token: words, children: [] }],
    }));
    blocks.push({
      token: figure,
      children: [holding([token]), ...captions],
      wide: paragraph.wide || token.info === "wide",
    });
  }
  endWords();
  return blocks;
}

export function withFigures(tree: ProseNode[], parseCaption: (caption: string, like: Token) => Token): ProseNode[] {
  return rearranged(tree, (siblings) => siblings.flatMap((branch) => figuresIn(branch, parseCaption)));
}
