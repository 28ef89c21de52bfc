import { type Handler, Parser } from "htmlparser2";

/** No table or workbook is this deep, and the parser slows down with depth. */
const DEEPEST = 200;

class TooDeep extends Error {}

interface Visitor {
  /** `end` is the offset just after the tag. */
  open?(name: string, attributes: Record<string, string | undefined>, end: number): void;
  text?(text: string): void;
  /** `start` is the offset of the tag that closes it, which may be the next one's opening. */
  close?(name: string, start: number): void;
}

/** Walks HTML or XML. False if it is nested too deeply to finish. */
export function walkMarkup(markup: string, { open, text, close }: Visitor, xmlMode: boolean = false): boolean {
  let depth = 0;
  const handler: Partial<Handler> = {
    onopentag(name, attributes) {
      if (++depth > DEEPEST) throw new TooDeep();
      open?.(name, attributes, parser.endIndex + 1);
    },
    ontext: text,
    onclosetag(name) {
      depth--;
      close?.(name, parser.startIndex);
    },
  };
  const parser = new Parser(handler, { xmlMode });
  try {
    parser.end(markup);
    return true;
  } catch (fault) {
    if (fault instanceof TooDeep) return false;
    throw fault;
  }
}
