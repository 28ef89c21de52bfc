import { CHARACTERS_TAKE, readCharacters } from "../bestiary/characters.ts";
import { listOf } from "../problems/phrases.ts";
import { isError, type Problem } from "../problems/problem.ts";
import { Refusal } from "../problems/refusal.ts";
import { didYouMean } from "../problems/suggest.ts";
import { type Input, settle, type Values } from "../procedures/inputs.ts";
import { type Definition, ruleOf } from "../procedures/kinds.ts";
import { inputsOf, reachableFrom } from "../roll/library.ts";
import type { Project } from "./project.ts";

/** The definition that someone asks to roll, by anything that a link could call it. */
export function definitionNamed(name: string, { definitions, names, sources }: Project): Definition {
  const meanings = definitions.has(name) ? [name] : names.meanings(name).map(({ id }) => id);
  if (meanings.length === 1) return definitions.get(meanings[0]!)!;
  if (meanings.length) throw new Refusal(`"${name}" could mean ${listOf(meanings, "or")}.`, "Name one of them.");
  const ids = [...sources.keys()];
  throw new Refusal(`There is no table or procedure "${name}".`, didYouMean(name, ids, `The ids are ${listOf(ids)}.`));
}

/** The errors in a definition and in all that it leads to. One that belongs to no definition spoils its whole file. */
export function errorsSpoiling(definition: Definition, project: Project): Problem[] {
  const reached = reachableFrom(definition, project);
  const files = new Set(reached.map(({ place }) => place.file));
  const owned = new Set([...project.faults.values()].flat());
  const loose = project.problems.filter(
    (problem) => isError(problem) && files.has(problem.file) && !owned.has(problem),
  );
  return [...loose, ...reached.flatMap(({ id }) => project.faults.get(id) ?? [])];
}

/** Any roll may be measured against another party than that of the settings. */
const CHARACTERS: Input = {
  name: "characters",
  label: "",
  control: "text",
  takes: CHARACTERS_TAKE,
  read: readCharacters,
};

/** What someone set for a roll, settled against its inputs. */
export function valuesAsked(definition: Definition, given: [name: string, typed: string][], project: Project): Values {
  if (ruleOf(definition).isUnrolled)
    throw new Refusal(`"${definition.title}" is only read, and not rolled.`, "Name a table or a procedure.");
  return settle([...inputsOf(definition, project), CHARACTERS], given);
}
