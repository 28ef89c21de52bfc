/** A result, with what it must reach and what it should. A larger one is better only if `isLeast`. */
export interface Figure {
  label: string;
  value: number;
  must?: number;
  aim?: number;
  isLeast?: boolean;
}

export function printRow(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printHeads(...cells: string[]): void {
  console.log();
  printRow(...cells);
  printRow(...cells.map(() => "---"));
}

export function showSeconds(time: number): string {
  return `${time.toFixed(time < 0.1 ? 3 : time < 10 ? 2 : 1)} s`;
}

export function printFigures(figures: readonly Figure[]): void {
  printHeads("Measure", "Result", "Must", "Aim");
  for (const { label, value, must, aim, isLeast } of figures) {
    const judged = (bound: number | undefined): string =>
      bound === undefined
        ? ""
        : `${isLeast ? "≥" : "≤"} ${bound}: ${(isLeast ? value >= bound : value <= bound) ? "met" : "not met"}`;
    printRow(label, value.toFixed(value < 100 ? 2 : 0), judged(must), judged(aim));
  }
}
