// The stock is what comes with Tallybook: `layouts/`, and under `lib/` the fonts, the pages' scripts and the labels.
import { type Files, isUnread } from "./files.ts";

export function stockBytes(stock: Files, file: string): Uint8Array | undefined {
  const found = stock.read(file);
  return isUnread(found) ? undefined : found;
}

export function stockText(stock: Files, file: string): string | undefined {
  const bytes = stockBytes(stock, file);
  return bytes && new TextDecoder().decode(bytes);
}

export function stockNames(stock: Files, folder: string): string[] {
  const found = stock.list(folder);
  return isUnread(found) ? [] : found.entries.map(({ name }) => name).sort();
}

/** The script that `scripts/browser/NAME.entry.ts` compiles to. */
export function browserScript(stock: Files, name: string): string {
  return stockText(stock, `lib/browser/${name}.js`)!;
}

/** Every label that Tallybook prints. */
export function stockLabels(stock: Files): string[] {
  return JSON.parse(stockText(stock, "lib/labels.json")!) as string[];
}
