import type { Project } from "./project.ts";
import { error, type Problem, startOf } from "../problems/problem.ts";

/** A Nunjucks template can run any code, so a project's own are used only with `--trust-layouts`. */
export function untrustedLayouts({ layouts }: Project): Problem[] {
  const fix = "If you wrote it or have read it, add --trust-layouts. Otherwise remove it; stylesheets need no trust.";
  return [...layouts.templates.keys()].map((name) =>
    error(startOf(`layouts/${name}`), "untrusted-layout", "This layout could run any code on your computer.", fix),
  );
}
