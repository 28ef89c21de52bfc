let spare: Range | undefined;

/** The browser keeps every range up to date until it is collected, so all that are needed for a moment are this one. */
export const spareRange = (): Range => (spare ??= document.createRange());

/** The boxes of a node's words: one or more for each line. */
export function boxesIn(node: Node): DOMRect[] {
  const range = spareRange();
  range.selectNodeContents(node);
  return [...range.getClientRects()];
}
