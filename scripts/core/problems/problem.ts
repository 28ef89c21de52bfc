/** Where something was written. `file` is relative to the project, with forward slashes; lines and columns start at 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** Just past its last character, where that is known. */
  end?: { line: number; column: number };
  /** In a workbook of several sheets, the one that the line and column are on. */
  sheet?: string;
}

/** An author's mistake: what is so, and what to do about it. */
export interface Problem extends Place {
  severity: "error" | "warning";
  code: string;
  fact: string;
  fix: string;
}

export function error(place: Place, code: string, fact: string, fix: string): Problem {
  const { file, line, column, end, sheet } = place;
  return { severity: "error", code, file, line, column, ...(end && { end }), ...(sheet && { sheet }), fact, fix };
}

export function warning(place: Place, code: string, fact: string, fix: string): Problem {
  return { ...error(place, code, fact, fix), severity: "warning" };
}

export function startOf(file: string): Place {
  return { file, line: 1, column: 1 };
}

export function isError(problem: Problem): boolean {
  return problem.severity === "error";
}

/** Turns offsets in a file's text into places. */
export function placesIn(file: string, text: string): (offset: number, endOffset?: number) => Place {
  const starts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) starts.push(at + 1);
  const positionOf = (offset: number): { line: number; column: number } => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low]! + 1 };
  };
  return (offset, endOffset) => {
    const { line, column } = positionOf(offset);
    return endOffset === undefined ? { file, line, column } : { file, line, column, end: positionOf(endOffset) };
  };
}
