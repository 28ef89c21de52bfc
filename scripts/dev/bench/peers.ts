import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { installInto } from "../npm.ts";
import { type BenchTable, type BenchRow, write } from "./books.ts";
import { median } from "./measure.ts";

const PACKAGES = ["pagedjs-cli@0.4.3", "@myriaddreamin/typst-ts-node-compiler@0.7.0"];
const HEADS = ["Day", "Night", "Encounter", "Number"];

const RUN_TYPST = `import { readFileSync, writeFileSync } from "node:fs";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
writeFileSync(process.argv[3], NodeCompiler.create().pdf({ mainFileContent: readFileSync(process.argv[2], "utf8") }));`;

/** Keeps one compiler, changes the first title again and again, and prints the seconds that each edit took. */
const RUN_WARM_TYPST = `import { readFileSync } from "node:fs";
import { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
const [compiler, source] = [NodeCompiler.create(), readFileSync(process.argv[2], "utf8")];
const times = Array.from({ length: Number(process.argv[3]) + 1 }, (_, run) => {
  const [mainFileContent, start] = [source.replace(/^= .*/m, "= Edit number " + run), performance.now()];
  const { result } = compiler.compile({ mainFileContent });
  const laidOut = performance.now();
  compiler.pdf(result);
  return [(laidOut - start) / 1000, (performance.now() - start) / 1000];
});
console.log(JSON.stringify(times.slice(1)));`;

const PAGED_CSS = `@page { size: letter; margin: 0.7in 0.6in; @bottom-center { content: counter(page) } }
body { margin: 0; font: 8.5pt sans-serif } nav, main { columns: 2 } nav { break-after: page }
nav a { display: block } nav a::after { content: " " target-counter(attr(href url), page) }
section { break-inside: avoid; margin-bottom: 0.15in } h2 { margin: 0; font: bold 11pt serif }
table { width: 100%; border-spacing: 0 } th { text-align: left } td { padding: 0 2pt } tbody tr:nth-child(odd) { background: #f2e8d2 }`;

const cellsOf = ({ ranges, name, number }: BenchRow): string[] => [...ranges, name, number];

/** The arguments for Node with which each peer makes a PDF of the same tables: two columns on Letter, with contents. */
export interface Peers {
  pagedJs(tables: readonly BenchTable[]): string[];
  typst(tables: readonly BenchTable[]): string[];
  /** The median seconds that a warm Typst takes over an edit. */
  warmTypst(tables: readonly BenchTable[], runs: number): { layout: number; withPdf: number };
}

export function installPeers(folder: string): Peers {
  const modules = installInto(folder, "--ignore-scripts", ...PACKAGES);
  const saved = (name: string, content: string): string => (write(join(folder, name), content), join(folder, name));
  const pdf = join(folder, "out.pdf");
  const sandbox = process.getuid?.() === 0 ? ["--browserArgs=--no-sandbox"] : [];
  return {
    pagedJs: (tables) => [
      join(modules, "pagedjs-cli", "src", "cli.js"),
      saved(`${tables.length}.html`, asHtml(tables)),
      "-o",
      pdf,
      ...sandbox,
    ],
    typst: (tables) => [saved("typst.js", RUN_TYPST), saved(`${tables.length}.typ`, asTypst(tables)), pdf],
    warmTypst(tables, runs) {
      const args = [saved("warm.js", RUN_WARM_TYPST), saved(`${tables.length}.typ`, asTypst(tables)), `${runs}`];
      const times = JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as [number, number][];
      return { layout: median(times.map(([layout]) => layout)), withPdf: median(times.map(([, both]) => both)) };
    },
  };
}

function asHtml(tables: readonly BenchTable[]): string {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join("")}</tr>`;
  const contents = tables.map(({ title }, index) => `<a href="#t${index}">${title}</a>`);
  const sections = tables.map(
    ({ title, rows }, index) =>
      `<section><h2 id="t${index}">${title}</h2><table><thead>${row("th", HEADS)}</thead><tbody>${rows.map((each) => row("td", cellsOf(each))).join("")}</tbody></table></section>`,
  );
  return `<!doctype html><html lang="en"><title>Book</title><meta charset="utf-8"><style>${PAGED_CSS}</style><nav>${contents.join("")}</nav><main>${sections.join("\n")}</main>`;
}

function asTypst(tables: readonly BenchTable[]): string {
  const cells = (each: string[]): string => each.map((cell) => `[${cell}]`).join(", ");
  const blocks = tables.map(
    ({ title, rows }) =>
      `#block(breakable: false)[\n= ${title}\n#table(table.header(${cells(HEADS)}), ${cells(rows.flatMap(cellsOf))})]`,
  );
  return `#set page("us-letter", columns: 2, numbering: "1", margin: (x: 0.6in, y: 0.7in))
#set text(8.5pt)
#set table(columns: (auto, auto, 1fr, auto), inset: 2pt, stroke: none, fill: (_, row) => if calc.odd(row) { rgb("#f2e8d2") })
#outline()
#pagebreak()
${blocks.join("\n")}`;
}
