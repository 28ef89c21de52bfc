import { bookOf } from "../../core/book/book.ts";
import { secretsOf } from "../../core/book/secret-list.ts";
import { unmatchedIn } from "../../core/compile/bestiary.ts";
import type { Project } from "../../core/compile/project.ts";
import { loadProject } from "../disk/load.ts";
import { amount } from "../../core/problems/phrases.ts";
import { isError } from "../../core/problems/problem.ts";
import { showPlace } from "../../core/problems/show.ts";
import { hooksOf } from "../../core/procedures/hooks.ts";
import type { Definition } from "../../core/procedures/kinds.ts";
import { print, printJson, problemsAsJson, showProblems } from "./report.ts";

const MOST_LISTED = 20;

function summaryOf(definition: Definition, { sources }: Project): string {
  const facts = [...hooksOf(definition).summary(definition), sources.get(definition.id)?.understood];
  return `${definition.title}: ${facts.filter(Boolean).join(", ")}`;
}

export async function check(path: string, options: { strict?: boolean; json?: boolean }): Promise<void> {
  const project = await loadProject(path);
  const { problems } = project;
  const written = [...project.sources.keys()].map((id) => project.definitions.get(id)!);
  const understood = written.map((each) => ({ id: each.id, ...each.place, summary: summaryOf(each, project) }));
  const secrets = secretsOf(bookOf(project));
  const unmatched = unmatchedIn(project).map(({ place, ...each }) => ({ ...each, ...place }));
  if (problems.some((problem) => options.strict || isError(problem))) process.exitCode = 1;
  if (options.json)
    return printJson({
      problems: problemsAsJson(problems),
      understood,
      unmatched,
      secrets: secrets.map(({ what, place }) => ({ what, ...place })),
    });
  // In a large book, only what came in another tool's form is worth a line each.
  const shown = understood.filter(({ id }) => understood.length <= MOST_LISTED || project.sources.get(id)!.imported);
  if (shown.length) print(`${shown.map(({ summary, ...place }) => `${showPlace(place)}  ${summary}`).join("\n")}\n`);
  if (unmatched.length)
    print(
      `Counted, but in no bestiary (write "creature:" and a name, or none):\n${unmatched.map(({ name, ...place }) => `${showPlace(place)}  ${name}`).join("\n")}\n`,
    );
  if (secrets.length)
    print(
      `Secret, and so only in the GM's edition:\n${secrets.map(({ what, place }) => `${showPlace(place)}  ${what}`).join("\n")}\n`,
    );
  print(problems.length ? showProblems(problems) : `${amount(written.length, "definition")}, no problems`);
}
