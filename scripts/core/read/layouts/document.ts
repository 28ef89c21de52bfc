/** From a file's blocks to its tables and prose. */

import { LIMITS } from "../../problems/limits.ts";
import { amount, quoted } from "../../problems/phrases.ts";
import { type Problem, warning } from "../../problems/problem.ts";
import { childOf, mapNode, textAt, textNode } from "../../schema/node.ts";
import { draftsOf, draftsOnDemand } from "../drafts/draft.ts";
import type { Draft, Reading } from "../reading.ts";
import type { Scene, SourceBlock, SourceFile } from "../shape/block.ts";
import { account, type Cell, cutBefore, filled, joined, parted, squared } from "../shape/cells.ts";
import { lastRollIn } from "../shape/die.ts";
import { isYes } from "../shape/key-lines.ts";
import { follows } from "../shape/spans.ts";
import { refusePast } from "../unreadable.ts";
import { readingsOfGrid } from "./grids.ts";
import { readingsOfLines } from "./lists.ts";
import { areCounts } from "./numbered.ts";
import { pick, type Proposal } from "./pick.ts";

/** A paragraph that only names the table under it: `**Swamp**`, or `Table: Swamp`; not "**Roll 1d6 daily:**". */
const CAPTION =
  /^(?![*_]+Roll:? (?:on |(?:an? )?\d*d[\d%])|[*_][^\d]+(?: \S+){3}\.[*_]+$)(?:(\*{2,3}|__)[^*_]{1,80}\1:?|Table[ \d.]*[-:–—].{1,80})$/i;

const isContent = ({ kind, markdown }: SourceBlock): boolean =>
  kind !== "heading" && kind !== "keys" && !/^`dice: ?\[[^`]*`$/.test(markdown);

/** It prints as written. Any key but `prose: true` that is about its rolls says that it doesn't. */
function prose({ isRolled, keys }: Scene): Proposal | false {
  const isKeyed = keys.die || keys.tallies || keys.separate || keys.deck || keys.split;
  const label = "prose, which is printed as written and not rolled";
  const isProse = isYes(keys.prose) ?? !(isRolled || isKeyed);
  return isProse && { label, keyLine: "prose: true", evidence: { amongProse: true }, tables: () => [] };
}

export function readBlocks({ blocks, keys: fileKeys, ...file }: SourceFile, problems: Problem[]): Reading {
  /** What became of each block that is not printed as prose. */
  const taken = new Map<SourceBlock, Draft[]>();
  const onDemand: Reading["onDemand"] = [];
  const sections = cutBefore(blocks, ({ level }) => level).map((section) => section.filter(isContent));
  const alone = new Set(sections.flatMap((content) => (content[1] ? [] : content)));
  const leadsIn = ({ kind, markdown }: SourceBlock, next?: SourceBlock): unknown =>
    kind === "paragraph" && !markdown[120] && next && (!next.level || parted(next.lines[0]!));
  const main = blocks.filter((block, at) => isContent(block) && !leadsIn(block, blocks[at + 1]));
  const isOfLists = main.every(({ bulleted, lines }) => bulleted && lines.every(({ bare }) => bare.length < 80));
  /** Since the last heading, which is the first of them: the blocks, and the tables that have no title of their own. */
  let [before, untitled, keyBlocks]: [SourceBlock[], Draft[], SourceBlock[]] = [[], [], []];
  let earlierRoll = "";

  /** Reads a block, or several as one. What is secret lends no words to what is not. */
  function read(block: SourceBlock, parts: SourceBlock[]): boolean {
    const lends = (other: SourceBlock): boolean => block.secret || !other.secret;
    const heading = before[0]?.level && lends(before[0]) ? before[0] : undefined;
    const near = before.slice(-2);
    const above = near.slice(near.findLastIndex((b) => b.kind !== "paragraph" || taken.has(b) || !lends(b)) + 1);
    const isBare = (text: string): boolean => block.kind !== "paragraph" && /^\p{Lu}[^.:!?`]{0,50}:?$/u.test(text);
    const isCaption = ({ lines: [line, second] }: SourceBlock): boolean =>
      !block.title && !second && (CAPTION.test(line!.text) || (!heading && isBare(line!.text)));
    const caption = above.findLast(isCaption);
    const name = block.title ?? (caption ?? heading)?.lines[0];
    const scene: Scene = {
      ...{ ...block, title: name, heading: name?.bare ?? "", earlierRoll },
      intro: above.flatMap((other) => (other === caption ? [] : joined(other.lines).text.slice(-500))).join("\n"),
      keys: Object.assign({}, fileKeys, ...keyBlocks.map(({ keys }) => keys), block.keys),
      // "1 ogre" over "2 wolves" is no list of Markdown's, so it is read as plain text is.
      isRolled: block.isRolled || (block.bulleted === false && alone.has(block) && areCounts(block.lines)),
      isAlone: heading && alone.has(block),
      isAll: isOfLists || main.every((other) => parts.includes(other)),
    };
    const width = (block.rows ?? []).reduce((most, row) => Math.max(most, row.findLastIndex((c) => c.text) + 1), 0);
    if (width > LIMITS.gridColumns) refusePast(block.place, "sheet", "1,000 columns");
    if (width * (block.rows?.length ?? 0) > LIMITS.cells) refusePast(block.place, "sheet", "250,000 cells");
    if ((scene.rows &&= squared(scene.rows))?.length === 0) return false;
    const ofGrid = scene.rows ? readingsOfGrid(scene.rows, scene) : [];
    const tables = pick([prose(scene), ...ofGrid, ...readingsOfLines(scene)], scene, problems);
    if (block.id && scene.rows) onDemand!.push(draftsOnDemand(tables[0], scene));
    if (tables.length || scene.keys.prose) for (const other of keyBlocks.splice(0)) taken.set(other, []);
    if (!tables.length) return false;
    const drafts = draftsOf(tables, scene, problems);
    if (block.id && drafts[0]) drafts[0].aliases = [block.id, ...(drafts[0].aliases ?? [])];
    const buttons = above.filter((other) => !isContent(other) && other.markdown.includes(`^${block.id}`));
    for (const other of [...parts, ...buttons, caption ?? block]) taken.set(other, []);
    taken.set(parts[0]!, drafts);
    const own = drafts.filter(({ node }) => childOf(node, "title")?.place === heading?.lines[0]!.place);
    untitled.push(...own);
    // A heading with prose of its own stays above that prose.
    if (heading && own[0] && own[0] === drafts[0] && before.every((other) => taken.has(other) || !isContent(other)))
      taken.set(heading, []);
    return true;
  }

  blocks.forEach((block, index) => {
    if (block.kind === "keys") keyBlocks.push(block);
    if (block.kind === "keys" || taken.has(block)) return;
    const spread = spreadOut(blocks, index);
    const isUnder = !block.level || (before[0]?.level ?? 0) < block.level;
    if (!(spread && isUnder && read(...spread)) && !block.level) read(block, [block]);
    else if (!taken.has(block)) {
      tellApart(untitled);
      earlierRoll = lastRollIn(before.map((b) => (b.kind === "paragraph" ? b.markdown : "")).join("\n")) ?? earlierRoll;
      [before, untitled, keyBlocks] = [[], [], before.some(isContent) && blocks[index - 1]!.lines[0] ? [] : keyBlocks];
    }
    if (!block.level || !taken.has(block)) before.push(block);
  });
  tellApart(untitled);
  const tops = blocks.filter(({ level, secret }) => level === 1 && !secret);
  const isFirst = !tops[1] && tops[0] === blocks.find(({ level }) => level);
  const top = tops.find(({ lines }) => (file.title ? lines[0]!.bare === file.title : isFirst));
  if (top && !taken.has(top)) taken.set(top, []);
  const [title, parts] = [file.title ?? top?.lines[0]!.bare, partsOf(blocks, taken, problems)];
  return { title, secret: file.secret || undefined, parts, onDemand, wanted: file.wanted, problems };
}

/** Rolls that each have a heading, or start a paragraph, with what follows each as the rest of its entry. */
function spreadOut(blocks: readonly SourceBlock[], start: number): [SourceBlock, parts: SourceBlock[]] | undefined {
  const first = blocks[start]!;
  const isAlike = ({ level, kind, lines, bulleted }: SourceBlock): unknown =>
    level === first.level && (kind === "list" ? !lines[1] && !bulleted : level || kind === "paragraph");
  const rollOf = (block: SourceBlock): Cell[] | undefined => (isAlike(block) ? parted(block.lines[0]!) : undefined);
  let last = rollOf(first)?.[0]!.span;
  if (!last || (last.low > 2 && last.low !== 11)) return undefined;
  const entries: SourceBlock[][] = [];
  for (let at = start; at < blocks.length; at++) {
    const [block, span] = [blocks[at]!, rollOf(blocks[at]!)?.[0]!.span];
    if (span && (at === start || follows(last, span))) [last] = [span, entries.push([])];
    else if (span || (block.level ?? 9) <= (first.level ?? 6) || (!first.level && entries.at(-1)![8])) break;
    if (block.rows || block.kind === "keys" || block.secret !== first.secret) return undefined;
    entries.at(-1)!.push(block);
  }
  if (!entries[1]) return undefined;
  // Nothing shows where the last entry's paragraphs end, but for the length of the one before.
  if (!first.level) entries.at(-1)!.splice(entries.at(-2)!.length);
  const body = entries.map((entry) => {
    const [[range, name], rest] = [rollOf(entry[0]!) as [Cell, Cell], entry.flatMap(({ lines }) => lines).slice(1)];
    const colon = rest[0] && first.level && /[\p{L})]$/u.test(name.bare) ? ":" : "";
    return [range, joined([{ ...name, text: name.text + colon }, ...rest])];
  });
  return [{ ...first, kind: "paragraph", run: { body, rolls: [0] } }, entries.flat()];
}

/** Tables that share a heading take the header of their entries into their titles: "Dungeon Events: Signs". */
function tellApart(drafts: readonly Draft[]): void {
  const headings = drafts.map(({ node }) => textAt(node, "heading"));
  if (!drafts[1] || new Set(headings).size < drafts.length) return;
  const shared = textAt(drafts[0]!.node, "title");
  if (shared) drafts[0]!.aliases = [...(drafts[0]!.aliases ?? []), shared];
  drafts.forEach(({ node }, index) => {
    const words = [shared, headings[index]].filter(Boolean).join(": ");
    const named = mapNode({ title: words ? textNode(words, node.place) : undefined }, node.place);
    node.pairs = [...named.pairs, ...node.pairs.filter(([key]) => key.value !== "title")];
  });
}

/** The tables and the prose, in order. Every cell and line must by now be part of one or the other. */
function partsOf(blocks: SourceBlock[], taken: Map<SourceBlock, Draft[]>, problems: Problem[]): Reading["parts"] {
  const parts: Reading["parts"] = [];
  for (const block of blocks) {
    const { markdown, place, secret, lead = "\n\n", kind } = block;
    const [drafts, last] = [taken.get(block), parts.at(-1)];
    if (drafts) for (const draft of drafts) parts.push(draft);
    else if (!markdown || (kind === "keys" && block.keys?.secret)) continue;
    else if (last && "markdown" in last && !last.secret === !secret) last.markdown += lead + markdown;
    else parts.push({ markdown, place, ...(secret && { secret }) });
    const cells = filled([...block.lines, ...(block.rows ?? []).flat(), ...(block.title ? [block.title] : [])]);
    if (drafts ? !drafts.length : kind !== "keys" || /^(?:level|note|title|number)/.test(markdown)) account(cells);
    const [cell, ...others] = cells.filter(({ isUsed }) => !isUsed);
    const which = `${quoted(cell?.bare ?? "")}${others[0] ? ` and ${amount(others.length, "more cell")} are` : " is"}`;
    const fix = "Move it into a table, or to just above one.";
    if (cell) problems.push(warning(cell.place, "unused", `${which} not part of any table.`, fix));
  }
  return parts;
}
