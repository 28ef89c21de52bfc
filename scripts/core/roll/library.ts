import { LIMITS } from "../problems/limits.ts";
import { Refusal } from "../problems/refusal.ts";
import { choice, type Input, type Values } from "../procedures/inputs.ts";
import { type Definition, ruleOf } from "../procedures/kinds.ts";
import { pickableColumns } from "../procedures/table/rule.ts";
import { hasColumns } from "../tables/table.ts";
import { type Link, linksIn, plain, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import type { Say } from "../words/say.ts";

/** The definitions that a roll may reach, by id, and the project's wording. */
export interface Library {
  definitions: ReadonlyMap<string, Definition>;
  say: Say;
}

export function titleOf(library: Library, { link, label }: Link): string {
  return library.definitions.get(link)?.title ?? label ?? link;
}

export function wordsOf(library: Library, text: Text): string {
  return plain(text, (link) => titleOf(library, { link }));
}

const linked = new WeakMap<Definition, string[]>();

/** The ids that a definition refers to, each once. */
export function linkedIds(definition: Definition): string[] {
  if (!linked.has(definition)) linked.set(definition, [...new Set(linksIn(definition).map(({ link }) => link))]);
  return linked.get(definition)!;
}

/** A definition, and all that its links lead to. */
export function reachableFrom(start: Definition, { definitions }: Library): Definition[] {
  const found = new Set([start]);
  for (const definition of found)
    for (const id of linkedIds(definition)) if (definitions.has(id)) found.add(definitions.get(id)!);
  return [...found];
}

/** A definition's own inputs, and `column` if it has columns or leads to a table that has. */
export function inputsOf(definition: Definition, library: Library): Input[] {
  const inputs = ruleOf(definition).inputs(definition, library.say);
  const declared = inputs.find(({ name }) => name === "column");
  const own =
    definition.kind === "table" ? pickableColumns(definition) : (declared?.options?.map(({ value }) => value) ?? []);
  const hasOwn = definition.kind === "table" && hasColumns(definition);
  const reached = hasOwn
    ? []
    : reachableFrom(definition, library).flatMap((each) =>
        each.kind === "table" && hasColumns(each) ? each.columns : [],
      );
  const names = [...own, ...reached].filter((name, index, all) => all.indexOf(name) === index);
  const columns = names.filter((name, index) => names.findIndex((other) => slug(other) === slug(name)) === index);
  if (!columns.length) return inputs;
  const isTime = columns.some((name) => slug(name) === "night");
  const column = choice("column", isTime ? library.say("Time") : library.say("Column"), columns, {
    alias: "time",
    initial: hasOwn ? columns[0] : undefined,
  });
  return declared ? inputs.with(inputs.indexOf(declared), column) : [...inputs, column];
}

/** The inputs of a definition that a link led to: its defaults. A procedure that must be told something has none. */
export function linkedValues(definition: Definition, column: string | undefined, library: Library): Values | undefined {
  const values: Values = { column };
  for (const { name, initial, required } of ruleOf(definition).inputs(definition, library.say)) {
    if (required && initial === undefined) return undefined;
    values[name] ??= initial;
  }
  return values;
}

export function holdToStepLimit(steps: number): void {
  if (steps <= LIMITS.steps) return;
  throw new Refusal(
    "This roll is past the limit of 10,000 steps.",
    "Roll a shorter span, or link to fewer tables from each entry.",
    1,
  );
}
