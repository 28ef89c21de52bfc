import { definitionsIn, placedIn } from "../book/book.ts";
import { creaturesOf } from "../book/creatures.ts";
import type { Chapter } from "../book/order.ts";
import { showPlace } from "../problems/show.ts";
import { encountersOf } from "../procedures/kinds.ts";
import { familyOf, PAPERS, parsePaper, turned } from "../project/paper.ts";
import type { Html } from "../text/html.ts";
import type { Composing, DocumentLayout } from "./document-layout.ts";
import { bookletGeometry } from "./geometry.ts";
import { passageClasses } from "./prose-classes.ts";
import { References } from "./references.ts";
import { assetUrl, type Renderer } from "./renderer.ts";

/** Contents of up to this many lines are set in one column, in larger type. */
const SHORT_CONTENTS_LINES = 22;

export const bookletLayout: DocumentLayout = {
  template: "booklet",
  isIn: () => true,
  geometry({ settings }, { bleed }, name) {
    if (name !== "folded") return bookletGeometry(parsePaper(settings.paper)!, { bleed });
    const { sheet, half } = familyOf(settings.paper);
    const sideways = turned(PAPERS[sheet], "landscape");
    return bookletGeometry({ ...PAPERS[half], widthIn: sideways.widthIn / 2 }, { sheet: sideways });
  },
  view: bookletView,
};

/** The values for print/booklet.njk. */
function bookletView(composing: Composing): object {
  const { renderer, medium } = composing;
  const { book } = renderer;
  const { cover } = book.settings;
  const placed = placedIn(book);
  // A lone table needs nothing to find it by.
  const needsFinding = placed.length > 1;
  return {
    coverUrl: cover && assetUrl(cover, medium),
    hasContents: needsFinding,
    hasShortContents: placed.length + 2 * book.chapters.length <= SHORT_CONTENTS_LINES,
    chapters: book.chapters.map((chapter) => chapterView(chapter, composing)),
    index: needsFinding ? indexView(composing) : [],
    creditsHtml: renderer.credits(medium),
  };
}

/** How many digits a page number may have, by a generous guess. */
export function pageDigits({ book }: Renderer, columns: number): number {
  const blocks = book.chapters.flatMap((chapter) => chapter.blocks);
  const lines = blocks.reduce(
    (sum, block) => sum + 10 + ("id" in block ? encountersOf(book.definitions.get(block.id)!).length : 0),
    0,
  );
  return Math.max(2, String(Math.ceil(book.chapters.length + lines / (columns === 1 ? 22 : 70))).length);
}

function chapterView(chapter: Chapter, { renderer, medium, definition }: Composing): object {
  const { slug, title, blocks } = chapter;
  const { definitions, numbers } = renderer.book;
  return {
    title,
    // No definition's id has an underscore.
    anchor: `chapter_${slug}`,
    contents: definitionsIn(chapter, renderer.book)
      .filter(({ kind }) => kind !== "group")
      .map(({ id, title }) => ({ id, title, number: numbers.get(id), href: medium.href(id) })),
    blocks: blocks.map((block) =>
      "id" in block
        ? { html: definition(definitions.get(block.id)!), isWide: block.wide }
        : {
            html: renderer.passage(block, medium),
            place: showPlace(block.place),
            isHeading: block.tokens[0]!.type === "heading_open",
            classes: passageClasses(block),
          },
    ),
  };
}

function indexView({ renderer: { book }, medium, block }: Composing): object[] {
  const references = new References(book, medium);
  const known = new Map<string, Html>();
  const listed = (id: string): Html => known.get(id) ?? known.set(id, references.brief(id, ", ")).get(id)!;
  return creaturesOf(book).map(({ name, letter: initial, anchors: ids }, index, creatures) => {
    const letter = initial === creatures[index - 1]?.letter ? undefined : initial;
    const [tables, others] = [ids.filter((id) => book.numbers.has(id)), ids.filter((id) => !book.numbers.has(id))];
    const all = [...tables, ...others];
    return {
      letter,
      name,
      referencesHtml: block(all.slice(0, -1).map(listed).join("") + references.brief(all.at(-1)!)),
    };
  });
}
