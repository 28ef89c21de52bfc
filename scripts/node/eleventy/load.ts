import { bookOf } from "../../core/book/book.ts";
import { publicEdition } from "../../core/book/secrets.ts";
import { loadProject } from "../disk/load.ts";
import { isError } from "../../core/problems/problem.ts";
import { showProblem } from "../../core/problems/show.ts";
import { Renderer } from "../../core/render/renderer.ts";
import type { BookSite } from "../../core/site/options.ts";
import { nativeDigest } from "./digest.ts";
import type { PluginOptions } from "./options.ts";
import { siteOf } from "../../core/site/site.ts";

/** Reads a project for the plugin. Its errors fail the build; its warnings are printed. */
export async function loadSite(path: string, options: PluginOptions): Promise<BookSite> {
  const project = await loadProject(path);
  const { problems, layouts } = project;
  const report = problems.map(showProblem).join("\n\n");
  if (!options.draft && problems.some(isError)) throw new Error(`\n${report}`);
  const [layout] = options.trustLayouts ? [] : layouts.templates.keys();
  if (layout) throw new Error(`layouts/${layout} could run any code. To use it, give the plugin "trustLayouts: true".`);
  if (report) console.warn(report);
  return siteOf(new Renderer(publicEdition(bookOf(project))), options, nativeDigest);
}
