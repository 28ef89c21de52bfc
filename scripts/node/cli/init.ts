import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { amount, listOf } from "../../core/problems/phrases.ts";
import { Refusal } from "../../core/problems/refusal.ts";
import { editorSchemas } from "../../core/compile/json-schema.ts";
import { stockPath } from "../stock.ts";
import { print } from "./report.ts";

function projectFiles(source: string): Map<string, string | Buffer> {
  const files = ["content", "tables"].flatMap((top) =>
    readdirSync(join(source, top), { recursive: true, encoding: "utf8" }).map((file) => join(top, file)),
  );
  return new Map(
    files
      .filter((file) => statSync(join(source, file)).isFile())
      .map((file) => [file, readFileSync(join(source, file))]),
  );
}

/** Points each YAML file at its schema, in the comment that editors read. */
function withSchemaComment(file: string, content: string | Buffer): string | Buffer {
  if (!file.endsWith(".yaml")) return content;
  const way = "../".repeat(file.split(/[\\/]/).length - 1);
  return `# yaml-language-server: $schema=${way}.tallybook/${file.startsWith("content") ? "booklet" : "table"}.schema.json\n${content}`;
}

export function init(folder: string, { sample }: { sample?: boolean }): void {
  const files = projectFiles(sample ? stockPath() : stockPath("scripts", "node", "starter"));
  const inTheWay = [...files.keys()].filter((file) => lstatSync(join(folder, file), { throwIfNoEntry: false }));
  if (inTheWay.length)
    throw new Refusal(
      `Nothing was written, because ${listOf(inTheWay.slice(0, 3))} would be overwritten.`,
      "Start the project in another folder.",
      1,
    );
  for (const [name, schema] of Object.entries(editorSchemas()))
    files.set(join(".tallybook", `${name}.schema.json`), JSON.stringify(schema, undefined, 2));
  files.set(".gitignore", "dist/\ndist-gm/\n");
  const missing = [...files].filter(([file]) => !lstatSync(join(folder, file), { throwIfNoEntry: false }));
  for (const [file, content] of missing) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), withSchemaComment(file, content), { flag: "wx" });
  }
  const where = folder === "." ? "" : ` ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}`;
  print(
    `Wrote ${amount(missing.length, "file")}. The tables are in ${join(folder, "tables")}. Next:\n  tallybook build${where}\n  tallybook serve${where}`,
  );
}
