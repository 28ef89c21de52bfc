import { type Book, definitionsIn, placedIn } from "../book/book.ts";
import { creaturesOf } from "../book/creatures.ts";
import type { Chapter } from "../book/order.ts";
import { isBreak } from "../compile/prose.ts";
import { showPlace } from "../problems/show.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { bestiaryChapter } from "./bestiary-chapter.ts";
import { coversView } from "./covers.ts";
import type { Composing, DocumentLayout, PrintOptions } from "./document-layout.ts";
import type { DocumentName } from "./document-list.ts";
import { boundGeometry, type Geometry } from "./geometry.ts";
import { type Handout, handoutOf } from "./handout.ts";
import { linesIn, matterOf } from "./matter.ts";
import { passageClasses } from "./prose-classes.ts";
import { References } from "./references.ts";
import type { Renderer } from "./renderer.ts";

/** Contents that fit one page so are set in one column, in larger type. A chapter takes two lines. */
const SHORT_CONTENTS = { linePt: 16.5, otherLines: 7 };

export const bookletLayout: DocumentLayout = {
  template: "booklet",
  isIn: () => true,
  geometry: geometryOf,
  view: bookletView,
};

function geometryOf({ settings }: Book, { bleed }: PrintOptions, name: DocumentName): Geometry {
  return boundGeometry(settings, { bleed, folded: name === "folded" });
}

/** The values for print/booklet.njk. */
function bookletView(composing: Composing): object {
  const { renderer, medium, options, name } = composing;
  const { book } = renderer;
  const { settings, chapters } = book;
  const [matter, geometry, placed] = [matterOf(book), geometryOf(book, options, name), placedIn(book)];
  const { isHandout, cover } = matter;
  // A print shop takes the covers as a file of their own.
  const isInside = geometry.bleedIn > 0;
  const index = matter.index ? indexView(composing) : [];
  const hasTabs = geometry.isFolded ? settings.shows.tabs : matter.tabs;
  const contentsLines = placed.length + 2 * chapters.length + SHORT_CONTENTS.otherLines;
  const handout = isHandout ? handoutOf(renderer, medium) : undefined;
  return {
    ...coversView(settings, geometry.paper, medium.assets),
    root: { handout: isHandout, "no-tabs": !hasTabs },
    handout,
    title: handout?.title,
    enlarged: handout?.enlarged,
    hasCover: cover && !isInside,
    hasTitlePage: cover && isInside,
    hasBackCover: !isInside && Boolean(settings.back ?? (geometry.isFolded && (cover || index.length))),
    hasContents: matter.contents,
    hasShortContents: contentsLines * SHORT_CONTENTS.linePt <= medium.bodyPt!().height,
    chapters: [
      ...chapters.map((chapter, at) => ({
        ...chapterView(chapter, composing, geometry, handout),
        // A break at either side of a chapter's title is meant for the chapter.
        startsPage: isBreak(chapter.blocks[0]) || isBreak(chapters[at - 1]?.blocks.at(-1)),
      })),
      ...bestiaryChapter(composing),
    ],
    index,
    creditsHtml: renderer.credits(medium),
  };
}

/** How many digits a page number may have, by a generous guess. */
export function pageDigits({ book }: Renderer, columns: number): number {
  let [pages, lines] = [book.chapters.length, linesIn(book)];
  // These take more room than their letters do: a link prints a title and a number.
  for (const block of book.chapters.flatMap(({ blocks }) => blocks))
    for (const { type } of "tokens" in block ? block.tokens.flatMap((token) => token.children ?? token) : []) {
      if (type === "break" || type === "image") pages++;
      if (type === "wikilink" || type === "link_open" || type === "heading_open") lines++;
    }
  return Math.max(2, String(Math.ceil(pages + lines / (columns === 1 ? 16 : 50))).length);
}

function chapterView(chapter: Chapter, composing: Composing, geometry: Geometry, handout?: Handout): object {
  const { renderer, medium, definition } = composing;
  const { definitions, numbers } = renderer.book;
  const values = handout?.titling ? { untitled: true } : {};
  return {
    title: chapter.title,
    // No definition's id has an underscore.
    anchor: `chapter_${chapter.slug}`,
    contents: definitionsIn(chapter, renderer.book)
      .filter((each) => !hooksOf(each).gatheredIn)
      .map(({ id, title }) => ({ id, title, number: numbers.get(id), href: medium.href(id) })),
    blocks: chapter.blocks.slice(isBreak(chapter.blocks[0]) ? 1 : 0).map((block) =>
      "id" in block
        ? { html: definition(definitions.get(block.id)!, 2, values), isWide: block.wide ?? handout?.isStacked }
        : {
            html: renderer.passage(block, medium),
            place: showPlace(block.place),
            isHeading: block.tokens[0]!.type === "heading_open",
            classes: passageClasses(handout?.isStacked ? { ...block, wide: true } : block, geometry),
          },
    ),
  };
}

function indexView({ renderer: { book }, medium, block }: Composing): object[] {
  const references = new References(book, medium);
  return creaturesOf(book).map(({ name, letter: initial, anchors: ids }, index, creatures) => {
    const letter = initial === creatures[index - 1]?.letter ? undefined : initial;
    const [tables, others] = [ids.filter((id) => book.numbers.has(id)), ids.filter((id) => !book.numbers.has(id))];
    return { letter, name, referencesHtml: block(references.briefs([...tables, ...others])) };
  });
}
