import type { Link } from "../text/pieces.ts";
import type { Drawn } from "./particulars.ts";
import type { Met, Recorder } from "./recorder.ts";
import type { Call } from "./recursion.ts";
import type { Companions, Passed, Scope } from "./scope.ts";

/** How a link is to be followed. */
export interface Following {
  passed?: Passed;
  /** The rows that earlier rolls of the same link gave, which must not come again. */
  given?: Set<string>;
  /** It stands among other words, so a list that it gives goes in brackets. */
  isAmongWords?: boolean;
}

/** One roll under way, as its parts see it. Each generator gives the words of its result. */
export interface Rolling extends Recorder {
  readonly drawn: Drawn;
  readonly met: (Met & { companions?: Companions })[];
  /** Counts work that takes no die towards the limit of steps. */
  work(): void;
  link(link: Link, from: Scope, how?: Following): Call<string>;
}
