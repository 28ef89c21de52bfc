import { Parser } from "htmlparser2";

export type Attributes = Record<string, string | undefined>;

interface Visitor {
  open?(name: string, attributes: Attributes): void;
  /** `text` is what came since the last tag. */
  close?(name: string, text: string): void;
}

/** A workbook is never this deep, and the parser slows down with depth. */
const DEEPEST = 100;

/** Walks an XML file, giving each element's name without its namespace. */
export function walk(xml: string | undefined, { open, close }: Visitor): void {
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let text = "";
  let depth = 0;
  new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > DEEPEST) throw new RangeError("The XML is nested too deeply");
        text = "";
        open?.(local(name), attributes);
      },
      ontext: (more) => void (text += more),
      onclosetag(name) {
        depth--;
        close?.(local(name), text);
      },
    },
    { xmlMode: true },
  ).end(xml ?? "");
}

/** The attributes of each element of this name. */
export function elements(xml: string | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (name, attributes) => void (name === wanted && found.push(attributes)) });
  return found;
}
