import { bestiaryOf } from "../book/creatures-used.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import type { Composing } from "./document-layout.ts";

/** Fewer than this need no word on how to read them. */
const FEWEST_TO_INTRODUCE = 12;

interface BestiaryChapter {
  title: string;
  anchor: string;
  contents: [];
  blocks: { html: Html }[];
}

/** The booklet's last chapter, if it uses any creature: their stat blocks, from A to Z. */
export function bestiaryChapter({ renderer, medium, block }: Composing): BestiaryChapter[] {
  const { book } = renderer;
  const { say } = book;
  const creatures = bestiaryOf(book);
  if (!creatures.length) return [];
  const blocks = creatures.map(({ block: creature, haunts }) =>
    block(renderer.statBlock(creature, medium, { haunts })),
  );
  if (creatures.length >= FEWEST_TO_INTRODUCE && creatures.some(({ block }) => block.srd)) {
    const hint = say(
      "Distances are in feet. A star marks what the SRD says more of. The SRD also has any spells, bonus actions and reactions.",
    );
    blocks.unshift(`<div class="prose wide keep hint"><p>${escapeHtml(hint)}</p></div>`);
  }
  return [
    { title: say("Bestiary"), anchor: "chapter__bestiary", contents: [], blocks: blocks.map((html) => ({ html })) },
  ];
}
