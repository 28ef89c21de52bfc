import { randomUUID } from "node:crypto";
import { stockPath } from "../stock.ts";
import type { EleventyConfig } from "./config.ts";

/**
 * Leaves Eleventy with virtual templates only. A project may be a stranger's, and Eleventy would otherwise run the
 * templates, front matter and data files that it finds there.
 */
export function readNothing(config: EleventyConfig): void {
  config.setTemplateFormats([]);
  config.setDataFileSuffixes([]);
  config.setDataDirectory(randomUUID());
  config.setUseGitIgnore(false);
  config.ignores.add("**");
}

let lastRun: Promise<unknown> = Promise.resolve();

/**
 * Eleventy takes the working directory for its project, and reads a configuration, a package.json and a list of ignores
 * there. So it runs in a folder of ours that has none, one run at a time. Work that goes on meanwhile needs whole paths.
 */
export function inOwnFolder<Result>(run: () => Promise<Result>): Promise<Result> {
  const result = lastRun.then(async () => {
    const before = process.cwd();
    process.chdir(stockPath("lib", "fonts"));
    try {
      return await run();
    } finally {
      process.chdir(before);
    }
  });
  lastRun = result.catch(() => {});
  return result;
}
