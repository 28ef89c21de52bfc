import { error, type Place, placesIn, type Problem, warning } from "../problems/problem.ts";
import { commentsIn } from "../text/markdown-comments.ts";

/**
 * What is left in the text in place of a secret's tags and Homebrewery's braces. They are Unicode's noncharacters,
 * which are kept for a program's own use.
 */
export const MARKS = { secret: "\uFDD0", endSecret: "\uFDD1", block: "\uFDD2", endBlock: "\uFDD3" } as const;
export const ANY_MARK: RegExp = /[\uFDD0-\uFDD3]/g;

export interface SourceEdit {
  from: number;
  to: number;
  put: string;
}

/** Markdown on its way to the parser. However it is edited, it knows where each of its lines was written. */
export class ProseSource {
  readonly text: string;
  private readonly start: Place;
  /** For each line, counted from 0, the line as written. Nothing while they are the same. */
  private readonly origins?: readonly number[];
  private places?: (offset: number) => Place;
  private starts?: number[];

  constructor(text: string, start: Place, origins?: readonly number[]) {
    [this.text, this.start, this.origins] = [text, start, origins];
  }

  /** The offset at which a line starts. Past the last, the end of the text. */
  startOf(line: number): number {
    this.starts ??= [0, ...Array.from(this.text.matchAll(/\n/g), ({ index }) => index + 1)];
    return this.starts[line] ?? this.text.length;
  }

  lineAt(offset: number): number {
    return (this.places ??= placesIn("", this.text))(offset).line - 1;
  }

  placeAt(offset: number): Place {
    const line = this.lineAt(offset);
    const column = offset - this.startOf(line) + 1;
    return { file: this.start.file, line: this.start.line + (this.origins?.[line] ?? line), column };
  }

  /** Whether nothing but indentation and the signs of a quotation stand between an offset and the start of its line. */
  startsLine(offset: number): boolean {
    return this.marginAt(offset).length >= offset - this.startOf(this.lineAt(offset));
  }

  endsLine(offset: number): boolean {
    return matchAt(/[ \t]*$/my, this.text, offset) !== undefined;
  }

  /** What a new line must start with, to be in the same quotation or item as the line at an offset. */
  marginAt(offset: number): string {
    const margin = /(?:[ \t>]|(?:[-*+]|\d{1,9}[.)]) ){0,80}/y;
    return matchAt(margin, this.text, this.startOf(this.lineAt(offset)))!.replace(/[^\t>]/g, " ");
  }

  edited(edits: readonly SourceEdit[]): ProseSource {
    if (!edits.length) return this;
    const [parts, origins]: [string[], number[]] = [[], [this.origins?.[0] ?? 0]];
    const origin = (line: number): number => this.origins?.[line] ?? line;
    const end = { from: this.text.length, to: this.text.length, put: "" };
    let at = 0;
    for (const { from, to, put } of [...edits.toSorted((a, b) => a.from - b.from), end]) {
      const last = this.lineAt(from);
      for (let line = this.lineAt(at) + 1; line <= last; line++) origins.push(origin(line));
      for (const character of put) if (character === "\n") origins.push(origin(last));
      parts.push(this.text.slice(at, from), put);
      at = Math.max(at, to);
    }
    return new ProseSource(parts.join(""), this.start, origins);
  }
}

/** Any line may be a block of its own, and each block costs a few kilobytes of memory. */
const MOST_LINES = 250_000;

/** An error at the first line past the limit. Blank lines don't count. */
export function excessOf(source: ProseSource): Problem | undefined {
  let count = 0;
  for (const { index } of source.text.matchAll(/\S.*/g)) {
    if (++count <= MOST_LINES) continue;
    const fact = "This chapter is past the limit of 250,000 lines of text.";
    return error(source.placeAt(index), "limit", fact, "Split it into smaller chapters.");
  }
  return undefined;
}

export function matchAt(sticky: RegExp, text: string, offset: number): string | undefined {
  sticky.lastIndex = offset;
  return sticky.exec(text)?.[0];
}

/** A comment that has its lines to itself takes them with it: a blank line in its place would end a secret callout. */
export function uncommented(source: ProseSource, problems: Problem[]): ProseSource {
  const edits = commentsIn(source.text).map(({ from, to, isClosed }): SourceEdit => {
    if (!isClosed) {
      const closer = source.text[from] === "%" ? "%%" : "-->";
      const fact = "This comment is never closed, so nothing after it is printed.";
      problems.push(warning(source.placeAt(from), "unclosed", fact, `End it with "${closer}".`));
    }
    const isAlone = source.startsLine(from) && source.endsLine(to);
    return { from: isAlone ? Math.max(0, source.startOf(source.lineAt(from)) - 1) : from, to, put: "" };
  });
  return source.edited(edits);
}
