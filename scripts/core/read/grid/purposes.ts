/** Words above a list that hint at what it is for. */

/** Lists under these headings are steps or contents. */
export const STEPS =
  /\b(?:steps?|overview|procedures?|process|cycle|sequence|order|phases?|turns?|rounds?|how|instructions?|contents|index|summary|set-?up|install\w*|usage|using|rules?|principles?|creat\w+|checklist|notes?|references?|sources?|credits|to-?do|getting|contributing|key|rooms|areas|c[oó]mo|pass?os|schritte|ablauf)\b/i;

/** Lists under these words are more often rolled than read. */
export const RANDOM = /\b(?:random|tables?|rumou?rs?|encounters?|events?|hooks?|loot|trinkets?|complications?)\b/i;
