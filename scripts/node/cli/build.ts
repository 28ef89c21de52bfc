import { relative } from "node:path";
import { build } from "../build/build.ts";
import type { BuildOptions } from "../build/job.ts";
import { listOf } from "../../core/problems/phrases.ts";
import { isInside } from "../disk/files.ts";
import { print, printAside, printJson, problemsAsJson, showProblems } from "./report.ts";

const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export async function buildProject(path: string, options: BuildOptions & { json?: boolean }): Promise<void> {
  // Handled, a signal waits for files that are being moved into place; exiting then ends the browser too.
  for (const [signal, status] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      printAside("The build was interrupted. The last good output is still in place.");
      process.exit(status);
    });
  }
  const progress = (step: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${step && `${step}…`}`));
  const { problems, written, isUnchanged, removed, noBrowser } = await build(path, { ...options, progress }).finally(
    () => progress(""),
  );
  if (problems.length) printAside(showProblems(problems));
  if (removed?.length)
    printAside(
      `Removed the old ${listOf(removed)}, which may show what is now secret. Build again without --only to remake them.`,
    );
  if (noBrowser) printAside(`${noBrowser.message}\n  ${noBrowser.fix}`);
  process.exitCode = !written ? 1 : noBrowser ? 2 : 0;
  if (options.json) printJson({ problems: problemsAsJson(problems), written: written ?? [] });
  else if (written?.length)
    print(
      [
        isUnchanged ? "Nothing has changed:" : "Built:",
        ...written.map((file) => `  ${isInside(".", file) ? relative(".", file) : file}`),
      ].join("\n"),
    );
  else if (written && !noBrowser) print("There was nothing of that kind to build.");
}
