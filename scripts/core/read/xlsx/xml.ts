import { walkMarkup } from "../markup.ts";

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what came since the last opening tag. */
  close?(name: string, text: string): void;
}

/** Walks an XML file, giving each element's name without its namespace. */
export function walk(xml: string | undefined, { open, close }: Visitor): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let text = "";
  const isWhole = walkMarkup(
    xml ?? "",
    {
      open(name, attributes) {
        text = "";
        open?.(local(name), attributes);
      },
      text: (more) => void (text += more),
      close: (name) => close?.(local(name), text),
    },
    true,
  );
  if (!isWhole) throw new RangeError("The XML is nested too deeply");
}

/** The attributes of each element of this name. */
export function elements(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (name, attributes) => void (name === wanted && found.push(attributes)) });
  return found;
}
