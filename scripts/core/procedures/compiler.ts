import type * as z from "zod";
import { error } from "../problems/problem.ts";
import { checked } from "../schema/checked.ts";
import { type Node, type Path, placeAt } from "../schema/node.ts";
import { compileHeading, compileLink, type Compiling, type WrittenHeading } from "../tables/compiling.ts";
import type { Heading } from "../tables/table.ts";
import type { Link } from "../text/pieces.ts";
import { nameKey } from "../text/slug.ts";

/** A kind of definition, as it is written. `compile` gives nothing if too much is wrong to go on. */
export interface Compiler<D> {
  schema: z.ZodType;
  compile(node: Node, context: Compiling): D | undefined;
}

/** The definition being compiled, with its parts addressed by path. */
export interface Drafting {
  node: Node;
  context: Compiling;
  link(written: string, ...path: Path): Link;
  report(path: Path, code: string, fact: string, fix: string): void;
  /** Reports each name that an earlier item has. */
  reportRepeats(names: readonly string[], key: string): void;
}

/** A compiler from a schema and the step from its checked values to the kind's own fields. */
export function compiler<D extends Heading, Written extends WrittenHeading>(
  schema: z.ZodType<Written>,
  build: (written: Written, site: Drafting) => Omit<D, keyof Heading>,
  unread: readonly string[] = [],
): Compiler<D> {
  const compile = (node: Node, context: Compiling): D | undefined => {
    const written = checked(schema, node, context.problems, unread);
    if (!written) return undefined;
    const site: Drafting = {
      node,
      context,
      link: (target, ...path) => compileLink(target, placeAt(node, ...path), context),
      report: (path, code, fact, fix) => void context.problems.push(error(placeAt(node, ...path), code, fact, fix)),
      reportRepeats: (names, key) => {
        const keys = names.map(nameKey);
        keys.forEach((name, index) => {
          if (keys.indexOf(name) < index)
            site.report([key, index], "duplicate", `"${names[index]}" is listed twice.`, "Rename or remove one.");
        });
      },
    };
    return { ...compileHeading(written, node, context), ...build(written, site) } as D;
  };
  return { schema, compile };
}
