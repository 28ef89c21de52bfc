// What a form or a grid edits: one definition in a YAML file, or in the YAML that an imported file would become.
import { basename } from "pathe";
import { listOf } from "../../../core/problems/phrases.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { type Answer, isAmbiguity } from "../../../core/read/ambiguity.ts";
import { mapNode, type Node } from "../../../core/schema/node.ts";
import { engine } from "../engine/client.ts";
import { ask, notify } from "../ui/ask.tsx";
import type { YamlEdit } from "../yaml/edit.ts";
import { nodeOf } from "../yaml/values.ts";
import { freePath } from "./arrange.ts";
import { change, files, textOf } from "./files.ts";
import { freshOutline, goTo, outline, problems, selectFirst } from "./outline.ts";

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

export function subjectIn(file: string, index: number): Subject {
  const text = textOf(file);
  const root = nodeOf({ text, index }) ?? mapNode({}, { file, line: 1, column: 1 });
  const next = nodeOf({ text, index: index + 1 });
  const [from, to] = [index ? root.place.line : 0, next?.place.line ?? Infinity];
  return {
    file,
    root,
    problems: problems.value.filter((each) => each.file === file && each.line >= from && each.line < to),
    edit: (edit, gesture) =>
      change([[file, edit({ text: textOf(file), index })]], { gesture: gesture && `${file} ${gesture}` }),
  };
}

/** Puts other files in the place of imported ones, which the book keeps as they were among its originals. */
function inPlaceOf(
  replaced: readonly string[],
  others: ReadonlyMap<string, string>,
): Map<string, string | Uint8Array | undefined> {
  const changes = new Map<string, string | Uint8Array | undefined>();
  for (const file of replaced) {
    const kept = freePath(`${originalsFolder()}/${basename(file)}`, [...files.peek().keys(), ...changes.keys()]);
    changes.set(kept, files.peek().get(file)).set(file, undefined);
  }
  return new Map([...changes, ...others]);
}

async function convert(file: string, index: number, edit: YamlEdit): Promise<void> {
  const coming = engine.conversion(file);
  const isAgreed = ask(
    `Convert ${basename(file)}?`,
    "To be edited here, it has to become Tallybook's own kind of file. Its tables stay the same, and the project keeps the original.",
    [["Convert", true]],
  );
  const [{ replaced, made }] = await Promise.all([coming, isAgreed]);
  if (!(await isAgreed) || !files.peek().has(file)) return;
  const [path, text] = [...made][0]!;
  change(inPlaceOf(replaced, made.set(path, edit({ text, index }))), { select: { file: path, index } });
  const others = replaced.slice(1).map((each) => basename(each));
  const news = [
    made.size > replaced.length && "The text among the tables is now a chapter.",
    others.length && `To keep their links to it, these were converted too: ${listOf(others)}.`,
  ];
  if (news.some(Boolean)) notify(news.filter(Boolean).join(" "));
}

/** `text` is the YAML that the file would become. */
export function importedSubject(file: string, index: number, text: string): Subject | undefined {
  const root = nodeOf({ text, index });
  return root && { file, root, problems: [], edit: (edit) => void convert(file, index, edit) };
}

export async function answerQuestion(file: string, answer: Answer): Promise<void> {
  const others = await engine.settled(file, answer);
  change(others.has(file) ? others : inPlaceOf([file], others));
  const { problems } = await freshOutline();
  const next = problems.find(isAmbiguity);
  if (next) goTo(next);
  else if (!others.has(file)) await selectFirst([...others.keys()]);
}
