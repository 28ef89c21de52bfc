import { escapeHtml, type Html } from "../../../text/html.ts";
import { type Box, boxAround, overlaps, type Point, shown } from "./plane.ts";
import { PlaneIndex } from "./plane-index.ts";

/** The widths of Alegreya Bold, in hundredths of an em. A label is held to its reckoned width in any face. */
const WIDTHS = {
  16: " ",
  23: "'’,jl",
  29: ".i",
  35: "-1IJft",
  39: "rs",
  45: "345679cevyz",
  50: "028abgkoqx",
  55: "FLSTdhnpu",
  60: "CEPVYZ",
  65: "ABGKRU",
  72: "DOQXHNw",
  87: "MmW",
};
const WIDTH_OF = new Map(
  Object.entries(WIDTHS).flatMap(([width, letters]) => [...letters].map((letter) => [letter, Number(width) / 100])),
);
const ITALIC_NARROWING = 0.89;
/** In ems. The tall letters of the italic, with their halo, rise above its line. */
const ITALIC_HEADROOM = 0.14;
const LONGEST_LABEL = 60;

export function emsOf(text: string): number {
  const letters = [...text.normalize("NFD").replace(/\p{M}/gu, "")];
  return letters.reduce((sum, letter) => sum + (WIDTH_OF.get(letter) ?? (letter >= "\u2e80" ? 1 : 0.55)), 0);
}

/** The name on one line, and on two if it has words to part. */
function settingsOf(name: string): string[][] {
  const words = (name.length > LONGEST_LABEL ? `${name.slice(0, LONGEST_LABEL - 1)}…` : name).split(/\s+/);
  const pairs = words
    .slice(1)
    .map((_, index) => [words.slice(0, index + 1).join(" "), words.slice(index + 1).join(" ")]);
  const widest = (lines: string[]): number => Math.max(...lines.map(emsOf));
  return [[words.join(" ")], ...pairs.sort((a, b) => widest(a) - widest(b)).slice(0, 1)];
}

/** Something in a hex, such as its number, that can give way to a label as long as it has one place left. */
export interface Movable {
  /** The hex's own. */
  box: Box;
  /** Where it is now. */
  place: Box;
  /** Where it might go instead, the best first. */
  others(): Box[];
}

export interface LabelRequest {
  name: string;
  /** Its classes. */
  style: string;
  isItalic?: boolean;
  /** The best first. */
  sizes: number[];
  /** Where the middle of a label of this size might go, and how much worse each place is than the best. */
  places(width: number, height: number): [middle: Point, cost: number][];
}

/** Places labels one at a time, each where it hides least, and never over another. */
export class Lettering {
  /** Labels and the marks of places. */
  readonly taken = new PlaneIndex<{ box: Box }>();
  readonly ways = new PlaneIndex<{ box: Box }>();
  readonly movables = new PlaneIndex<Movable>();
  private readonly frame: Box;

  /** A halo is the outline of every letter, which weighs on a PDF. Many labels lie on plates instead. */
  private readonly hasPlates: boolean;

  constructor(frame: Box, hasPlates: boolean) {
    [this.frame, this.hasPlates] = [frame, hasPlates];
  }

  take(box: Box): void {
    this.taken.add({ box });
    for (const each of this.displacedBy(box)) each.place = this.refugeFrom(box, each) ?? each.place;
  }

  private displacedBy(box: Box): Movable[] {
    return this.movables.under(box).filter(({ place }) => overlaps(place, box));
  }

  private refugeFrom(box: Box, { others }: Movable): Box | undefined {
    return others().find((place) => !overlaps(place, box) && this.taken.isFree(place));
  }

  private costOf(box: Box): number {
    const [left, top, right, bottom] = this.frame;
    if (box[0] < left || box[1] < top || box[2] > right || box[3] > bottom || !this.taken.isFree(box)) return Infinity;
    const displaced = this.displacedBy(box);
    if (displaced.some((each) => !this.refugeFrom(box, each))) return Infinity;
    return 3 * displaced.length + 0.45 * this.ways.under(box).length;
  }

  /** The label; nothing where there is no room at all, and the key must serve. */
  letter({ name, style, isItalic, sizes, places }: LabelRequest): Html {
    let best: { cost: number; box: Box; lines: string[]; size: number } | undefined;
    const widthOf = (line: string, size: number): number =>
      Math.round(emsOf(line) * size * (isItalic ? ITALIC_NARROWING : 1));
    const headroom = isItalic ? ITALIC_HEADROOM : 0;
    for (const [smaller, size] of sizes.entries()) {
      for (const lines of settingsOf(name)) {
        const width = Math.max(...lines.map((line) => widthOf(line, size))) + size / 3;
        const height = (lines.length + headroom) * size;
        for (const [middle, own] of places(width, height)) {
          const [box, least] = [boxAround(middle, width, height), own + 3 * smaller + 2 * (lines.length - 1)];
          const cost = least < (best?.cost ?? Infinity) ? least + this.costOf(box) : Infinity;
          if (cost < (best?.cost ?? Infinity)) best = { cost, box, lines, size };
        }
      }
    }
    if (!best) return "";
    const { box, lines, size } = best;
    this.take(box);
    const texts = lines.map((line, index) => {
      const [x, y] = [Math.round((box[0] + box[2]) / 2), Math.round(box[1] + size * (index + 0.76 + headroom))];
      const run = widthOf(line, size) - size / 2;
      const plate = this.hasPlates ? `<path d="M${shown([x - run / 2, y - size / 4])}h${Math.round(run)}"/>` : "";
      return `${plate}<text x="${x}" y="${y}" textLength="${widthOf(line, size)}" lengthAdjust="spacingAndGlyphs">${escapeHtml(line)}</text>`;
    });
    const [kind, stroke] = this.hasPlates ? [" plated", size] : ["", size / 4.5];
    return `<g class="lettered ${style}${kind}" font-size="${size.toFixed(1)}" stroke-width="${stroke.toFixed(1)}">${texts.join("")}</g>`;
  }
}
