/** From a file's blocks to its tables and prose. */

import { LIMITS } from "../../problems/limits.ts";
import { amount, quoted } from "../../problems/phrases.ts";
import { error, type Place, type Problem, warning } from "../../problems/problem.ts";
import { childOf, textAt, textNode } from "../../schema/node.ts";
import { columnDrafts, draftsOf } from "../drafts/draft.ts";
import type { Draft, Prose, Reading } from "../reading.ts";
import type { SourceBlock, SourceFile } from "../shape/block.ts";
import { account, type Cell, cutBefore, filled, joined, parted, squared } from "../shape/cells.ts";
import { lastRollIn } from "../shape/die.ts";
import { isYes, type KeyLines } from "../shape/key-lines.ts";
import { canStart, follows } from "../shape/spans.ts";
import { GRID_RULES } from "./grids.ts";
import { LINE_RULES, prose } from "./lists.ts";
import { pick, type Scene } from "./pick.ts";

const RULES = { grid: [prose, ...GRID_RULES, ...LINE_RULES], lines: [prose, ...LINE_RULES] };

/** A paragraph that only names the table under it: `**Swamp**`, or `Table: Swamp`; not "**Roll 1d6 daily:**". */
const CAPTION =
  /^(?![*_]+Roll:? (?:on |(?:an? )?\d*d[\d%])|[*_][^\d]+(?: \S+){3}\.[*_]+$)(?:(\*{2,3}|__)[^*_]{1,80}\1:?|Table[ \d.]*[-:–—].{1,80})$/i;
const BUTTON = /^`dice: ?\[[^`]*`$/;

const cellsOf = ({ lines, rows = [], title }: SourceBlock): Cell[] =>
  filled([...lines, ...rows.flat(), ...(title ? [title] : [])]);

export function pastSheetLimit(place: Place, limit: string): Problem {
  return error(place, "limit", `This sheet is past the limit of ${limit}.`, "Split it into smaller files.");
}

export function readBlocks({ blocks, title, secret, keys: fileKeys, problems }: SourceFile): Reading {
  /** What became of each block that is not printed as prose. */
  const taken = new Map<SourceBlock, Draft[]>();
  const columns: NonNullable<Reading["columns"]> = [];
  const isContent = (block: SourceBlock): boolean => !/heading|keys/.test(block.kind) && !BUTTON.test(block.markdown);
  const contents = blocks.filter(isContent).length;
  let earlierRoll: string | undefined;
  let keyBlocks: SourceBlock[] = [];
  let offset = 0;

  for (const section of cutBefore(blocks, (block) => block.kind === "heading")) {
    const heading = section[0]!.kind === "heading" && !taken.has(section[0]!) ? section[0] : undefined;
    const content = section.filter(isContent);
    const underHeading: Draft[] = [];

    /** Reads a block, or several as one. What is secret lends no words to what is not. */
    const read = (block: SourceBlock, parts: SourceBlock[], before: SourceBlock[], named?: SourceBlock): boolean => {
      const near = before.filter((other) => other.kind !== "keys").slice(-2);
      const above = near.filter((_, at) =>
        near
          .slice(at)
          .every((other) => other.kind === "paragraph" && !taken.has(other) && (block.secret || !other.secret)),
      );
      const isCaption = ({ lines: [line, second] }: SourceBlock): boolean =>
        !second &&
        (CAPTION.test(line!.text) ||
          (!named && block.kind !== "paragraph" && /^\p{Lu}[^.:!?`]{0,50}$/u.test(line!.text)));
      const caption = block.title ? undefined : above.findLast(isCaption);
      const name = block.title ?? (caption ?? (block.secret || !named?.secret ? named : undefined))?.lines[0];
      const keys: KeyLines = Object.assign({}, fileKeys, ...keyBlocks.map((other) => other.keys), block.keys);
      const intro = above.map(({ lines }) => joined(lines).text.slice(-500)).join("\n");
      const isAll =
        parts.filter(isContent).length === contents &&
        !blocks.some(
          (other) => other.kind === "heading" && other !== named && !parts.includes(other) && other.level! > 1,
        );
      const scene: Scene = {
        ...block,
        title: name,
        heading: name?.bare ?? "",
        intro,
        earlierRoll,
        keys,
        isAll,
        isAlone: heading && content.length === 1,
      };
      const width =
        block.rows?.reduce((most, row) => Math.max(most, row.findLastIndex((cell) => cell.text) + 1), 0) ?? 0;
      if (width > LIMITS.gridColumns || width * (block.rows?.length ?? 0) > LIMITS.cells) {
        problems.push(pastSheetLimit(block.place, width > LIMITS.gridColumns ? "1,000 columns" : "250,000 cells"));
        account(cellsOf(block), "entry");
        return Boolean(taken.set(block, []));
      }
      scene.rows &&= squared(scene.rows);
      const tables =
        scene.rows?.length === 0 ? [] : (pick(RULES[block.rows ? "grid" : "lines"], scene, problems)?.tables() ?? []);
      const drafts = draftsOf(tables, scene, problems);
      if (block.id && scene.rows) columns.push(...columnDrafts(tables[0], scene));
      if (tables.length || keys.prose) for (const other of keyBlocks.splice(0)) taken.set(other, []);
      if (!tables.length) return false;
      if (block.id && drafts[0]) drafts[0].aliases = [block.id, ...(drafts[0].aliases ?? [])];
      for (const other of [
        ...parts,
        ...above.filter(
          (other) => other === caption || (block.id && other.markdown.includes(`^${block.id}`) && !isContent(other)),
        ),
      ])
        taken.set(other, other === parts[0] ? drafts : []);
      const own =
        named && !caption && !block.title ? drafts.filter(({ node }) => node.pairs[0]![1].place === name?.place) : [];
      underHeading.push(...own);
      // A heading with prose of its own stays above that prose.
      if (
        own[0] &&
        own[0] === drafts[0] &&
        before.every((other) => other === named || taken.has(other) || !isContent(other))
      )
        taken.set(named!, []);
      return true;
    };

    section.forEach((block, index) => {
      if (block.kind === "keys") keyBlocks.push(block);
      if (block.kind === "keys" || taken.has(block)) return;
      const spread = spreadOut(blocks, offset + index);
      const start = blocks.findLastIndex(
        (other, at) => Boolean(spread) && at < offset + index && other.kind === "heading",
      );
      const isRead =
        spread &&
        read(
          spread.block,
          spread.parts,
          blocks.slice(Math.max(0, start), offset + index),
          taken.has(blocks[start]!) ? undefined : blocks[start],
        );
      if (!isRead && block.kind !== "heading")
        read(block, [block], section.slice(Math.max(0, index - 6), index), heading);
    });
    if (underHeading[1]) tellApart(underHeading);
    if (content.length) keyBlocks = [];
    earlierRoll =
      lastRollIn(section.flatMap((block) => (block.kind === "paragraph" ? block.markdown : [])).join("\n")) ??
      earlierRoll;
    offset += section.length;
  }

  const tops = blocks.filter(({ level, secret }) => level === 1 && !secret);
  const isFirst = tops.length === 1 && tops[0] === blocks.find(({ level }) => level);
  const top = tops.find(({ lines }) => (title ? lines[0]!.bare === title : isFirst));
  if (top && !taken.has(top)) taken.set(top, []);
  const parts = partsOf(blocks, taken, problems);
  return {
    title: title ?? top?.lines[0]!.bare,
    secret: secret || undefined,
    parts,
    problems,
    ...(columns[0] && { columns }),
  };
}

/** Rolls that each have a heading, or start a paragraph, with what follows each as the rest of its entry. */
function spreadOut(
  blocks: readonly SourceBlock[],
  start: number,
): { block: SourceBlock; parts: SourceBlock[] } | undefined {
  const first = blocks[start]!;
  const rollOf = (block: SourceBlock): Cell[] | undefined =>
    block.level === first.level &&
    (block.kind === "list" ? !block.lines[1] && !block.bulleted : /heading|paragraph/.test(block.kind))
      ? parted(block.lines[0]!)
      : undefined;
  const opening = rollOf(first)?.[0]!.span;
  if (!opening || (opening.low > 2 && opening.low !== 11) || !canStart(opening)) return undefined;
  const entries: SourceBlock[][] = [];
  for (let [at, last] = [start, opening]; at < blocks.length; at++) {
    const [block, span] = [blocks[at]!, rollOf(blocks[at]!)?.[0]!.span];
    if (span && (at === start || follows(last, span))) [last] = [span, entries.push([])];
    else if (span || (block.level ?? 9) <= (first.level ?? 6) || (!first.level && entries.at(-1)![8])) break;
    if (block.rows || block.keys || block.secret !== first.secret) return undefined;
    entries.at(-1)!.push(block);
  }
  if (!entries[1]) return undefined;
  // Nothing shows where the last entry's paragraphs end, but for the length of the one before.
  if (!first.level) entries.at(-1)!.splice(entries.at(-2)!.length);
  const body = entries.map(([own, ...more]) => {
    const [range, name] = rollOf(own!)! as [Cell, Cell];
    const rest = [...own!.lines.slice(1), ...more.flatMap((block) => block.lines)];
    return [
      range,
      joined([
        rest[0] && first.level && /[\p{L})]$/u.test(name.bare) ? { ...name, text: `${name.text}:` } : name,
        ...rest,
      ]),
    ];
  });
  return { block: { ...first, kind: "paragraph", run: { body, rolls: [0] } }, parts: entries.flat() };
}

/** Tables that share a heading take the header of their entries into their titles: "Dungeon Events: Signs". */
function tellApart(drafts: readonly Draft[]): void {
  const headings = drafts.map(({ node }) => textAt(node, "heading"));
  if (new Set(headings).size < drafts.length) return;
  const shared = textAt(drafts[0]!.node, "title")!;
  drafts[0]!.aliases = [...(drafts[0]!.aliases ?? []), shared];
  drafts.forEach(({ node }, index) => {
    node.pairs[0]![1] = textNode([shared, headings[index]].filter(Boolean).join(": "), childOf(node, "title")!.place);
  });
}

/** The tables and the prose, in order. Every cell and line must by now be part of one or the other. */
function partsOf(
  blocks: readonly SourceBlock[],
  taken: ReadonlyMap<SourceBlock, Draft[]>,
  problems: Problem[],
): (Draft | Prose)[] {
  const parts: (Draft | Prose)[] = [];
  for (const block of blocks) {
    const [drafts, last] = [taken.get(block), parts.at(-1)];
    if (drafts) for (const draft of drafts) parts.push(draft);
    else if (!block.markdown || (isYes(block.keys?.secret) !== undefined && block.kind === "keys")) continue;
    else if (last && "markdown" in last && !last.secret === !block.secret)
      last.markdown += (block.lead ?? "\n\n") + block.markdown;
    else parts.push({ markdown: block.markdown, place: block.place, ...(block.secret && { secret: true }) });
    if (!drafts ? block.kind !== "keys" : !drafts.length) account(cellsOf(block), drafts ? "title" : "prose");
    const [cell, ...others] = cellsOf(block).filter(({ role }) => !role);
    const fact = `${quoted(cell?.bare ?? "")}${others[0] ? ` and ${amount(others.length, "more cell")} are` : " is"} not part of any table.`;
    if (cell) problems.push(warning(cell.place, "unused", fact, "Move it into a table, or to just above one."));
  }
  return parts;
}
