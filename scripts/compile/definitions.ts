import { listOf, quoted } from "../problems/phrases.ts";
import { error, isError, type Problem } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { COMPILERS } from "../procedures/compilers.ts";
import type { Definition, Kind } from "../procedures/kinds.ts";
import { flag } from "../schema/fields.ts";
import { childOf, placeAt, textAt } from "../schema/node.ts";
import { emptyTable } from "../tables/compile.ts";
import type { Compiling } from "../tables/compiling.ts";
import { slug } from "../text/slug.ts";
import type { Say } from "../words/say.ts";
import { badParents, clashingNumbers, clashingPools } from "./book-checks.ts";
import { endlessLoops, endlessRerolls, type Fault, missingColumns } from "./link-checks.ts";
import type { Named, Names } from "./names.ts";

export interface Compiled {
  definitions: Map<string, Definition>;
  /** For each table that was written inside a procedure, that procedure's id. */
  owners: Map<string, string>;
  /** Each definition's errors, for a draft to mark and a roll to refuse. */
  faults: Map<string, Problem[]>;
}

const CHECKS = [badParents, clashingNumbers, clashingPools, missingColumns, endlessRerolls, endlessLoops];

export function compileDefinitions(
  all: readonly Named[],
  names: Names,
  options: { advice: boolean; say: Say },
  problems: Problem[],
): Compiled {
  const compiled: Compiled = { definitions: new Map(), owners: new Map(), faults: new Map() };
  const report = ([id, problem]: Fault): void => {
    problems.push(problem);
    if (isError(problem)) (compiled.faults.get(id) ?? compiled.faults.set(id, []).get(id)!).push(problem);
  };
  for (const named of all) {
    const { id, title, draft } = named;
    const own: Problem[] = [];
    const adopted: Definition[] = [];
    const context: Compiling = {
      ...options,
      id,
      title,
      problems: own,
      findId: (target, place) => names.find(target, place, own, draft.imported),
      adopt(table) {
        adopted.push(table);
        compiled.owners.set(table.id, id);
        return { link: table.id };
      },
    };
    const definition = compileOne(named, context);
    // A mistake around `secret`, even in a draft, must not publish the table.
    const secret = draft.node.pairs.find(([key]) => /^s[ecr]{3,4}t?s?$|^secre/i.test(key.value))?.[1];
    if (secret && (secret.kind !== "text" || flag.safeParse(secret.value.trim()).data !== false))
      definition.secret = true;
    for (const each of [definition, ...adopted]) compiled.definitions.set(each.id, each);
    for (const problem of own) report([id, problem]);
  }
  for (const check of CHECKS) check({ definitions: compiled.definitions, say: options.say }).forEach(report);
  return compiled;
}

function compileOne({ draft: { node, imported }, id, title }: Named, context: Compiling): Definition {
  const kind = textAt(node, "kind") ?? (childOf(node, "members") ? "group" : "table");
  const kinds = Object.keys(COMPILERS);
  const compiler = kinds.includes(slug(kind)) ? COMPILERS[slug(kind) as Kind] : undefined;
  if (!compiler)
    context.problems.push(
      error(
        placeAt(node, "kind"),
        "unknown-kind",
        `There is no kind ${quoted(kind)}.`,
        didYouMean(kind, kinds, `The kinds are ${listOf(kinds)}.`),
      ),
    );
  const definition = compiler?.compile(node, context) ?? emptyTable({ id, title, place: node.place });
  // A header's "Day" is the column that YAML calls "day".
  if (imported && definition.kind === "table")
    definition.columns = definition.columns.map((name) => name.replace(/^(day|night)$/i, (time) => time.toLowerCase()));
  return definition;
}
