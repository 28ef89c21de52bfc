import { amount } from "./phrases.ts";
import { isError, type Place, type Problem } from "./problem.ts";

export function showPlace({ file, line, column, sheet }: Place): string {
  return `${file}:${line}:${column}${sheet ? ` (sheet ${sheet})` : ""}`;
}

export function showProblem(problem: Problem): string {
  return `${showPlace(problem)}  ${problem.severity}  ${problem.fact}\n${problem.fix.replace(/^/gm, "  ")}`;
}

export function showTally(problems: readonly Problem[]): string {
  const errors = problems.filter(isError).length;
  return `${amount(errors, "error")}, ${amount(problems.length - errors, "warning")}`;
}

/** In reading order, each once. */
export function inOrder(problems: readonly Problem[]): Problem[] {
  const unique = new Map(problems.map((problem) => [showPlace(problem) + problem.fact, problem]));
  return [...unique.values()].sort(
    (a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column,
  );
}
