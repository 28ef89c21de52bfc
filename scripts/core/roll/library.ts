import type { StatBlock } from "../bestiary/stat-block.ts";
import { LIMITS } from "../problems/limits.ts";
import { Refusal } from "../problems/refusal.ts";
import { choice, type Input, settle, type Values } from "../procedures/inputs.ts";
import { type Definition, encountersOf, type Played, ruleOf } from "../procedures/kinds.ts";
import type { Others } from "../procedures/rule.ts";
import { isTable, pickableColumns } from "../procedures/table/rule.ts";
import { hasColumns } from "../tables/table.ts";
import { type Link, linksIn, plain, type Text } from "../text/pieces.ts";
import { isSameName, slug } from "../text/slug.ts";
import type { Say } from "../words/say.ts";

/** The definitions that a roll may reach, by id, and the project's wording. */
export interface Library<D extends Played = Definition> {
  definitions: ReadonlyMap<string, D>;
  say: Say;
  /** The creatures that encounters match, by key. A page has only their vitals. */
  statBlocks?: ReadonlyMap<string, StatBlock>;
  /** The party that difficulty is measured against, unless a roll names another. */
  characters?: string;
}

/** As much of a library as a page has. */
export type PlayedLibrary = Library<Played>;

export function titleOf(library: PlayedLibrary, { link, label }: Link): string {
  return library.definitions.get(link)?.title ?? label ?? link;
}

export function wordsOf(library: PlayedLibrary, text: Text): string {
  return plain(text, (link) => titleOf(library, { link }));
}

export function othersIn(library: PlayedLibrary): Others {
  return {
    say: library.say,
    titleOf: (link) => titleOf(library, link),
    find: ({ link }) => library.definitions.get(link),
    inputsOf({ link }) {
      const definition = library.definitions.get(link);
      // A journey's legs are never journeys, so two can't ask each other for ever.
      return definition && !ruleOf(definition).journey ? inputsOf(definition, library) : [];
    },
  };
}

const linked = new WeakMap<Played, string[]>();

/** The ids that a definition refers to, each once. */
export function linkedIds(definition: Played): string[] {
  if (!linked.has(definition))
    linked.set(definition, [
      ...new Set((ruleOf(definition).links?.(definition) ?? linksIn(definition)).map(({ link }) => link)),
    ]);
  return linked.get(definition)!;
}

export function linkedFrom<D extends Played>(definition: D, { definitions }: Library<D>): D[] {
  return linkedIds(definition).flatMap((id) => definitions.get(id) ?? []);
}

/** A definition, and all that its links lead to. */
export function reachableFrom<D extends Played>(start: D, library: Library<D>): D[] {
  const found = new Set([start]);
  for (const definition of found) for (const next of linkedFrom(definition, library)) found.add(next);
  return [...found];
}

const companions = new WeakMap<Played, string[]>();

/** The ids in every `with` of a definition and its encounters. */
function companionsOf(definition: Played): string[] {
  if (!companions.has(definition)) {
    const links = [definition, ...encountersOf(definition as Definition)].flatMap((each) => each.with ?? []);
    companions.set(definition, [...new Set(links.map(({ link }) => link))]);
  }
  return companions.get(definition)!;
}

function ownInputs(definition: Played, library: PlayedLibrary): Input[] {
  return ruleOf(definition).inputs(definition, library.say, othersIn(library));
}

/** A definition's own inputs; `column`; and those of what it rolls `with` its encounters, as `reaction.bonus`. */
export function inputsOf(definition: Played, library: PlayedLibrary): Input[] {
  if (ruleOf(definition).isUnrolled) return [];
  const reached = reachableFrom(definition, library);
  const inputs = withColumn(ownInputs(definition, library), definition, reached, library);
  for (const id of new Set(reached.flatMap(companionsOf))) {
    const companion = library.definitions.get(id);
    for (const input of companion && !ruleOf(companion).journey ? ownInputs(companion, library) : []) {
      const name = `${id}.${input.name}`;
      if (input.name === "column" || inputs.some((other) => other.name === name)) continue;
      inputs.push({ ...input, name, label: `${companion!.title}: ${input.label}`, required: false });
    }
  }
  return inputs;
}

/** There is a `column` if the definition has columns, or leads to a table that has. */
function withColumn(
  inputs: Input[],
  definition: Played,
  reachable: readonly Played[],
  library: PlayedLibrary,
): Input[] {
  const declared = inputs.find(({ name }) => name === "column");
  const own = isTable(definition) ? pickableColumns(definition) : (declared?.options?.map(({ value }) => value) ?? []);
  const hasOwn = isTable(definition) && hasColumns(definition);
  const reached = hasOwn ? [] : reachable.flatMap((each) => (isTable(each) && hasColumns(each) ? each.columns : []));
  const names = [...own, ...reached].filter((name, index, all) => all.indexOf(name) === index);
  const columns = names.filter((name, index) => names.findIndex((other) => isSameName(other, name)) === index);
  if (!columns.length) return inputs;
  const isTime = columns.some((name) => slug(name) === "night");
  const column = choice("column", isTime ? library.say("Time") : library.say("Column"), columns, {
    alias: "time",
    hasOwnDefault: declared?.hasOwnDefault,
    initial: hasOwn ? columns[0] : undefined,
  });
  return declared ? inputs.with(inputs.indexOf(declared), column) : [...inputs, column];
}

/** What was given for a definition, settled against its inputs. */
export function valuesFor(definition: Played, given: Values, library: PlayedLibrary): Values {
  return settle(inputsOf(definition, library), Object.fromEntries(Object.entries(given).filter(([, value]) => value)));
}

/**
 * The inputs of a definition that a link led to: any in `asked` under its id, or else its defaults. A procedure that
 * must be told something has none.
 */
export function linkedValues(
  definition: Played,
  column: string | undefined,
  library: PlayedLibrary,
  asked: Values = {},
): Values | undefined {
  const { isUnrolled, journey } = ruleOf(definition);
  if (isUnrolled ?? journey) return undefined;
  const values: Values = { column };
  for (const { name, initial, required } of ownInputs(definition, library)) {
    values[name] ??= asked[`${definition.id}.${name}`] ?? initial;
    if (required && values[name] === undefined) return undefined;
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
