import type { Node } from "../schema/node.ts";

const PLAIN = /^[\p{L}\p{N}(](?:(?!: | #)[^\p{C}\u2028\u2029])*$/u;

function scalar(text: string): string {
  const isPlain = PLAIN.test(text) && !/[\s:]$/.test(text) && !/^(?:null|yes|no|on|off)$/i.test(text);
  // JSON leaves some characters bare that YAML refuses.
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return isPlain ? text : JSON.stringify(text).replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g, escaped);
}

function inline(node: Node): string | undefined {
  if (node.kind === "text") return scalar(node.value);
  if (node.kind === "list") return node.items.length ? undefined : "[]";
  return node.pairs.length ? undefined : "{}";
}

function linesOf(node: Node): string[] {
  const short = inline(node);
  if (short !== undefined || node.kind === "text") return [short!];
  if (node.kind === "list")
    return node.items.flatMap((item) => linesOf(item).map((line, index) => (index ? "  " : "- ") + line));
  return node.pairs.flatMap(([key, value]) =>
    inline(value) === undefined
      ? [`${scalar(key.value)}:`, ...linesOf(value).map((line) => `  ${line}`)]
      : [`${scalar(key.value)}: ${inline(value)}`],
  );
}

/** A node as YAML in block style. A plain object won't do on the way: it would move keys that are numbers to the front. */
export function yamlText(node: Node): string {
  return `${linesOf(node).join("\n")}\n`;
}
