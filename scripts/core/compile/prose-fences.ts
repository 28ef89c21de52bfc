import { quoted } from "../problems/phrases.ts";
import { type Problem, warning } from "../problems/problem.ts";
import { namesSecret } from "../read/secrecy.ts";
import { scanOutsideCode } from "../text/markdown-comments.ts";
import { containersIn } from "../text/markdown-containers.ts";
import { MARKS, matchAt, type ProseSource, type SourceEdit } from "./prose-source.ts";

/** Foundry's secret sections, Homebrewery's blocks and containers. They pay no heed to Markdown's structure, so they are found first. */

type Span = [from: number, to: number];

/** Homebrewery's names for what we have too. */
export const BREW_NAMES: readonly string[] = ["note", "descriptive", "wide"];

/** Whether any of the names that a block is given keeps it secret. */
export function isNamedSecret(names: string, source: ProseSource, offset: number, problems: Problem[]): boolean {
  const slips: Problem[] = [];
  const isSecret = namesSecret(names, source.placeAt(offset), slips);
  const fix = 'To keep this from the players, write "secret". Otherwise give it another name.';
  problems.push(...slips.map((slip) => ({ ...slip, fix })));
  return isSecret;
}

/** Puts a mark on a line of its own. */
function markLine(source: ProseSource, [from, to]: Span, mark: string): SourceEdit {
  const newLine = `\n${source.marginAt(from)}`;
  return { from, to, put: (source.startsLine(from) ? "" : newLine) + mark + (source.endsLine(to) ? "" : newLine) };
}

/** A secret within a line stays in its sentence. Any other has lines of its own. */
function markSecret(source: ProseSource, open: Span, close?: Span): SourceEdit[] {
  if (!close) return [markLine(source, open, MARKS.secret)];
  const isWithinLine =
    source.lineAt(open[0]) === source.lineAt(close[1]) && !(source.startsLine(open[0]) && source.endsLine(close[1]));
  const mark = ([from, to]: Span, put: string): SourceEdit =>
    isWithinLine ? { from, to, put } : markLine(source, [from, to], put);
  return [mark(open, MARKS.secret), mark(close, MARKS.endSecret)];
}

function unclosed(source: ProseSource, offset: number, closer: string): Problem {
  const fact = "This block is never closed, so it runs to the end.";
  return warning(source.placeAt(offset), "unclosed", fact, `Add "${closer}".`);
}

/** Marks each `::: note` and the like as a sidebar or a secret. */
export function withContainers(source: ProseSource, problems: Problem[]): ProseSource {
  const containers = containersIn(source.text, (names, offset) => isNamedSecret(names, source, offset, problems));
  const edits = containers.flatMap(({ fence, name, title, isSecret, opening, closing }) => {
    const start = isSecret ? MARKS.secret : MARKS.block + (/^read/i.test(name) ? "descriptive" : "note");
    const opener = markLine(source, opening, start + (title && `\n${source.marginAt(opening[0])}##### ${title}`));
    if (!closing) problems.push(unclosed(source, opening[0], fence));
    return closing ? [opener, markLine(source, closing, isSecret ? MARKS.endSecret : MARKS.endBlock)] : [opener];
  });
  return source.edited(edits);
}

const TAG = /<\/?[a-z][a-z\d]{0,20}(?:[\s/][^<>]{0,2000})?>/;
const CLASSES = /\sclass\s*=\s*(?:\\?["“”]([^"“”]*)|['‘’]([^'‘’]*)|([^\s>]+))/i;

/** Marks each element whose class is `secret`. One that is never closed hides the rest of the file. */
export function withSecretSections(source: ProseSource, problems: Problem[]): ProseSource {
  if (!/class\s*=/i.test(source.text)) return source;
  const edits: SourceEdit[] = [];
  let secret: { name: string; open: Span; depth: number } | undefined;
  scanOutsideCode(source.text, TAG, (tag, from) => {
    const [name, to, isClosing] = [/\w+/.exec(tag)![0].toLowerCase(), from + tag.length, tag[1] === "/"];
    if (!secret) {
      const classes = CLASSES.exec(tag)?.slice(1).join("") ?? "";
      if (!isClosing && isNamedSecret(classes, source, from, problems)) secret = { name, open: [from, to], depth: 1 };
    } else if (name === secret.name && !(secret.depth += isClosing ? -1 : 1)) {
      edits.push(...markSecret(source, secret.open, [from, to]));
      secret = undefined;
    } else if (name === "p" || name === "br") {
      const endsParagraph = isClosing && source.endsLine(to);
      edits.push({ from, to, put: endsParagraph ? `\n${source.marginAt(from)}` : " " });
    }
    return to;
  });
  if (secret) {
    const fact = "This secret is never closed, so everything after it is secret.";
    problems.push(warning(source.placeAt(secret.open[0]), "unclosed", fact, `End it with "</${secret.name}>".`));
    edits.push(...markSecret(source, secret.open));
  }
  return source.edited(edits);
}

/** `note,wide` or `monster,color:"dark red"`. After a space they count only if they have the line to themselves. */
const BREW_TAGS = /(?:[^\s{}"]|"[^"\n]{0,200}"){1,300}| +[\w,]+(?= *$)/my;

/** Marks Homebrewery's `{{note … }}` and the like. Braces that name no block, as in `{{ x }}`, are the author's text. */
export function withBrewBlocks(source: ProseSource, problems: Problem[]): ProseSource {
  if (!source.text.includes("{{")) return source;
  const edits: SourceEdit[] = [];
  const mark = (open: Span, close?: Span): void => {
    const [tags, place] = [source.text.slice(open[0] + 2, open[1]).trim(), source.placeAt(open[0])];
    const names = tags.toLowerCase().split(",");
    const isKnown = names.some((name) => BREW_NAMES.includes(name));
    const startsBlock = source.startsLine(open[0]) && source.endsLine(open[1]);
    if (!startsBlock && (!tags || (close?.[0] === open[1] && names.length === 1))) return;
    const isSecret = isNamedSecret(tags, source, open[0], problems);
    if (!close && !startsBlock && !isKnown && !isSecret) return;
    if (!close) problems.push(unclosed(source, open[0], "}}"));
    if (isSecret) return void edits.push(...markSecret(source, open, close));
    if (!isKnown) {
      const fact = `Tallybook has no block ${quoted(`{{${tags}`)}, so only its text is printed.`;
      problems.push(warning(place, "unknown-block", fact, "The blocks are {{note, {{descriptive and {{wide."));
    }
    if (startsBlock || (isKnown && source.startsLine(open[0]))) {
      edits.push(markLine(source, open, MARKS.block + names.filter((name) => BREW_NAMES.includes(name)).join()));
      if (close) edits.push(markLine(source, close, MARKS.endBlock));
    } else for (const [from, to] of close ? [open, close] : [open]) edits.push({ from, to, put: "" });
  };
  const opened: Span[] = [];
  scanOutsideCode(source.text, /\{\{|\}\}/, (braces, from) => {
    const to = from + 2 + (braces === "{{" ? (matchAt(BREW_TAGS, source.text, from + 2)?.length ?? 0) : 0);
    if (braces === "{{") opened.push([from, to]);
    else if (opened.length) mark(opened.pop()!, [from, to]);
    return to;
  });
  for (const open of opened) mark(open);
  return source.edited(edits);
}
