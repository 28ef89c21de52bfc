import type { Place, Problem } from "../../problems/problem.ts";
import { childOf, type MapNode, textAt, textNode } from "../../schema/node.ts";
import { lastRollIn } from "../grid/die.ts";
import { cellOf, columnOf, cutAt, type Grid, isBlank, type Row } from "../grid/grid.ts";
import { tableOfShares } from "../grid/shares.ts";
import { follows } from "../grid/spans.ts";
import { readGrid } from "../grid/tables.ts";
import { fromOtherTools } from "../inline.ts";
import type { Draft, Prose, Reading } from "../reading.ts";
import { commaRows, missedRunOn } from "../run-on.ts";
import { type Block, BLOCK_ID, blocksOf, unquoted } from "./blocks.ts";
import { isTableOfItems, listRows, mayBeTableOfItems } from "./lists.ts";
import { withoutMarkers } from "./markers.ts";
import { missedList, missedTables } from "./missed.ts";
import { asPipeTable, pipeRows } from "./pipes.ts";

/** A block, and what became of it. */
interface Piece extends Block {
  lines: string[];
  place: Place;
  /** What it prints as, if it stays prose. */
  markdown: string;
  grid?: Grid;
  drafts?: Draft[];
}

/** A paragraph that only names the table under it: `**Swamp**`, or `Table: Swamp`. */
const CAPTION = /^(?:(\*{2,3}|__)[^*_]{1,80}\1:?|Table[ \d.]*[-:–—].{1,80})$/;
const DICE_BUTTON = /^`dice: ?\[[^`]*`$/;

/** "**Roll 1d6 daily:**", or a whole sentence, says how to use the table, and leaves its name to the heading. */
function isCaption(text: string): boolean {
  return CAPTION.test(text) && !/^[*_]+Roll:? (?:on |(?:an? )?\d*d[\d%])|^[*_][^\d]+(?: \S+){3}\.[*_]+$/i.test(text);
}

/** Reads the tables of a Markdown file, and keeps the rest as prose. */
export async function readMarkdown(file: string, source: string): Promise<Reading> {
  const { text, title: declared, secret } = withoutMarkers(source);
  const lines = text.split("\n");
  const pieces = await Promise.all(
    blocksOf(lines).map((block) =>
      pieceOf(block, lines.slice(block.start, block.end), { file, line: block.start + 1, column: 1 }),
    ),
  );
  const shown = pieces.filter((piece) => piece.kind === "id" || piece.markdown.trim());
  joinBrokenTables(shown);
  const problems: Problem[] = [];
  const starts = [...shown.keys()].filter((index) => index === 0 || shown[index]!.kind === "heading");
  let earlierRoll: string | undefined;
  starts.forEach((start, index) => {
    const section = shown.slice(start, starts[index + 1]);
    readSection(section, earlierRoll, problems);
    const prose = section.filter(({ kind }) => kind === "paragraph").map(({ markdown }) => markdown);
    earlierRoll = lastRollIn(prose.join("\n")) ?? earlierRoll;
  });
  const rolled = [...shown.keys()].filter((index) => shown[index]!.drafts);
  for (const stretch of cutAt(shown, rolled))
    for (const problem of missedTables(stretch.filter((piece) => !piece.drafts && piece.markdown)))
      problems.push(problem);
  const tops = shown.filter(({ kind, lines }) => kind === "heading" && /^ *# |^<h1|\n=+$/.test(lines.join("\n")));
  const top = declared
    ? tops.find((piece) => wordsOf(piece) === declared)
    : tops.length === 1 && tops[0] === shown.find(({ kind }) => kind === "heading")
      ? tops[0]
      : undefined;
  if (top) top.markdown = "";
  return { title: declared ?? (top && wordsOf(top)), secret, parts: partsOf(shown), problems };
}

async function pieceOf(block: Block, lines: string[], place: Place): Promise<Piece> {
  const piece: Piece = { ...block, lines, place, markdown: lines.join("\n") };
  if (block.kind === "code") return piece;
  if (block.kind === "id") return { ...piece, markdown: "" };
  if (block.kind === "html") {
    const { htmlTable } = await import("./html-table.ts");
    const table = htmlTable(piece.markdown, place);
    if (!table) return piece;
    const { rows, caption, headed } = table;
    const [before, after] = [/^(.*?)<table/i, /<\/table>(.*)$/i].map((side, index) =>
      fromOtherTools(side.exec(lines.at(-index)!)?.[1] ?? ""),
    );
    const markdown = [before, caption && `**${caption}**`, pipesOf(rows), after].filter(Boolean).join("\n\n");
    return { ...piece, markdown, grid: { rows, place, title: caption, headed } };
  }
  const markdown = lines
    .map((line) =>
      fromOtherTools(line.replace(BLOCK_ID, "").replace(/^<h([1-6])[^>]*>/, (_, level) => `${"#".repeat(level)} `)),
    )
    .join("\n");
  if (block.kind !== "pipes") return { ...piece, markdown };
  const rows = pipeRows(lines, place);
  // markdown-it needs the bar in a link escaped.
  const escaped = markdown.replace(/\[\[[^[\]]{1,500}\]\]/g, (link) => link.replace(/\\?\|/g, "\\|"));
  return { ...piece, markdown: escaped, grid: { rows, place, headed: (rows[0] && !isBlank(rows[0])) || undefined } };
}

function pipesOf(rows: readonly Row[]): string {
  return asPipeTable(rows.map((row) => row.map((cell) => cell.text)));
}

/** The plain words of a heading or a caption. */
function wordsOf({ lines, place }: Piece): string {
  const text = fromOtherTools(unquoted(lines[0]!).slice(0, 500).replace(BLOCK_ID, ""))
    .replace(/^ *#+ *| +#+ *$| *\{#[^}]*\} *$/g, "")
    .replace(/\[\[(?:[^|\]]*\|)?([^\]]*)\]\]|\[([^\]]*)\]\([^)]*\)/g, "$1$2");
  return cellOf(text, place).bare.replace(/^Table ?[-:–—] ?(?=\S)|:$/g, "");
}

/** A table that a column or page break cut in two is one table. */
function joinBrokenTables(pieces: readonly Piece[]): void {
  let first: Piece | undefined;
  for (const piece of pieces) {
    const [before, after] = [first?.grid?.rows.at(-1), piece.grid?.rows.slice(0, 3).find((row) => row[0]!.span)];
    const [last, next] = [before?.[0]!.span, after?.[0]!.span];
    if (before && after && last && next && next.low > 2 && before.length === after.length && follows(last, next)) {
      const { rows } = piece.grid!;
      for (const row of rows.slice(rows.indexOf(after))) first!.grid!.rows.push(row);
      first!.markdown += `\n\n${piece.markdown}`;
      Object.assign(piece, { kind: "paragraph", markdown: "", grid: undefined });
    } else if (piece.kind !== "paragraph" || !/^[-*_ ]+$/.test(piece.markdown)) first = piece;
  }
}

/** What a piece would be as a table. A paragraph that only may be one is named. */
function rowsOf({ kind, grid, lines, place }: Piece, titleAbove: string, problems: Problem[]): Row[] | undefined {
  if (grid) return grid.rows;
  const items = kind === "list" ? listRows(lines, place) : undefined;
  // To Markdown, "1. Pit 2. Darts 3. Net" is a list of one item.
  if (items && items.length > 1) return items;
  const text = fromOtherTools(lines.map(unquoted).join(" ").trim().replace(BLOCK_ID, ""));
  const paragraph = { text, title: titleAbove, place };
  const parts = items ? undefined : commaRows(paragraph);
  if (!parts) problems.push(...missedRunOn(paragraph));
  return items ?? parts;
}

/** Reads the tables under one heading. */
function readSection(section: readonly Piece[], earlierRoll: string | undefined, problems: Problem[]): void {
  const heading = section[0]!.kind === "heading" ? section[0] : undefined;
  const isButton = (piece: Piece): boolean => DICE_BUTTON.test(piece.lines.join("\n").trim());
  const content = section.filter((piece) => piece !== heading && piece.markdown && !isButton(piece));
  const underHeading: Draft[] = [];
  section.forEach((piece, index) => {
    if (!piece.grid && piece.kind !== "list" && piece.kind !== "paragraph") return;
    const above = section
      .slice(Math.max(0, index - 2), index)
      .filter((other, at, all) => all.slice(at).every(({ kind }) => kind === "paragraph"));
    const caption = above.findLast((other) => isCaption(unquoted(other.markdown).trim()));
    const named = caption ?? heading;
    const title = piece.grid?.title ?? (named && wordsOf(named));
    const intro = above.map((other) => other.lines.join(" ").slice(-500)).join("\n");
    const next = section.slice(index + 1, index + 9).find((other) => other.kind === "id" || other.markdown);
    const id = BLOCK_ID.exec(
      (next?.kind === "id" ? next : piece).lines
        .at(-1)!
        .replace(/^[> ]+/, "")
        .trimEnd(),
    )?.[1];
    const rows = rowsOf(piece, title && section[index - 1] === named ? title : "", problems);
    if (!rows) return;
    const setting = {
      title: title ?? "",
      intro,
      alone: Boolean(heading) && content.length === 1,
      linkable: Boolean(id),
    };
    const shares = piece.grid ? undefined : tableOfShares(columnOf(rows, 0));
    if (!piece.grid && !shares && !isTableOfItems(rows, setting)) {
      if (mayBeTableOfItems(rows, setting)) problems.push(missedList(rows.length, piece.place));
      return;
    }
    const form = piece.grid
      ? { ...piece.grid, amongProse: true }
      : { rows: shares ?? rows, place: piece.place, headed: Boolean(shares) };
    const read = readGrid({ ...form, title, intro, earlierRoll, named: setting.linkable || setting.alone });
    for (const problem of read.problems) problems.push(problem);
    if (!read.drafts.length) return;
    piece.drafts = read.drafts;
    if (id) read.drafts[0]!.aliases = [id];
    for (const other of above)
      if (other === caption || (id && isButton(other) && other.lines[0]!.includes(id))) other.markdown = "";
    if (!caption && !piece.grid?.title)
      for (const draft of read.drafts) if (textAt(draft.node, "title") === title) underHeading.push(draft);
    // A heading with prose of its own stays above that prose.
    const opening = content.find((other) => other.markdown);
    if (heading && opening === piece && textAt(read.drafts[0]!.node, "title") === wordsOf(heading))
      heading.markdown = "";
  });
  if (underHeading.length > 1) tellApart(underHeading);
}

/** Tables that share a heading take the header of their entries into their titles: "Dungeon Events: Signs". */
function tellApart(drafts: readonly Draft[]): void {
  const headings = drafts.map(({ node }) => textAt(node, "heading"));
  if (new Set(headings).size < drafts.length) return;
  const shared = textAt(drafts[0]!.node, "title");
  if (!shared && headings.some((heading) => /^(?:result|encounter)s?$/i.test(heading ?? ""))) return;
  if (shared) drafts[0]!.aliases = [...(drafts[0]!.aliases ?? []), shared];
  drafts.forEach(({ node }, index) => retitle(node, [shared, headings[index]].filter(Boolean).join(": ")));
}

function retitle(node: MapNode, title: string): void {
  const written = childOf(node, "title");
  if (written?.kind === "text") written.value = title;
  else if (title) node.pairs.unshift([textNode("title", node.place), textNode(title, node.place)]);
}

function partsOf(pieces: readonly Piece[]): (Draft | Prose)[] {
  const parts: (Draft | Prose)[] = [];
  let last: Piece | undefined;
  for (const piece of pieces) {
    if (!piece.markdown) continue;
    const prose = parts.at(-1);
    if (piece.drafts) for (const draft of piece.drafts) parts.push(draft);
    else if (prose && "markdown" in prose) {
      const isJoined = last!.end === piece.start && (piece.kind === "list" || /^ *>/.test(piece.markdown));
      prose.markdown += (isJoined ? "\n" : "\n\n") + piece.markdown;
    } else parts.push({ markdown: piece.markdown, place: piece.place });
    last = piece;
  }
  return parts;
}
