import { Document, isCollection, isPair, isScalar, visit } from "yaml";
import type { YamlValue } from "../kind-editor.ts";
import { asRead } from "./values.ts";

const STYLE = { lineWidth: 0, singleQuote: false, doubleQuotedMinMultiLineLength: Infinity };
const SHORT = 12;

function documentOf(value: YamlValue): Document {
  return new Document(asRead(value), { schema: "failsafe", aliasDuplicateObjects: false });
}

/** A value on lines of its own, without the last line's end. A few short values under a key share its line. */
export function blockYaml(value: YamlValue): string {
  const document = documentOf(value);
  const isShort = (node: unknown): boolean =>
    isPair(node) ? isShort(node.key) && isShort(node.value) : isScalar(node) && String(node.value).length <= SHORT;
  visit(document, {
    Pair(_, { key, value }) {
      const grows = /^(entries|members|creatures|place|key|places)$/.test(String(key));
      if (isCollection(value) && !grows && value.items.every(isShort)) value.flow = true;
    },
  });
  return document.toString(STYLE).replace(/\n$/, "");
}

/** A value as it may stand between brackets. */
export function flowYaml(value: YamlValue): string {
  return documentOf([value])
    .toString({ ...STYLE, collectionStyle: "flow", defaultStringType: "PLAIN", blockQuote: false })
    .trim()
    .slice(1, -1)
    .trim();
}

export function indented(lines: string, columns: number): string {
  return lines.replace(/\n(?=[^\n])/g, `\n${" ".repeat(columns)}`);
}
