// What a form or a grid edits: one definition in a YAML file, or in the YAML that an imported file would become.
import { basename } from "pathe";
import type { Problem } from "../../../core/problems/problem.ts";
import type { Answer } from "../../../core/read/ambiguity.ts";
import { mapNode, type Node } from "../../../core/schema/node.ts";
import { engine } from "../engine/client.ts";
import { ask } from "../ui/ask.tsx";
import type { YamlEdit } from "../yaml/edit.ts";
import { nodeOf } from "../yaml/values.ts";
import { freePath } from "./arrange.ts";
import { change, files, textOf } from "./files.ts";
import { outline, problems, selectFirst } from "./outline.ts";

export interface Subject {
  file: string;
  root: Node;
  /** Those at its lines. An imported file's are at other lines, so it has none here. */
  problems: readonly Problem[];
  edit(edit: YamlEdit, gesture?: string): void;
}

/** Nothing in it is read. In a bare folder of tables, only a hidden folder is passed over. */
export function originalsFolder(): string {
  return outline.peek()?.tablesFolder === "" ? ".originals" : "originals";
}

function rootOf(file: string, text: string, index: number): Node {
  return nodeOf({ text, index }) ?? mapNode({}, { file, line: 1, column: 1 });
}

export function subjectIn(file: string, index: number): Subject {
  const text = textOf(file);
  const [root, next] = [rootOf(file, text, index), nodeOf({ text, index: index + 1 })];
  const [from, to] = [index ? root.place.line : 0, next?.place.line ?? Infinity];
  return {
    file,
    root,
    problems: problems.value.filter((each) => each.file === file && each.line >= from && each.line < to),
    edit: (edit, gesture) =>
      change([[file, edit({ text: textOf(file), index })]], { gesture: gesture && `${file} ${gesture}` }),
  };
}

/** Puts other files in an imported one's place. If it goes, the book keeps it as it was among its originals. */
function inPlaceOf(file: string, others: ReadonlyMap<string, string>): [string, string | Uint8Array | undefined][] {
  const kept = freePath(`${originalsFolder()}/${basename(file)}`, files.peek().keys());
  return [[kept, files.peek().get(file)], [file, undefined], ...others];
}

export function importedSubject(
  file: string,
  index: number,
  converted: ReadonlyMap<string, string>,
): Subject | undefined {
  const [path, text] = [...converted].find(([each]) => each.endsWith(".yaml")) ?? [];
  if (path === undefined || !nodeOf({ text: text!, index })) return undefined;
  const edit = async (edit: YamlEdit): Promise<void> => {
    const why =
      "To be edited here, it has to become Tallybook's own kind of file. Its tables stay the same, and the project keeps the original.";
    if (!(await ask(`Convert ${basename(file)}?`, why, [["Convert", true]]))) return;
    change(inPlaceOf(file, new Map(converted).set(path, edit({ text: text!, index }))), {
      select: { file: path, index },
    });
  };
  return { file: path, root: rootOf(path, text!, index), problems: [], edit };
}

export async function answerQuestion(file: string, answer: Answer): Promise<void> {
  const others = await engine.settled(file, answer);
  change(others.has(file) ? others : inPlaceOf(file, others));
  if (!others.has(file)) await selectFirst([...others.keys()]);
}
