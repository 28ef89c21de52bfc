import type { Place, Problem } from "../problems/problem.ts";
import type { Encounter, Table } from "../tables/table.ts";
import type { Link, Text } from "../text/pieces.ts";
import type { Say } from "../words/say.ts";
import type { Definition } from "./kinds.ts";
import type { Others } from "./rule.ts";

/** What a hook may ask of the book around its definition. */
export interface Surroundings {
  say: Say;
  wordsOf(text: Text): string;
  /** The table that a link leads to, if that prints only inside a procedure. */
  hosted(link: Link): Table | undefined;
}

/** What a kind's checks may ask of the project. */
export interface Checking extends Others {
  find(link: Link): Definition | undefined;
  /** Why a definition can't be rolled with these inputs, given as `--set` gives them; nothing if it can. */
  whyNot(link: Link, given: Record<string, string | undefined>): { fact: string; fix: string } | undefined;
}

/** What a book needs to know of a kind, beyond its rule and its view. No page loads these. */
export interface Hooks<D, P> {
  /** What rolling needs: all that a page is sent. */
  played(definition: D): P;
  /** The tables that print inside it, unless something else places them or leads to them. */
  hosts(definition: D): Link[];
  /** The id of the definition that it is numbered after, follows in print, and is secret with. */
  parent(definition: D): string | undefined;
  /** Its encounters for the index of creatures, by where they print. */
  indexed(definition: D, book: Surroundings): { anchor: string; encounters: readonly Encounter[] }[];
  /** Its mistakes that show only once every definition is compiled. */
  checks(definition: D, project: Checking): Problem[];
  /** The tables that it gives to an export. */
  exported(definition: D, book: Surroundings): Table[];
  /** The facts that `check` tells of it. */
  summary(definition: D): string[];
  /** A word beside its title in a list, where it has no `level`. */
  aside(definition: D): string | undefined;
  /** What a search looks through: one text for each row. */
  searchRows(definition: D, book: Surroundings): string[];
  /** Itself for the public edition: the very same object, if it has no secret parts. */
  withoutSecrets(definition: D): D;
  secretsIn(definition: D): { what: string; place: Place }[];
  /** Whether its page shows odds apart from its rows. */
  showsOdds(definition: D): boolean;
  /** Its parts that name a picture. Compiling checks each `icon`, and resolves it in place. */
  icons(definition: D): { icon?: string; place: Place }[];
  /** It finds silhouettes for names that give no `icon`. */
  showsSilhouettes: boolean;
  /** The loose documents that it is printed in, as well as the booklet. */
  documents: readonly string[];
  /** The chapter that gathers those which no chapter places. They are left out of the contents. */
  gatheredIn?: { slug: string; title: string };
}

/** A kind says what a page is sent, and where it differs from the usual. */
export type OwnHooks<D, P> = Pick<Hooks<D, P>, "played"> & Partial<Hooks<D, P>>;
