import type { Measured } from "./measure.ts";
import { create } from "./pieces.ts";

/** What stands around a page's body. */
export interface Furniture {
  number: number;
  head?: [inner: string, outer: string];
  /** A thumb tab: its words, and how far down the edge it is, from 0 to 1. */
  tab?: [title: string, along: number];
  hasFolio: boolean;
}

export function runningHead(number: number, title: string, blocks: readonly Measured[]): Furniture["head"] {
  const tables = tablesAmong(blocks);
  return [number % 2 && tables ? title : document.title, tables || title];
}

export function tabOf(title: string, index: number, count: number): Furniture["tab"] {
  const steps = Math.min(Math.max(count, 6), 12);
  return [title, (index % steps) / (steps - 1)];
}

/** "Tables 38–39B". */
function tablesAmong(blocks: readonly Measured[]): string {
  const numbers = [...new Set(blocks.map(({ element }) => element.dataset.number ?? "").filter(Boolean))];
  numbers.sort((a, b) => parseInt(a) - parseInt(b) || a.length - b.length || Number(a > b) - 0.5);
  const { oneTable, tables } = document.documentElement.dataset;
  if (numbers.length < 2) return numbers.length ? oneTable!.replace("{number}", numbers[0]!) : "";
  const isRun = numbers.every((number, index) => !index || parseInt(number) - parseInt(numbers[index - 1]!) <= 1);
  return tables!.replace(
    "{numbers}",
    isRun || numbers.length > 6 ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join(", "),
  );
}

export function furnished(body: HTMLElement, { number, head, tab, hasFolio }: Furniture): HTMLElement {
  const around: HTMLElement[] = [];
  if (head) around.push(create("p", "running-head", ...head.map((words) => create("span", "", words))));
  if (hasFolio) around.push(create("p", "folio", String(number)));
  if (tab) {
    around.push(create("p", "tab", create("span", "", tab[0])));
    around.at(-1)!.style.setProperty("--along", String(tab[1]));
  }
  for (const each of around) each.ariaHidden = "true";
  return create("div", `page ${number % 2 ? "right" : "left"}`, body, ...around);
}
