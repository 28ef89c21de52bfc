import { Parser } from "htmlparser2";
import { LIMITS } from "../problems/limits.ts";
import type { Place } from "../problems/problem.ts";
import { refusePast } from "./unreadable.ts";

type Attributes = Record<string, string | undefined>;
export interface Tag {
  /** Without a namespace. */
  name: string;
  attributes: Attributes;
  /** The offset just after its opening. */
  start: number;
  children: (Tag | string)[];
  parent?: Tag;
}

/** HTML or XML as a tree. No table or workbook is 200 deep, and the parser slows down with depth. */
export function treeOf(markup: string, place: Place, xmlMode: boolean = false): Tag {
  const open: Tag[] = [{ name: "", attributes: {}, start: 0, children: [] }];
  let count = 0;
  const onopentag = (name: string, attributes: Attributes): void => {
    if (open[LIMITS.tagDepth] || ++count > LIMITS.tags)
      refusePast(place, "file", "2,000,000 tags, or 200 within each other");
    const [parent, start] = [open.at(-1)!, parser.endIndex + 1];
    open.push({ name: name.slice(name.indexOf(":") + 1), attributes, start, children: [], parent });
    parent.children.push(open.at(-1)!);
  };
  const ontext = (text: string, { children }: Tag = open.at(-1)!): unknown =>
    children.push(typeof children.at(-1) === "string" ? children.pop() + text : text);
  const parser: Parser = new Parser({ onopentag, ontext, onclosetag: () => open.pop() }, { xmlMode });
  parser.end(markup);
  return open[0]!;
}

export const attributesIn = (tag: Tag, names: RegExp): Attributes[] => tagsIn(tag, names).map((t) => t.attributes);

/** The outermost tags within one that have such a name. */
export function tagsIn({ children }: Tag, names: RegExp, found: Tag[] = []): Tag[] {
  for (const child of children)
    if (typeof child !== "string") void (names.test(child.name) ? found.push(child) : tagsIn(child, names, found));
  return found;
}
