// What the editor shows of one definition, which only the whole book can tell.
import { ratingOf } from "../../../core/bestiary/stat-block.ts";
import { creatureNames } from "../../../core/compile/bestiary.ts";
import type { Project } from "../../../core/compile/project.ts";
import type { Dice } from "../../../core/dice/dice.ts";
import { randomDice } from "../../../core/dice/sources.ts";
import { Refusal } from "../../../core/problems/refusal.ts";
import { isBestiary } from "../../../core/procedures/bestiary/rule.ts";
import type { Values } from "../../../core/procedures/inputs.ts";
import { type Definition, encountersOf } from "../../../core/procedures/kinds.ts";
import { isTable } from "../../../core/procedures/table/rule.ts";
import { loadSilhouettes } from "../../../core/project/icons.ts";
import { difficultyOdds } from "../../../core/roll/difficulty.ts";
import { rollDefinition } from "../../../core/roll/interpreter.ts";
import { inputsOf, valuesFor } from "../../../core/roll/library.ts";
import type { Odds } from "../../../core/roll/odds.ts";
import type { Roll } from "../../../core/roll/recorder.ts";
import { hasColumns } from "../../../core/tables/table.ts";
import type { FormSchemas } from "../forms/schema.ts";
import type { KindEditorProps } from "../kind-editor.ts";
import { currentDraft, hasSrd } from "./draft.ts";

export interface Insight {
  compiled?: Definition;
  canRoll: boolean;
  /** The challenge ratings that the bestiary gives, by each entry's name. */
  ratings: Map<string, string>;
  /** The die of each table that is written inside it, by the line of its first entry. */
  innerDice: Map<number, Dice>;
  /** One for each of a table's columns. */
  difficulty: { column?: string; outcomes: Odds[]; isEstimate: boolean }[];
}

const MOST_BARS = 4;

/** What a form on the site would start with. */
function startingValues(definition: Definition, project: Project, column?: string): Values {
  const given = inputsOf(definition, project).flatMap(({ name, options, range, required }) => {
    const first = required ? (options?.[0]?.value ?? range?.[0].toString()) : undefined;
    const chosen = options?.find(({ value }) => value === column)?.value ?? first;
    return chosen === undefined ? [] : [[name, chosen]];
  });
  return valuesFor(definition, Object.fromEntries(given), project);
}

function difficultyBars(definition: Definition, project: Project, characters: string): Insight["difficulty"] {
  const columns = isTable(definition) && hasColumns(definition) ? definition.columns : [undefined];
  try {
    return columns.slice(0, MOST_BARS).map((column) => ({
      column,
      ...difficultyOdds(definition, startingValues(definition, project, column), project, characters),
    }));
  } catch (fault) {
    if (fault instanceof Refusal) return [];
    throw fault;
  }
}

export async function insight(id: string, characters: string): Promise<Insight> {
  const { project } = await currentDraft();
  const compiled = project.definitions.get(id);
  const inner = [...project.owners].flatMap(([each, owner]) => (owner === id && project.definitions.get(each)) || []);
  const ratings = (compiled ? [compiled, ...inner] : []).flatMap(encountersOf).flatMap((each) => {
    const { cr } = ratingOf(each, project.statBlocks);
    return cr === undefined ? [] : [[each.name, cr] as const];
  });
  const isRolled = compiled && (isTable(compiled) ? compiled.entries.length : encountersOf(compiled).length);
  return {
    compiled,
    canRoll: Boolean(compiled && !isBestiary(compiled) && !project.faults.has(id)),
    ratings: new Map(ratings),
    innerDice: new Map(inner.filter(isTable).map(({ entries, die }) => [entries[0]?.place.line ?? 0, die])),
    difficulty: isRolled && !project.faults.has(id) ? difficultyBars(compiled, project, characters) : [],
  };
}

export async function tryRoll(id: string, characters: string, given?: Values): Promise<Roll> {
  const { project } = await currentDraft();
  const definition = project.definitions.get(id);
  if (!definition || project.faults.has(id)) throw new Refusal("This has an error.", "Mend it, and roll again.");
  const library = { ...project, characters };
  const values = { ...startingValues(definition, library), ...given };
  return rollDefinition(definition, values, library, randomDice(), new Map());
}

export async function creatures(): Promise<{ name: string; cr?: string }[]> {
  const { project } = await currentDraft();
  return creatureNames(project, hasSrd(project) ? undefined : "srd-5.1");
}

export async function inputs(id: string): ReturnType<KindEditorProps["inputs"]> {
  const { project } = await currentDraft();
  const definition = project.definitions.get(id);
  const all = definition ? inputsOf(definition, project) : [];
  return all.map(({ name, label, options }) => ({ name, label, choices: options?.map(({ value }) => value) }));
}

export async function icons(names: readonly string[]): Promise<Record<string, string>> {
  const silhouettes = await loadSilhouettes();
  return Object.fromEntries(names.flatMap((name) => (silhouettes.has(name) ? [[name, silhouettes.get(name)!]] : [])));
}

export async function formSchemas(): Promise<FormSchemas> {
  return (await import("./schemas.ts")).allSchemas();
}
