import type * as z from "zod";
import { listOf, quoted } from "../problems/phrases.ts";
import { error, type Problem } from "../problems/problem.ts";
import { didYouMean } from "../problems/suggest.ts";
import { withoutRemarks } from "../text/markdown-comments.ts";
import { type Node, nodeAt, type Path, placeAt } from "./node.ts";

type Issue = z.core.$ZodIssue;

const SHAPES: Record<string, string> = {
  string: "plain text on the same line; put it in quotes if it holds a colon or brackets",
  array: 'a list, each item on a line that starts with "- "',
  object: 'keys and values, each as "key: value"',
  record: 'names and values, each as "name: value"',
};

/**
 * Checks a node against a schema, and reports each mistake at its place. A key with a bad value is then taken as
 * missing, so that the rest can still be checked; the result is nothing only if the schema can't do without it.
 * The values of the keys in `unread` are left for the caller to read from the node.
 */
export function checked<T>(
  schema: z.ZodType<T>,
  node: Node,
  problems: Problem[],
  unread: readonly string[] = [],
): T | undefined {
  const given = node.kind === "map" ? node.pairs.filter(([, value]) => "given" in value) : [];
  if (node.kind === "map" && given.length) {
    const rest = checked(
      schema,
      { ...node, pairs: node.pairs.filter((pair) => !given.includes(pair)) },
      problems,
      unread,
    );
    for (const [key, value] of given) Reflect.set(Object(rest), key.value, Reflect.get(value, "given"));
    return rest;
  }
  const data = toData(node, problems, unread);
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  for (const issue of result.error.issues.flatMap(likeliest)) {
    problems.push(...describe(issue, node));
    const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
    for (const path of paths) forget(data, path);
  }
  return schema.safeParse(data).data;
}

function toData(node: Node, problems: Problem[], unread: readonly string[]): unknown {
  if (node.kind === "text") return withoutRemarks(node.value);
  if (node.kind === "list") return node.items.map((item) => toData(item, problems, unread));
  const data: Record<string, unknown> = {};
  for (const [{ value: key, place }, value] of node.pairs) {
    if (Object.hasOwn(data, key)) {
      const fix = 'Keep one. A new item in a list starts with "- ", and a new definition with a line of "---".';
      problems.push(error(place, "duplicate-key", `${quoted(key)} is written twice.`, fix));
    } else if (value.kind !== "text" || withoutRemarks(value.value)) {
      if (key !== "__proto__") data[key] = unread.includes(key) ? true : toData(value, problems, unread);
    }
  }
  return data;
}

function forget(data: unknown, path: Path): void {
  const parent = path.slice(0, -1).reduce((value, key) => Reflect.get(Object(value), key), data);
  if (path.length) Reflect.deleteProperty(Object(parent), path.at(-1)!);
}

/** Of a value that may take several forms, the complaints about the form that it has. */
function likeliest(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const isOtherForm = (inner: Issue): boolean => inner.code === "invalid_type" && !inner.path.length;
  const issues = issue.errors.find((form) => !form.some(isOtherForm)) ?? issue.errors[0]!;
  return issues.flatMap((inner) => likeliest({ ...inner, path: [...issue.path, ...inner.path] }));
}

function describe(issue: Issue, root: Node): Problem[] {
  const node = nodeAt(root, ...issue.path);
  const place = placeAt(root, ...issue.path);
  const key = issue.path.findLast((step) => typeof step === "string");
  const name = key === undefined ? "This" : quoted(key);
  if (issue.code === "unrecognized_keys") {
    const known = issue.message.split(" ");
    const written = node?.kind === "map" ? node.pairs.map(([each]) => each) : [];
    return written
      .filter(({ value }) => issue.keys.includes(value))
      .map(({ value, place }) =>
        error(
          place,
          "unknown-key",
          `There is no key ${quoted(value)} here.`,
          didYouMean(value, known, `The keys are ${listOf(known)}.`),
        ),
      );
  }
  if (issue.code === "invalid_type") {
    const shape = SHAPES[issue.expected] ?? "a value";
    if (!node || (node.kind === "text" && !node.value.trim())) {
      return [error(place, "missing-key", `${name} is missing.`, `Add "${key}:" with ${shape.split(";")[0]}.`)];
    }
    return [error(place, "wrong-shape", `${name} is not written in the form that it takes.`, `It takes ${shape}.`)];
  }
  const code = (issue.code === "custom" && (issue.params?.code as string | undefined)) || "bad-value";
  const fact = node?.kind === "text" ? `${name} can't be ${quoted(node.value)}.` : `${name} can't be used as it is.`;
  return [error(place, code, fact, issue.message)];
}
