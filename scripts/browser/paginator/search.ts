/** The cheapest way through a run of blocks, column by column: a shortest path, like TeX's through a paragraph. */
import { type Atom, balance, UGLY } from "./breaks.ts";
import { type BlockBox, isWhole, justify, type Packing, SLIVER, Stack } from "./column.ts";

/** How far the text has got: every atom before `next` is placed, and so are the `passed` atoms that follow it. */
export interface Progress {
  next: number;
  passed: number;
}

/** A place where a column may start, and the cheapest known way to it. */
export interface ColumnStart extends Progress {
  column: number;
  /** How much of the page is taken by the bands above, and the height of their footnotes. */
  top: number;
  notes: number;
  pages: number;
  cost: number;
  before?: ColumnStart;
  /** Where each column ends, of those that were set since `before`. */
  ends: Progress[];
  /** The chapter goes on overleaf. */
  runsOn: boolean;
}

const COSTS = { page: 0.25, hole: 7, squeezed: 0.03, lastPage: 0.3, floated: 0.03, carried: 1, early: 2, blankPage: 8 };
/** A chapter may start on a page of which no more than this is taken. */
const OPENS_ABOVE = 0.5;
/** How many of a column's last breaks are tried: inside tables too, and then only between blocks. */
const TRIES = { any: 6, all: 14 };
/** Of the ways that leave much the same room on a page, only the cheapest is followed. */
const DEPTHS = 12;

const isText = ({ owner, keep }: BlockBox): boolean => !owner && !keep;
const doneAt = ({ next, passed }: Progress): number => next + passed;

/** The last stop of the cheapest way. `firstPage` is the number of the page that the atoms start on. */
export function cheapestWay(atoms: readonly Atom[], packing: Packing, firstPage: number): ColumnStart {
  const { height, columns, squeeze } = packing;
  const sides = atoms.some(({ block }) => block.isLeft) ? 2 : 1;
  const stops: Map<number, ColumnStart>[] = [];

  function reach(stop: ColumnStart): void {
    const known = (stops[doneAt(stop)] ??= new Map<number, ColumnStart>());
    const depth = Math.ceil((stop.top / height) * DEPTHS);
    const key = ((stop.passed * columns + stop.column) * (DEPTHS + 2) + depth) * sides + (stop.pages % sides);
    if (stop.cost < (known.get(key)?.cost ?? Infinity) - 1e-9) known.set(key, stop);
  }

  function goOn(
    before: ColumnStart,
    ends: Progress[],
    cost: number,
    column: number,
    top: number,
    notes: number = 0,
  ): void {
    const { next, passed } = ends.at(-1)!;
    reach({
      next,
      passed,
      column,
      top,
      notes,
      pages: before.pages,
      cost: before.cost + cost,
      before,
      ends,
      runsOn: true,
    });
  }

  function turnPage(before: ColumnStart, ends: Progress[], cost: number, runsOn: boolean, count: number = 1): void {
    const { next, passed } = ends.at(-1)!;
    const total = before.cost + cost + COSTS.page;
    reach({
      next,
      passed,
      column: 0,
      top: 0,
      notes: 0,
      pages: before.pages + count,
      cost: total,
      before,
      ends,
      runsOn,
    });
  }

  /** Space costs a little where it is shared among rows and gaps, and far more where it is left as a hole. */
  function costOf(stack: Stack, room: number): number {
    const spare = room - stack.least(0);
    if (spare < 0) return COSTS.squeezed * Math.min(1, spare ** 2 / (stack.rows * squeeze || 1) ** 2);
    const { hole } = justify(stack, room - stack.notes, packing);
    return (spare / height) ** 2 + COSTS.hole * (hole / height) ** 2;
  }

  /**
   * Sets all that is left of a band in even columns, if it fits. The next band may then go below it. What may go ahead
   * of a page of picture is part of the band before it.
   */
  function finishBand(stop: ColumnStart, top: number, count: number): boolean {
    const room = height - top;
    const [run, ends]: [Atom[], Progress[]] = [[], []];
    const total = new Stack();
    const take = (atom: Atom): boolean => (run.push(atom), total.add(atom).least(squeeze) <= (count + 0.2) * room);
    let at = stop.next;
    for (; at < atoms.length; at += at === stop.next ? 1 + stop.passed : 1) {
      if (run.length && startsBand(atoms[at]!, run[0]!)) break;
      if (!take(atoms[at]!)) return false;
    }
    const [following, own] = [atoms[at], run.length];
    const isPicture = following?.block.full && following.block.floats && !following.block.starts && !run[0]!.wide;
    for (let after = at + 1; isPicture && atoms[after] && mayPass(atoms[after]!, following.block); after++)
      if (!take(atoms[after]!)) return false;
    const counts = balance(run, { ...packing, columns: count, height: room }, stop.notes);
    if (!counts?.[0]) return false;
    let taken = 0;
    const stacks = counts.map((each, index) => {
      const passed = Math.max(0, taken + each - own);
      ends.push({ next: stop.next + stop.passed + taken + each - passed, passed });
      return Stack.of(run.slice(taken, (taken += each)), index ? 0 : stop.notes);
    });
    const deepest = Math.max(...stacks.map((stack) => stack.least(0)));
    const squeezed = stacks.reduce((sum, stack) => sum + (stack.least(0) > room ? costOf(stack, room) : 0), 0);
    const isOver =
      !following || (isPicture && !run.at(-1)!.block.keep) || following.block.opens || following.block.starts;
    if (isOver) turnPage(stop, ends, squeezed + COSTS.lastPage * (Math.max(0, room - deepest) / height) ** 2, false);
    else {
      const cost = stacks.reduce((sum, stack) => sum + (costOf(stack, room) * columns) / count, following.cost);
      turnPage(stop, ends, cost, true);
    }
    const depth = top + Math.max(...stacks.map((stack) => stack.height));
    const notes = stacks.reduce((sum, stack) => sum + stack.notes, 0);
    const mayFollow = following && following.starts !== "page" && !following.block.full;
    if (mayFollow && depth < height * (following.block.opens ? OPENS_ABOVE : 1)) goOn(stop, ends, 0, 0, depth, notes);
    return true;
  }

  /** Each place where a column could end, with what it would then hold. */
  function endsOfColumn(stop: ColumnStart, room: number): (Progress & { stack: Stack })[] {
    const found: (Progress & { stack: Stack })[] = [];
    const isWide = !stop.column && atoms[stop.next]!.wide;
    let { next, passed } = stop;
    let stack = new Stack(stop.notes);
    const take = (atom: Atom): boolean => {
      const more = stack.copy().add(atom);
      // What no column could hold overflows one, and the last check names it.
      const isStuck = !stack.last && !stop.top && !stop.column;
      return (more.least(squeeze) <= room + SLIVER || isStuck) && Boolean((stack = more));
    };
    for (let atom = atoms[next]; atom; atom = atoms[next]) {
      const isFirst = !stack.last && (!stop.column || atom.starts === "column");
      if ((!isFirst && (atom.starts || atom.block.full || atom.wide !== isWide)) || !take(atom)) break;
      [next, passed] = [next + 1 + passed, 0];
      found.push({ next, passed, stack });
    }
    const waiting = atoms[next];
    if (isWide || !waiting?.block.floats || !isWhole(waiting) || waiting.block.starts || waiting.cost >= UGLY)
      return found;
    for (let at = next + passed + 1; atoms[at] && mayPass(atoms[at]!, waiting.block) && take(atoms[at]!); at++) {
      const after = atoms[at + 1];
      if (!after || (!after.from && after.cost < UGLY)) found.push({ next, passed: at - next, stack });
    }
    return found;
  }

  /** Fills one column of a band that reaches the foot of the page. Doing so at all costs `toll`. */
  function fillColumn(stop: ColumnStart, top: number, count: number, toll: number = 0): void {
    const room = height - top;
    let [tries, cheapest] = [0, Infinity];
    for (const end of endsOfColumn(stop, room).reverse()) {
      const following = atoms[end.next];
      if (tries >= TRIES.all) break;
      // Text runs on until its column is full, or stops a line or two sooner to keep a word whole.
      const isEarly = following && isText(following.block) && following.cost >= cheapest;
      if (isEarly && following.from) continue;
      if (end.stack.least(0) <= room + SLIVER) cheapest = Math.min(cheapest, following?.cost ?? 0);
      if (tries >= TRIES.any && (following?.from || (following?.cost ?? 0) >= UGLY)) continue;
      if ((following?.cost ?? 0) < UGLY) tries++;
      const own = following?.starts === "column" ? 0 : (costOf(end.stack, room) * columns) / count;
      const cost = toll + own + (isEarly ? COSTS.early : 0) + (end.passed ? COSTS.floated : (following?.cost ?? 0));
      const left = count - 1 - stop.column;
      if (left && following) goOn(stop, [end], cost, stop.column + 1, top);
      // After a break of the author's, the text goes on in the very next column.
      const skips = left && following?.starts === "column" ? UGLY : 0;
      turnPage(stop, [end], cost + skips + left * costOf(new Stack(), room), true);
    }
  }

  function leave(stop: ColumnStart): void {
    const { block, wide } = atoms[stop.next]!;
    if (stop.column) return fillColumn(stop, stop.top, columns);
    if (block.full) {
      const blanks = block.isLeft ? (firstPage + stop.pages) % 2 : 0;
      const end = { next: doneAt(stop) + 1, passed: 0 };
      return turnPage(stop, [end], blanks * COSTS.blankPage, false, 1 + blanks);
    }
    const [top, count] = [stop.top && stop.top + block.gap, wide ? 1 : columns];
    // The tail of a band that could end on this page would look lost at the top of the next.
    fillColumn(stop, top, count, finishBand(stop, top, count) ? COSTS.carried : 0);
  }

  reach({ next: 0, passed: 0, column: 0, top: 0, notes: 0, pages: 0, cost: 0, ends: [], runsOn: false });
  for (let done = 0; done < atoms.length; done++) {
    for (const stop of stops[done]?.values() ?? []) leave(stop);
    delete stops[done];
  }
  return [...stops[atoms.length]!.values()].reduce((best, stop) => (stop.cost < best.cost ? stop : best));
}

/** Only paragraphs go ahead of a table. A page of picture has no place in the text, so anything in its chapter may. */
function mayPass({ passes, block, wide }: Atom, waiting: BlockBox): boolean {
  return waiting.full ? !waiting.opens && !(block.starts || block.opens || block.closes || block.full || wide) : passes;
}

/** After a block that has floated, its width and that of what follows may differ though no atom says so. */
function startsBand(atom: Atom, first: Atom): boolean {
  return atom.starts === "page" || atom.starts === "band" || atom.wide !== first.wide;
}
