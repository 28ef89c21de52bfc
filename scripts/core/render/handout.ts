import { placedIn } from "../book/book.ts";
import { isTable } from "../procedures/table/rule.ts";
import { tableView } from "../procedures/table/view.ts";
import type { Table } from "../tables/table.ts";
import type { Medium, Renderer } from "./renderer.ts";

/** How a handout uses its page. */
export interface Handout {
  title: string;
  subtitle?: string;
  /** The table whose title is the handout's, and is not printed twice. */
  titling?: Table;
  /** Its tables stand one above another, each across the page. */
  isStacked: boolean;
  /** It has room for larger type than a book's, and taller rows. */
  enlarged?: Enlargement;
}

interface Enlargement {
  scale: number;
  rowEm: number;
}

const ENLARGEMENTS: Enlargement[] = [
  { scale: 1.4, rowEm: 2 },
  { scale: 1.4, rowEm: 1.7 },
  { scale: 1.3, rowEm: 1.6 },
  { scale: 1.2, rowEm: 1.5 },
  { scale: 1.1, rowEm: 1.42 },
];
/** At a book's size of type. A table's `letters` are counted to the same measure. */
const [LETTER_PT, EM_PT] = [4.2, 9.2];
const EMS_IN = { masthead: 8, foot: 3, title: 5, remark: 3, passage: 2.5, line: 1.5 };
/** Heights are only reckoned here, so some of the page is kept in hand. */
const FULLEST = 0.9;

/** The most that still fits one page. Only a table with a single column of words may wrap for it. */
function enlargementOf(tables: readonly Table[], renderer: Renderer, medium: Medium): Enlargement | undefined {
  const { width, height } = medium.bodyPt!();
  const passages = renderer.book.chapters.flatMap(({ blocks }) => blocks.filter((block) => "tokens" in block));
  if (passages.some(({ tokens }) => !/^(paragraph|heading)_open$/.test(tokens[0]!.type))) return undefined;
  const proseLetters = passages.reduce((sum, { tokens }) => sum + tokens[1]!.content.length, 0);
  const views = tables.map((table) => tableView(table, renderer.printing(table, medium, renderer.oddsOnPaper)));
  const remarks = tables.flatMap((table) => [table.note, table.with].filter(Boolean)).length;
  return ENLARGEMENTS.find(({ scale, rowEm }) => {
    const across = width / (LETTER_PT * scale);
    let ems = EMS_IN.masthead + EMS_IN.foot + EMS_IN.remark * remarks;
    ems += EMS_IN.passage * passages.length + (EMS_IN.line * proseLetters) / across;
    for (const { letters, heads, rows, pools, isNarrow, difficultyHtml } of views) {
      if (letters > across && heads.length > 2) return false;
      const row = isNarrow && 2 * letters < across ? rowEm / 2 : rowEm + EMS_IN.line * Math.floor(letters / across);
      ems += EMS_IN.title + EMS_IN.remark * (pools.length + (difficultyHtml ? 1 : 0)) + rows.length * row;
    }
    return ems * EM_PT * scale <= FULLEST * height;
  });
}

export function handoutOf(renderer: Renderer, medium: Medium): Handout {
  const { settings } = renderer.book;
  const tables = placedIn(renderer.book).filter(isTable);
  const lone = tables.length === 1 ? tables[0] : undefined;
  // A folder's name is a poor title, where there is a better.
  const title = lone && !settings.isTitled ? lone.title : settings.title;
  const titling = lone?.title === title ? lone : undefined;
  const enlarged = enlargementOf(tables, renderer, medium);
  return {
    title,
    subtitle: settings.subtitle ?? titling?.level,
    titling,
    isStacked: Boolean(lone ?? enlarged),
    enlarged,
  };
}
