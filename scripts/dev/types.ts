// Writes lib/types/: the declarations that the package's two exports reach, and no others.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";
import { stockPath } from "../node/stock.ts";

const entries = new Set([
  stockPath("scripts", "node", "index.ts"),
  stockPath("scripts", "node", "eleventy", "plugin.ts"),
]);
const { options } = ts.parseJsonConfigFileContent(
  ts.readConfigFile(stockPath("scripts", "node", "tsconfig.json"), ts.sys.readFile).config,
  ts.sys,
  stockPath("scripts", "node"),
);
const program = ts.createProgram([...entries], {
  ...options,
  noEmit: false,
  noCheck: true,
  declaration: true,
  emitDeclarationOnly: true,
});

rmSync(stockPath("lib", "types"), { recursive: true, force: true });
for (const source of entries) {
  program.emit(program.getSourceFile(source), (_, declarations) => {
    for (const { fileName } of ts.preProcessFile(declarations).importedFiles) {
      if (!fileName.startsWith("."))
        throw new Error(`${source} exposes the types of ${fileName}, which is not installed with the package`);
      entries.add(resolve(dirname(source), fileName));
    }
    const target = stockPath("lib", "types", relative(stockPath("scripts"), source).replace(/\.ts$/, ".d.ts"));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, declarations.replace(/(from "\.[^"]+)\.ts"/g, '$1.js"'));
  });
}
