import type { StatBlock } from "../bestiary/stat-block.ts";
import type { Project } from "../compile/project.ts";
import { isBestiary } from "../procedures/bestiary/rule.ts";
import type { Book } from "./book.ts";
import { usedStatBlocks } from "./creatures-used.ts";

type Placing = Project["chapters" | "sheets"][number]["blocks"][number];

/**
 * The project as a book is made from it, with only the creatures that it uses. A bestiary has no place of its own there,
 * since all creatures print together; but placing it in a secret chapter or callout makes its creatures secret.
 */
export function withCreaturesGathered(project: Project): Project & Pick<Book, "bestiaries"> {
  const { definitions, chapters, sheets } = project;
  const ids = new Set([...definitions.values()].filter(isBestiary).map(({ id }) => id));
  const gathered = (block: StatBlock): StatBlock =>
    definitions.get(block.from!)!.secret && !block.secret ? { ...block, secret: true } : block;
  const statBlocks = new Map(
    usedStatBlocks(project).map((block) => [block.key, ids.has(block.from ?? "") ? gathered(block) : block]),
  );
  const named = [...ids].map((id) => definitions.get(id)!).filter(({ secret }) => !secret);
  const bestiaries = new Map(named.map(({ id, title }) => [id, title]));
  if (!ids.size) return { ...project, statBlocks, bestiaries };
  const unplaced = <T extends { blocks: Placing[] }>(list: T): T => ({
    ...list,
    blocks: list.blocks.filter((block) => !("id" in block && ids.has(block.id))),
  });
  return {
    ...project,
    definitions: new Map([...definitions].filter(([id]) => !ids.has(id))),
    chapters: chapters.map(unplaced),
    sheets: sheets.map(unplaced),
    statBlocks,
    bestiaries,
  };
}
