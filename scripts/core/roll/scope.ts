import type { Values } from "../procedures/inputs.ts";
import type { Carried } from "../procedures/rule.ts";
import type { Whole } from "../tables/played.ts";
import type { Link } from "../text/pieces.ts";

/** The `with` that is in force, and how many others it has overridden. */
export interface Companions {
  links: Link[];
  depth: number;
}

/** What passes down from one part of a roll to the parts inside it. */
export interface Passed extends Carried {
  /** The inputs that the roll was asked with. */
  asked?: Values;
  companions?: Companions;
  /** It was reached through treasure or `with`, so nothing in it is a creature. */
  isAside?: boolean;
  isInEncounter?: boolean;
  /** The entry that linked here has a count or a CR, so even a bare name is a creature. */
  vouched?: { cr?: string };
}

/** Where in the roll we are. */
export interface Scope extends Passed {
  source: string;
  depth: number;
  key: string;
  /** How many keys have been handed out here. */
  used: number;
  /** Goes before the words of a check's steps. */
  prefix?: string;
}

export function topScope(source: string): Scope {
  return { source, depth: 0, key: "", used: 0 };
}

export function inside(scope: Scope, source: string, deeper: number, passed?: Passed): Scope {
  // Every key is named, since copying by spread takes a tenth of a roll's time.
  const { times, baseLevel, hoards, habits, asked, companions, isAside, isInEncounter, vouched } = scope;
  const [key, depth] = [`${scope.key}${scope.used++}:${source}/`, scope.depth + deeper];
  const inner: Whole<Scope> = {
    source,
    depth,
    key,
    used: 0,
    prefix: undefined,
    column: undefined,
    times,
    baseLevel,
    hoards,
    habits,
    asked,
    companions,
    isAside,
    isInEncounter,
    vouched,
  };
  Object.assign(inner, passed).column ??= scope.column;
  return inner;
}

/** The innermost `with` wins. */
export function accompany(scope: Scope, links: Link[] | undefined): void {
  if (links) scope.companions = { links, depth: (scope.companions?.depth ?? 0) + 1 };
}

export const UNVOUCHED: Passed = { vouched: undefined };

export const ASIDE: Passed = {
  isAside: true,
  isInEncounter: true,
  times: undefined,
  hoards: undefined,
  habits: undefined,
  vouched: undefined,
};
