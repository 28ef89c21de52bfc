import { countRows, missingCharacters } from "./verify.ts";

/** What is in a measured element, apart from its size. */
export interface Contents {
  /** No other element has it. */
  serial: number;
  /** What tells it from others to a reader, from one edit to the next. */
  name: string;
  /** The ids that it is the place of, those whose pages it gives, and those that it links to. */
  anchors: string[];
  slots: string[];
  targets: string[];
  rows: number;
  missing: string[];
}

export const ANCHORS = "[data-owner], [data-anchor]";
export const SLOTS = "[data-page]";
export const LINKS = 'a[href^="#"]';

export const anchorOf = ({ dataset }: HTMLElement): string => dataset.owner ?? dataset.anchor!;
export const targetOf = (link: Element): string => decodeURIComponent(link.getAttribute("href")!.slice(1));

const known = new WeakMap<HTMLElement, Contents>();
let count = 0;

export function contentsOf(element: HTMLElement): Contents {
  if (known.has(element)) return known.get(element)!;
  const all = (selector: string): HTMLElement[] => [...element.querySelectorAll<HTMLElement>(selector)];
  const text = element.textContent;
  const contents = {
    serial: count++,
    name: element.dataset.owner ?? text.trim().slice(0, 60),
    anchors: [...(element.matches(ANCHORS) ? [element] : []), ...all(ANCHORS)].map(anchorOf),
    slots: all(SLOTS).map(({ dataset }) => dataset.page!),
    targets: all(LINKS).map(targetOf),
    rows: countRows(element),
    missing: missingCharacters(text),
  };
  known.set(element, contents);
  return contents;
}
