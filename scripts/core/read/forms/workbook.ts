/** The parts of an xlsx that its sheets share: their names, texts and styles. */

import { walkMarkup } from "../markup.ts";

export type XmlAttributes = Record<string, string | undefined>;

type Visit = (name: string, attributes: XmlAttributes, text: string, parent?: XmlAttributes) => unknown;

/** The number formats that a workbook has without saying. Dates are 14 to 17, 22, and more in East Asia. */
const BUILT_IN = ["", "0", "0.00", "#,##0", "#,##0.00", "", "", "", "", "0%", "0.00%", "", "# ?/?", "# ??/??"];

/** Calls `visit` as each element ends, with its name without a namespace, and the text since the last opening tag. */
export function walkXml(xml: string | undefined, visit: Visit): void {
  let text = "";
  const all: XmlAttributes[] = [];
  const open = (_: string, own: XmlAttributes): unknown => ([text] = ["", all.push(own)]);
  const close = (name: string): unknown => visit(name.slice(name.indexOf(":") + 1), all.pop()!, text, all.at(-1));
  if (!walkMarkup(xml ?? "", { open, close, text: (more) => (text += more) }, true)) throw new RangeError("Too deep");
}

export function elements(xml: string | undefined, wanted: string): XmlAttributes[] {
  const found: XmlAttributes[] = [];
  walkXml(xml, (name, attributes) => name === wanted && found.push(attributes));
  return found;
}

/** The texts that cells refer to by number, without their guides to pronunciation. */
export function sharedTexts(xml: string | undefined): string[] {
  const texts = [""];
  walkXml(xml, (name, _, text, parent) =>
    name === "si" ? texts.push("") : name === "t" && !parent?.eb && (texts[texts.length - 1] += text),
  );
  return texts;
}

/** The styles that cells refer to by number. */
export function cellStyles(xml: string | undefined): { format?: string; isBold?: boolean }[] {
  const [formats, bold] = [new Map<unknown, string | undefined>(), [false]];
  let [styles, listed]: XmlAttributes[][] = [[], []];
  walkXml(xml, (name, own) => {
    if (name === "numFmt") formats.set(own.numFmtId, own.formatCode?.slice(0, 200));
    if (name === "b") bold[bold.length - 1] = !/0|false/.test(own.val ?? "");
    if (name === "font") bold.push(false);
    if (name === "xf") listed!.push(own);
    if (name.endsWith("Xfs")) [styles, listed] = [name === "cellXfs" ? listed : styles, []];
  });
  return styles!.map(({ numFmtId = "0", fontId }) => {
    const builtIn = /^(?:1[4-7]|2[27-9]|3[0-6]|5[0-8])$/.test(numFmtId) ? "yyyy-mm-dd" : BUILT_IN[Number(numFmtId)];
    return { format: (formats.get(numFmtId) ?? builtIn)?.replace(/^general$/i, ""), isBold: bold[Number(fontId)] };
  });
}
