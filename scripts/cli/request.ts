import { loadProject, type Project } from "../compile/project.ts";
import { listOf } from "../problems/phrases.ts";
import { isError } from "../problems/problem.ts";
import { Refusal } from "../problems/refusal.ts";
import { didYouMean } from "../problems/suggest.ts";
import { settle, type Values } from "../procedures/inputs.ts";
import type { Definition } from "../procedures/kinds.ts";
import { inputsOf, reachableFrom } from "../roll/library.ts";
import { stopsAt } from "./report.ts";

export interface RequestOptions {
  set?: string[];
  json?: boolean;
}

/** What `roll` and `odds` are asked about. */
export interface Request {
  project: Project;
  definition: Definition;
  values: Values;
}

/** Finds a definition and settles its inputs. Nothing, once reported, if it or anything that it leads to has errors. */
export async function requestFor(name: string, path: string, options: RequestOptions): Promise<Request | undefined> {
  const project = await loadProject(path);
  const errors = project.problems.filter(isError);
  const meanings = project.definitions.has(name) ? [name] : project.names.meanings(name).map(({ id }) => id);
  if (meanings.length !== 1) {
    if (stopsAt(errors, options)) return undefined;
    const ids = [...project.sources.keys()];
    if (meanings.length) throw new Refusal(`"${name}" could mean ${listOf(meanings, "or")}.`, "Name one of them.");
    throw new Refusal(
      `There is no table or procedure "${name}".`,
      didYouMean(name, ids, `The ids are ${listOf(ids)}.`),
    );
  }
  const definition = project.definitions.get(meanings[0]!)!;
  const reached = reachableFrom(definition, project);
  // An error that belongs to no one definition spoils its whole file.
  const [files, owned] = [
    new Set(reached.map(({ place }) => place.file)),
    new Set([...project.faults.values()].flat().map(({ fact }) => fact)),
  ];
  const spoiling = new Set(reached.flatMap(({ id }) => project.faults.get(id) ?? []).map(({ fact }) => fact));
  if (
    stopsAt(
      errors.filter(({ file, fact }) => files.has(file) && (spoiling.has(fact) || !owned.has(fact))),
      options,
    )
  )
    return undefined;
  return { project, definition, values: settle(inputsOf(definition, project), givenBy(options.set ?? [])) };
}

function givenBy(settings: readonly string[]): Record<string, string> {
  return Object.fromEntries(
    settings.map((setting) => {
      const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
      if (name === undefined) throw new Refusal(`"--set ${setting}" gives no value.`, "Write --set name=value.");
      return [name.trim(), value!];
    }),
  );
}
