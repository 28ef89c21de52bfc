import type { Project } from "../../core/compile/project.ts";
import { loadProject } from "../disk/load.ts";
import { definitionNamed, errorsSpoiling, valuesAsked } from "../../core/compile/request.ts";
import { isError } from "../../core/problems/problem.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { inOrder } from "../../core/problems/show.ts";
import type { Values } from "../../core/procedures/inputs.ts";
import type { Definition } from "../../core/procedures/kinds.ts";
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
  const project = await loadProject(path, { skipsChapters: true });
  // The name may be in a file that could not be read.
  const isKnown = project.definitions.has(name) || project.names.meanings(name).length > 0;
  if (!isKnown && stopsAt(project.problems.filter(isError), options)) return undefined;
  const definition = definitionNamed(name, project);
  if (stopsAt(inOrder(errorsSpoiling(definition, project)), options)) return undefined;
  return { project, definition, values: valuesAsked(definition, (options.set ?? []).map(givenBy), project) };
}

function givenBy(setting: string): [name: string, typed: string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
  if (name === undefined) throw new Refusal(`"--set ${setting}" gives no value.`, "Write --set name=value.");
  return [name.trim(), value!];
}
