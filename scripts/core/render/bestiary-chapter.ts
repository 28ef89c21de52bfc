import { showCharacters } from "../bestiary/bar.ts";
import { budgetOf } from "../bestiary/characters.ts";
import { bestiaryOf } from "../book/creatures-used.ts";
import { escapeHtml, type Html } from "../text/html.ts";
import type { Say } from "../words/say.ts";
import type { Composing } from "./document-layout.ts";

/** Fewer than this need no word on how to read them. */
const FEWEST_TO_INTRODUCE = 12;

interface BestiaryChapter {
  title: string;
  anchor: string;
  contents: [];
  blocks: { html: Html }[];
}

/** How to rate a roll with only the book to hand. */
function budgetWords(characters: string, say: Say): string {
  const [low, moderate, high] = budgetOf(characters);
  return say(
    "Add up an encounter’s XP. For {party}, it is low up to {low}, moderate up to {moderate}, high up to {high}, and then beyond.",
    { party: showCharacters(characters, say), low, moderate, high },
  );
}

/** The booklet's last chapter, if it uses any creature: their stat blocks, from A to Z. */
export function bestiaryChapter({ renderer, medium, block }: Composing): BestiaryChapter[] {
  const { book } = renderer;
  const { say, characters } = book;
  const creatures = bestiaryOf(book);
  if (!creatures.length) return [];
  const blocks = creatures.map(({ block: creature, haunts }) =>
    block(renderer.statBlock(creature, medium, { haunts })),
  );
  const hints = [
    creatures.length >= FEWEST_TO_INTRODUCE &&
      creatures.some(({ block }) => block.srd) &&
      say(
        "Distances are in feet. A star marks what the SRD says more of. The SRD also has any spells, bonus actions and reactions.",
      ),
    characters && creatures.some(({ block }) => block.xp !== undefined) && budgetWords(characters, say),
  ].filter(Boolean);
  if (hints.length) blocks.unshift(`<div class="prose wide keep hint"><p>${escapeHtml(hints.join(" "))}</p></div>`);
  return [
    { title: say("Bestiary"), anchor: "chapter__bestiary", contents: [], blocks: blocks.map((html) => ({ html })) },
  ];
}
