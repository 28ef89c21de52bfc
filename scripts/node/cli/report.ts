import type { Project } from "../../core/compile/project.ts";
import { isError, type Problem } from "../../core/problems/problem.ts";
import { showProblem, showTally } from "../../core/problems/show.ts";

/** An author's text may hold control codes, which a terminal would obey. */
function harmless(text: string): string {
  return text.replace(/(?![\n\t])\p{Cc}/gu, "\uFFFD");
}

export function print(text: string): void {
  process.stdout.write(`${harmless(text)}\n`);
}

export function printAside(text: string): void {
  process.stderr.write(`${harmless(text)}\n`);
}

export function printJson(fields: object): void {
  process.stdout.write(`${JSON.stringify({ version: 1, ...fields })}\n`);
}

export function problemsAsJson(problems: readonly Problem[]): object[] {
  return problems.map((problem) => ({ ...problem, message: `${problem.fact} ${problem.fix}` }));
}

export function showProblems(problems: readonly Problem[]): string {
  return `${problems.map(showProblem).join("\n\n")}\n\n${showTally(problems)}`;
}

/** Shows the problems that a command met. If any is an error, sets the exit status and returns true. */
export function stopsAt(problems: Project["problems"], { json, draft }: { json?: boolean; draft?: boolean }): boolean {
  const stops = !draft && problems.some(isError);
  if (problems.length) printAside(showProblems(problems));
  if (stops && json) printJson({ problems: problemsAsJson(problems) });
  if (stops) process.exitCode = 1;
  return stops;
}
