import { type Box, overlaps } from "./plane.ts";

const CELL = 100;

/** Things that take up room on the map, found by where they are. */
export class PlaneIndex<Thing extends { box: Box }> {
  private readonly cells = new Map<number, Thing[]>();

  /** Tries each cell that a box touches, until one passes. */
  private someCell(box: Box, test: (key: number) => unknown): boolean {
    for (let x = Math.floor(box[0] / CELL); x <= box[2] / CELL; x++)
      for (let y = Math.floor(box[1] / CELL); y <= box[3] / CELL; y++) if (test(x * 1000 + y)) return true;
    return false;
  }

  add(thing: Thing): void {
    this.someCell(thing.box, (key) => void (this.cells.get(key) ?? this.cells.set(key, []).get(key)!).push(thing));
  }

  under(box: Box): Thing[] {
    const found = new Set<Thing>();
    this.someCell(box, (key) => this.cells.get(key)?.forEach((thing) => overlaps(thing.box, box) && found.add(thing)));
    return [...found];
  }

  isFree(box: Box): boolean {
    return !this.someCell(box, (key) => this.cells.get(key)?.some((thing) => overlaps(thing.box, box)));
  }
}
