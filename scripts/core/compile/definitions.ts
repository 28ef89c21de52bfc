import type { Files } from "../files/files.ts";
import { readInside } from "../files/inputs.ts";
import { listOf, quoted } from "../problems/phrases.ts";
import { error, isError, type Problem } from "../problems/problem.ts";
import { didYouMean, nearest } from "../problems/suggest.ts";
import { COMPILERS } from "../procedures/compilers.ts";
import type { Definition, Kind } from "../procedures/kinds.ts";
import { isTable } from "../procedures/table/rule.ts";
import { isYesOrNo, secrecyOf } from "../read/secrecy.ts";
import { flag } from "../schema/fields.ts";
import { childOf, type MapNode, type Node, type Pair, placeAt, textAt } from "../schema/node.ts";
import { emptyTable } from "../tables/compile.ts";
import type { Compiling } from "../tables/compiling.ts";
import { slug } from "../text/slug.ts";
import type { Say, Words } from "../words/say.ts";
import { badParents, clashingNumbers, clashingPools, ownChecks } from "./book-checks.ts";
import {
  endlessLoops,
  endlessRerolls,
  type Fault,
  idleDistinct,
  missingColumns,
  unrollableAsides,
} from "./link-checks.ts";
import type { Named, Names } from "./names.ts";
import { compileOnce, type FindLinked, type Own } from "./reuse.ts";

export interface Compiled {
  definitions: Map<string, Definition>;
  /** For each table that was written inside a procedure, that procedure's id. */
  owners: Map<string, string>;
  /** Each definition's errors, for a draft to mark and a roll to refuse. */
  faults: Map<string, Problem[]>;
}

interface Options {
  advice: boolean;
  say: Say;
  words: Words;
  files?: Files;
  decode(bytes: Uint8Array): string;
}

const CHECKS = [
  badParents,
  clashingNumbers,
  clashingPools,
  missingColumns,
  endlessRerolls,
  endlessLoops,
  unrollableAsides,
  idleDistinct,
  ownChecks,
];

export function compileDefinitions(
  all: readonly Named[],
  names: Names,
  options: Options,
  problems: Problem[],
): Compiled {
  const compiled: Compiled = { definitions: new Map(), owners: new Map(), faults: new Map() };
  const report = ([id, problem]: Fault): void => {
    problems.push(problem);
    if (isError(problem)) (compiled.faults.get(id) ?? compiled.faults.set(id, []).get(id)!).push(problem);
  };
  const wording = JSON.stringify([options.advice, options.words]);
  for (const named of all) {
    const own = compileOnce(named, names, wording, (findId) => compileNamed(named, options, findId));
    const [, ...adopted] = own.definitions;
    for (const each of own.definitions) compiled.definitions.set(each.id, each);
    for (const table of adopted) compiled.owners.set(table.id, named.id);
    for (const problem of own.problems) report([named.id, problem]);
  }
  const nodes = new Map(all.map(({ id, draft }) => [id, draft.node]));
  for (const check of CHECKS) check({ definitions: compiled.definitions, say: options.say }, nodes).forEach(report);
  return compiled;
}

function compileNamed(named: Named, { advice, say, files, decode }: Options, findId: FindLinked): Own {
  const { id, title, draft } = named;
  const problems: Problem[] = [];
  const adopted: Definition[] = [];
  let readsFiles = false;
  const definition = compileOne(named, {
    ...{ advice, say, id, title, problems },
    isImported: Boolean(draft.imported),
    findId: (target, place) => findId(target, place, problems),
    readFile(paths, place) {
      readsFiles = true;
      const file = paths.find((path) => readInside(files!, path, [])) ?? paths[0]!;
      const bytes = readInside(files!, file, problems, place);
      return bytes && { file, text: decode(bytes) };
    },
    adopt(table) {
      adopted.push(table);
      return { link: table.id };
    },
  });
  if (draft.fault) problems.splice(0, Infinity, draft.fault, ...problems.filter((problem) => !isError(problem)));
  if (named.isInSecretFile || meansSecret(draft.node)) definition.secret = true;
  return { definitions: [definition, ...adopted], problems, readsFiles };
}

/** A slip in the key, its value or its place must not publish the table, even in a draft. */
function meansSecret(node: MapNode): boolean {
  // "Secret: 1" is an entry with its tally.
  const says = ([key, value]: Pair): unknown =>
    value.kind === "text" &&
    (key.value === "secret" ? !/^\d/.test(value.value) : /^\D/.test(value.value) && isYesOrNo(value.value)) &&
    secrecyOf(key.value, value.value, key.place, []);
  const value = node.pairs.find(([key]) => nearest(key.value, ["secret"]))?.[1];
  if (value && (value.kind !== "text" || flag.safeParse(value.value.trim()).data !== false)) return true;
  const holds = (each: Node | undefined): boolean =>
    each?.kind === "map"
      ? each.pairs.some((pair) => pair[0].value !== "extra" && (says(pair) || holds(pair[1])))
      : each?.kind === "list" && each.items.some(holds);
  return node.pairs.some(says) || holds(childOf(node, "entries"));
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
  if (imported && isTable(definition))
    definition.columns = definition.columns.map((name) => name.replace(/^(day|night)$/i, (time) => time.toLowerCase()));
  return definition;
}
