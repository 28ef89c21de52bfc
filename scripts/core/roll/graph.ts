import { add, complement, divide, type Fraction, multiply, ZERO } from "../dice/fraction.ts";
import { Refusal } from "../problems/refusal.ts";
import { type Call, run } from "./recursion.ts";

/** How many times, on average, each thing comes up. */
export type Expected<Key> = Map<Key, Fraction>;

export function addTo<Key>(expected: Expected<Key>, key: Key, amount: Fraction): void {
  const known = expected.get(key);
  expected.set(key, known ? add(known, amount) : amount);
}

/** The sets of nodes that lead to one another, each set after all that it leads to (Tarjan's algorithm). */
export function knotsOf<Node>(starts: Iterable<Node>, leadsTo: (node: Node) => Iterable<Node>): Node[][] {
  const knots: Node[][] = [];
  const order = new Map<Node, number>();
  const open: Node[] = [];
  function* visit(node: Node): Call<number> {
    const [own, position] = [order.size, open.length];
    let earliest = own;
    order.set(node, own);
    open.push(node);
    for (const next of leadsTo(node)) earliest = Math.min(earliest, order.get(next) ?? (yield visit(next)));
    if (earliest < own) return earliest;
    knots.push(open.splice(position));
    for (const closed of knots.at(-1)!) order.set(closed, Infinity);
    return Infinity;
  }
  for (const node of starts) if (!order.has(node)) run(visit(node));
  return knots;
}

/** Exact fractions grow with every table in a loop. This much arithmetic, in squared digits, takes about a second. */
const MOST_ARITHMETIC = 1.5e9;

/**
 * The expected visits to each node of a knot, given the arrivals from outside it: solves v = arrivals + v·M by
 * elimination. Nothing if the visits are endless, which shows as a node that leads back to itself once or more on average.
 */
export function visitsIn<Node>(
  knot: readonly Node[],
  linksOf: (node: Node) => Expected<Node>,
  arrivals: Expected<Node>,
): Expected<Node> | undefined {
  // v[node] = constant + Σ v[source] × sources[source]
  const equations = new Map(
    knot.map((node) => [
      node,
      { constant: arrivals.get(node) ?? ZERO, sources: new Map() as Expected<Node>, users: new Set<Node>() },
    ]),
  );
  const depend = (node: Node, source: Node, weight: Fraction): void => {
    addTo(equations.get(node)!.sources, source, weight);
    equations.get(source)!.users.add(node);
  };
  for (const source of knot)
    for (const [node, weight] of linksOf(source)) if (equations.has(node)) depend(node, source, weight);
  let arithmetic = 0;
  const times = (a: Fraction, b: Fraction): Fraction => {
    arithmetic += (60 + (a.bottom * b.bottom).toString(16).length) ** 2;
    if (arithmetic < MOST_ARITHMETIC) return multiply(a, b);
    throw new Refusal(
      `A loop through ${knot.length} tables is past the limit for exact odds.`,
      "Link fewer tables back to one another.",
      1,
    );
  };

  // Taking the least tangled first keeps the equations short.
  const order = knot.toSorted((a, b) => equations.get(a)!.users.size - equations.get(b)!.users.size);
  const solved = new Set<Node>();
  for (const node of order) {
    const own = equations.get(node)!;
    const escape = complement(own.sources.get(node) ?? ZERO);
    if (escape.top <= 0n) return undefined;
    own.sources.delete(node);
    own.constant = divide(own.constant, escape);
    for (const [source, weight] of own.sources) own.sources.set(source, divide(weight, escape));
    solved.add(node);
    for (const user of own.users) {
      if (solved.has(user)) continue;
      const other = equations.get(user)!;
      const share = other.sources.get(node)!;
      other.sources.delete(node);
      other.constant = add(other.constant, times(share, own.constant));
      for (const [source, weight] of own.sources) depend(user, source, times(share, weight));
    }
  }
  const visits: Expected<Node> = new Map();
  for (const node of order.reverse()) {
    const { constant, sources } = equations.get(node)!;
    visits.set(
      node,
      [...sources].reduce((sum, [source, weight]) => add(sum, times(weight, visits.get(source)!)), constant),
    );
  }
  return visits;
}
