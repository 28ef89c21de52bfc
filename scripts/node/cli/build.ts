import { relative } from "node:path";
import { setFlagsFromString } from "node:v8";
import { amount, listOf } from "../../core/problems/phrases.ts";
import { build } from "../build/build.ts";
import type { BuildOptions, Written } from "../build/job.ts";
import { isInside } from "../disk/files.ts";
import { print, printAside, printJson, problemsAsJson, showProblems } from "./report.ts";

const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };
const MOST_FILES_ON_ITCH = 1000;

const shown = (path: string): string => (isInside(".", path) ? relative(".", path) : path);

function remarksOn({ secrets, siteFiles }: Written): string[] {
  return [
    secrets &&
      `Left out ${amount(secrets.count, "secret")}. The GM's edition is in ${shown(secrets.folder)}: don't publish it.`,
    siteFiles > MOST_FILES_ON_ITCH &&
      `The site has ${amount(siteFiles, "file")}, and itch.io takes 1,000 at most. Use another host, or give itch.io the PDFs.`,
  ].filter((remark) => typeof remark === "string");
}

export async function buildProject(path: string, options: BuildOptions & { json?: boolean }): Promise<void> {
  // A build is over before inlining repays its cost, which it takes from the browser's share of the cores.
  setFlagsFromString("--no-turbo-inlining");
  // Handled, a signal waits for files that are being moved into place; exiting then ends the browser too.
  for (const [signal, status] of Object.entries(SIGNALS)) {
    process.on(signal, () => {
      printAside("The build was interrupted. The last good output is still in place.");
      process.exit(status);
    });
  }
  const progress = (step: string): void =>
    void (process.stderr.isTTY && process.stderr.write(`\r\x1b[K${step && `${step}…`}`));
  const built = await build(path, { ...options, progress }).finally(() => progress(""));
  const { problems, written, removed, noBrowser } = built;
  if (problems.length) printAside(showProblems(problems));
  if (built.isMended) printAside("The last build was interrupted while it wrote its files. This one has mended that.");
  if (removed?.length)
    printAside(
      `Removed the old ${listOf(removed)}, which may show what is now secret. Build again without --only to remake them.`,
    );
  if (noBrowser) printAside(`${noBrowser.message}\n  ${noBrowser.fix}`);
  process.exitCode = !written ? 1 : noBrowser ? 2 : 0;
  const [files, remarks] = written ? [written.files, remarksOn(written)] : [[], []];
  if (options.json)
    printJson({ problems: problemsAsJson(problems), written: files, secrets: written?.secrets?.count ?? 0, remarks });
  else if (files.length)
    print(
      [
        built.isUnchanged ? "Nothing has changed:" : "Built:",
        ...files.map((file) => `  ${shown(file)}`),
        ...remarks,
      ].join("\n"),
    );
  else if (written && !noBrowser) print("There was nothing of that kind to build.");
}
