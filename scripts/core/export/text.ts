import { escapeMarkdown } from "../read/inline.ts";
import type { Dice } from "../dice/dice.ts";
import type { Link, Text } from "../text/pieces.ts";

/** How a format writes the parts of a text that can be rolled. */
export interface Writers {
  link(link: Link): string;
  dice?(dice: Dice, written: string): string;
}

const MARKS = { em: "*", strong: "**", s: "~~" };

/** Words that stay words in Markdown, Obsidian's and Homebrewery's additions included. */
export function escapeWords(words: string): string {
  return escapeMarkdown(words).replace(/%(?=%)|(?<=%)%|(?<=#)#|(?<=\{)[{:]|!$|(?<=<)!/g, "\\$&");
}

/** A parsed text as one line of Markdown. */
export function markdownOf(text: Text, writers: Writers): string {
  let href = "";
  let words = "";
  let markdown = "";
  // Words are escaped together, since what needs an escape depends on its neighbours.
  const add = (markup: string): void => {
    markdown += (markup ? escapeWords(words) : escapeWords(`${words} `).slice(0, -1)) + markup;
    words = "";
  };
  for (const piece of text) {
    if (typeof piece === "string") words += piece;
    else if ("link" in piece) add(writers.link(piece));
    else if ("dice" in piece) add(writers.dice?.(piece.dice, piece.written) ?? piece.written);
    else if ("code" in piece) add(piece.code.includes("`") ? `\`\` ${piece.code} \`\`` : `\`${piece.code}\``);
    else if ("open" in piece) {
      href = piece.href ?? href;
      add(piece.open === "a" ? "[" : MARKS[piece.open]);
    } else add(piece.close === "a" ? `](${href.replaceAll("(", "%28").replaceAll(")", "%29")})` : MARKS[piece.close]);
  }
  add("");
  return markdown.replace(/\s+/g, " ").trim();
}
