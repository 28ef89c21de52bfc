// A soft hyphen goes into a PDF's text even where it doesn't show, and then the word can't be found there.
const SOFT = /\u00AD/g;

/** Each text on the pages that has soft hyphens, with a real one where a line breaks and none elsewhere. */
function hardened(): [node: Text, words: string][] {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const found: [Text, string][] = [];
  for (let node: Text; (node = walker.nextNode() as Text);) {
    if (!node.data.includes("\u00AD")) continue;
    const shown = (_: string, at: number): string => {
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return [...range.getClientRects()].some(({ width, height }) => Math.min(width, height) > 0.1) ? "-" : "";
    };
    found.push([node, node.data.replace(SOFT, shown)]);
  }
  return found;
}

/** Takes the soft hyphens out of the pages for as long as they are being printed. */
export function keepPrintedWordsWhole(): void {
  let swapped: [Text, string][] = [];
  const swap = (): void => {
    for (const pair of swapped) [pair[0].data, pair[1]] = [pair[1], pair[0].data];
  };
  addEventListener("beforeprint", () => {
    if (swapped.length) return;
    swapped = hardened();
    swap();
  });
  addEventListener("afterprint", () => {
    swap();
    swapped = [];
  });
}
