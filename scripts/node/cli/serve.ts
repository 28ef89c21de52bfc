import { startPreview } from "../preview/server.ts";
import type { Problem } from "../../core/problems/problem.ts";
import { print, printAside, printJson, showProblems } from "./report.ts";

interface ServeOptions {
  port?: number;
  trustLayouts?: boolean;
  json?: boolean;
}

export async function serve(path: string, { port, trustLayouts, json }: ServeOptions): Promise<void> {
  let shown = "";
  const onRead = (problems: readonly Problem[]): void => {
    const report = problems.length ? showProblems(problems) : "";
    if (report !== shown) printAside(report || "No problems.");
    shown = report;
  };
  const { url, close } = await startPreview(path, { port, trustLayouts, onRead });
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, close);
  if (json) printJson({ url });
  else print(`The preview is at ${url}\nIt follows your edits. Press Ctrl+C to stop.`);
}
