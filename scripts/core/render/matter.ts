import { type Book, placedIn } from "../book/book.ts";
import { hooksOf } from "../procedures/hooks.ts";
import { encountersOf } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";

/** What a booklet has besides its chapters. Each part comes in as the book grows, unless the settings decide it. */
export interface Matter {
  /** A title above a few tables, and nothing around them. */
  isHandout: boolean;
  cover: boolean;
  contents: boolean;
  index: boolean;
  tabs: boolean;
}

const MOST_TABLES_IN_A_HANDOUT = 3;
/** From this many definitions a list is quicker than leafing; or from fewer, if they run to this many lines. */
const CONTENTS_FROM = { definitions: 10, lines: 250 };
const INDEX_FROM = { definitions: 20, lines: 500 };
const LINES_IN_A_TITLE = 4;
const LINES_IN_A_STAT_BLOCK = 8;
const LETTERS_IN_A_LINE = 60;

/** About how many lines the chapters take. It is the same on any paper, so that every printing has the same parts. */
export function linesIn({ chapters, definitions, statBlocks }: Book): number {
  let lines = LINES_IN_A_STAT_BLOCK * (statBlocks?.size ?? 0);
  for (const definition of definitions.values()) lines += LINES_IN_A_TITLE + encountersOf(definition).length;
  for (const block of chapters.flatMap(({ blocks }) => blocks))
    if ("tokens" in block) for (const { children } of block.tokens) lines += children ? linesOfWords(children) : 0;
  return lines;
}

function linesOfWords(tokens: readonly { content: string }[]): number {
  return Math.ceil(tokens.reduce((letters, { content }) => letters + content.length, 0) / LETTERS_IN_A_LINE);
}

export function matterOf(book: Book): Matter {
  const { chapters, settings } = book;
  const { shows } = settings;
  const listed = placedIn(book).filter((each) => !hooksOf(each).gatheredIn);
  const isWritten = chapters.some(({ file }) => file?.startsWith("content/"));
  const isFew = listed.length <= MOST_TABLES_IN_A_HANDOUT && listed.every(isTable) && !isWritten;
  // The tables inside a procedure make a book longer, and a lone table needs nothing to find it by.
  const [lines, count] = [linesIn(book), listed.length + book.hosts.size];
  const reaches = (from: typeof CONTENTS_FROM, things: number): boolean =>
    !isFew && things > 1 && (count >= from.definitions || lines >= from.lines);
  const isLong = reaches(CONTENTS_FROM, Math.max(listed.length, chapters.length));
  return {
    isHandout: isFew && !shows.cover && !shows.contents,
    cover: shows.cover ?? !isFew,
    contents: shows.contents ?? isLong,
    index: shows.index ?? reaches(INDEX_FROM, count),
    tabs: shows.tabs ?? (isLong && chapters.length > 1),
  };
}
