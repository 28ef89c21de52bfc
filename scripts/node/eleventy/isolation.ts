import { randomUUID } from "node:crypto";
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
