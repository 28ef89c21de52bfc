import nunjucks from "nunjucks";
import type { Book } from "../book/book.ts";
import { stockText } from "../files/stock.ts";
import { error, type Problem } from "../problems/problem.ts";
import type { Html } from "../text/html.ts";
import { rowsHtml } from "./rows.ts";
import { typeset } from "./typesetting.ts";

export interface Templates {
  render(name: string, values: object): Html;
}

const STOCK = "stock/";

/** Nunjucks, finding the project's layouts before ours. `stock/NAME` is always ours, so that a layout can extend it. */
function environmentFor(own: ReadonlyMap<string, string>, stock: Book["stock"]): nunjucks.Environment {
  const getSource = (name: string): nunjucks.LoaderSource | null => {
    const ours = `layouts/${name.startsWith(STOCK) ? name.slice(STOCK.length) : name}`;
    const src = own.get(name) ?? stockText(stock, ours);
    return src === undefined ? null : { src, path: `layouts/${name}`, noCache: false };
  };
  const templates = new nunjucks.Environment({ getSource } as nunjucks.ILoader, {
    autoescape: true,
    trimBlocks: true,
    lstripBlocks: true,
  });
  return templates.addFilter("rowsHtml", rowsHtml);
}

/** Our own templates are compiled once, for every edition and every draft. */
const compiled = new WeakMap<Book["stock"], nunjucks.Environment>();

export function templatesFor(book: Book): Templates {
  const { layouts, stock, say } = book;
  if (!compiled.has(stock)) compiled.set(stock, environmentFor(new Map(), stock));
  const templates = layouts.templates.size ? environmentFor(layouts.templates, stock) : compiled.get(stock)!;
  return { render: (name, values) => typeset(templates.addGlobal("say", say).render(name, values), book) };
}

/** A failure in one of the project's own layouts, as a problem there. Any other is ours, and is thrown on. */
export function layoutProblem(fault: unknown, { layouts }: Book): Problem {
  let message = "";
  for (
    let each = fault as (Error & { originalError?: unknown }) | undefined;
    each;
    each = (each.originalError ?? each.cause) as Error | undefined
  )
    message += `${each.message}\n`;
  const own = [...layouts.templates.keys()];
  const name =
    own.findLast((each) => message.includes(`(layouts/${each})`)) ??
    (message.includes("(layouts/") ? own[0] : undefined);
  if (name === undefined) throw fault;
  const [, line = "1", column = "1"] =
    /^[^\n]*?\[Line (\d+), Column (\d+)\]/.exec(message.slice(message.lastIndexOf(`(layouts/${name})`))) ?? [];
  const reason = message
    .split("\n")
    .findLast((each) => each.trim() && !each.includes("(layouts/"))
    ?.trim();
  return error(
    { file: `layouts/${name}`, line: Number(line), column: Number(column) },
    "layout",
    `This layout failed: ${reason}`,
    "Correct it, or remove it to use the stock one.",
  );
}
