import { basename } from "pathe";
import type { JSX } from "preact";
import type { Problem } from "../../../core/problems/problem.ts";
import { type Ambiguity, isAmbiguity } from "../../../core/read/ambiguity.ts";
import { capitalised } from "../../../core/text/slug.ts";
import { IS_BINARY } from "../book/arrange.ts";
import { goTo, itemAt } from "../book/outline.ts";
import { answerQuestion } from "../book/subject.ts";

const MOST_SHOWN = 100;

function placeWords(problem: Problem, isOfBook?: boolean): string {
  const line = `${/\.(xlsx|[ct]sv)$/i.test(problem.file) ? "row" : "line"} ${problem.line}`;
  return isOfBook ? `${itemAt(problem)?.title ?? basename(problem.file)}, ${line}` : capitalised(line);
}

function Question({ problem: { file, readings, line } }: { problem: Ambiguity }): JSX.Element {
  return (
    <div class="question" role="group" aria-label="A question about this file">
      <p>
        <b>Which did you mean?</b> The table at line {line} can be read in two ways. For now it is the first.
      </p>
      <div class="buttons">
        {readings.map((answer) => (
          <button onClick={() => answerQuestion(file, answer)}>Read as {answer.label}</button>
        ))}
      </div>
    </div>
  );
}

export function Questions({ problems }: { problems: readonly Problem[] }): JSX.Element {
  return (
    <>
      {problems.filter(isAmbiguity).map((problem) => (
        <Question problem={problem} />
      ))}
    </>
  );
}

/** Among one file's own problems, a place leads to its line in the text. */
export function ProblemList({
  problems,
  isOfBook,
}: {
  problems: readonly Problem[];
  isOfBook?: boolean;
}): JSX.Element | null {
  const listed = isOfBook ? problems : problems.filter((each) => !isAmbiguity(each));
  if (!listed.length) return null;
  return (
    <ul class="problems" aria-label="Problems">
      {listed.slice(0, MOST_SHOWN).map((problem) => (
        <li class={problem.severity}>
          <b>{problem.fact}</b> {isAmbiguity(problem) ? "Choose at" : problem.fix}{" "}
          <button
            class="link"
            onClick={() => goTo(problem, isOfBook || IS_BINARY.test(problem.file) ? undefined : "text")}
          >
            {placeWords(problem, isOfBook)}
          </button>
        </li>
      ))}
      {listed.length > MOST_SHOWN && <li>And {listed.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}
