import { type Box, overlaps } from "./plane.ts";

const CELL = 100;

/** Things that take up room on the map, found by where they are. */
export class PlaneIndex<Thing extends { box: Box }> {
  private readonly cells = new Map<number, Thing[]>();

  private keysOf([left, top, right, bottom]: Box): number[] {
    const keys: number[] = [];
    for (let x = Math.floor(left / CELL); x <= right / CELL; x++)
      for (let y = Math.floor(top / CELL); y <= bottom / CELL; y++) keys.push(x * 1000 + y);
    return keys;
  }

  add(thing: Thing): void {
    for (const key of this.keysOf(thing.box)) (this.cells.get(key) ?? this.cells.set(key, []).get(key)!).push(thing);
  }

  under(box: Box): Thing[] {
    const found: Thing[] = [];
    for (const key of this.keysOf(box))
      for (const thing of this.cells.get(key) ?? [])
        if (overlaps(thing.box, box) && !found.includes(thing)) found.push(thing);
    return found;
  }

  isFree(box: Box): boolean {
    return !this.keysOf(box).some((key) => this.cells.get(key)?.some((thing) => overlaps(thing.box, box)));
  }
}
