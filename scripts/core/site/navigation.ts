import type { Book } from "../book/book.ts";
import type { Chapter } from "../book/order.ts";
import { definitionPath } from "./addresses.ts";
import { hooksOf } from "../procedures/hooks.ts";
import type { Definition } from "../procedures/kinds.ts";
import { escapeHtml, type Html } from "../text/html.ts";

/** A link to a page of the site. `path` is from the site's root. */
export interface PageLink {
  title: string;
  path: string;
  number?: string;
  /** A few words to tell it from its neighbours. */
  detail?: string;
}

/** Part of a long list, and whether more lies before it and after it. */
export interface ListWindow<Item> {
  items: Item[];
  hasEarlier: boolean;
  hasLater: boolean;
}

/** The most links of one list in a page's navigation, so that a page does not grow with the book. */
const MOST_LINKS = 24;

export function chapterPath({ slug }: Pick<Chapter, "slug">): string {
  return `chapters/${slug}/index.html`;
}

export function chapterLink(chapter: Chapter): PageLink {
  return { title: chapter.title, path: chapterPath(chapter) };
}

export function definitionLink(definition: Definition, { numbers }: Book): PageLink {
  const { id, title, level } = definition;
  const detail = level ?? hooksOf(definition).aside(definition);
  return { title, path: definitionPath(id), number: numbers.get(id), detail };
}

export function stretchAround<Item>(all: readonly Item[], index: number): ListWindow<Item> {
  const start = Math.max(0, Math.min(index - MOST_LINKS / 2, all.length - MOST_LINKS));
  return {
    items: all.slice(start, start + MOST_LINKS),
    hasEarlier: start > 0,
    hasLater: start + MOST_LINKS < all.length,
  };
}

/** How templates write links from the page at `here`. A book has thousands, which a template's own loops write slowly. */
export function linksFrom(here: string, root: string): object {
  const linkHtml = ({ title, path, number, detail }: PageLink, marksHere = true, hasDetail = false): Html => {
    const current = marksHere && path === here ? ' aria-current="page"' : "";
    const before = number ? `<b>${number}</b> ` : "";
    const after = hasDetail && detail ? ` <small>${escapeHtml(detail)}</small>` : "";
    return `<a href="${escapeHtml(root + path)}"${current}>${before}${escapeHtml(title)}${after}</a>`;
  };
  const itemsHtml = (links: readonly PageLink[], hasDetail = false): Html =>
    links.map((link) => `<li>${linkHtml(link, true, hasDetail)}</li>`).join("\n");
  return { linkHtml, itemsHtml };
}
