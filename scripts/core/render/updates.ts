import { digestOf } from "../files/bytes.ts";
import type { Html } from "../text/html.ts";
import type { PrintOptions } from "./document-layout.ts";
import type { DocumentName } from "./document-list.ts";
import { composeDocument } from "./documents.ts";
import type { PagesUpdate } from "./messages.ts";
import { RenderedDefinitions } from "./rendered.ts";
import type { Renderer } from "./renderer.ts";

/** A document in parts, so that an open page need be sent only those that have changed. */
export interface DocumentSource {
  /** The page with an empty flow. If it changes, the page must be loaded again. */
  shell: Html;
  /** What goes in `#flow`, with a `<template data-key>` in the place of each block. */
  flow: Html;
  /** A key stands for its markup alone. */
  blocks: ReadonlyMap<string, Html>;
  /** It gives the booklet's page numbers, so the booklet must be set first. */
  citesBooklet: boolean;
}

const FLOW = /(<div id="flow"[^>]*>)([^]*)(<\/div>[^]*?<\/body>)/;

/** Makes documents from one draft of a book after another, and renders only what each edit may have changed. */
export class DocumentDrafts {
  private readonly rendered = new RenderedDefinitions();
  private readonly keys = new Map<DocumentName, Map<Html, string>>();

  sourceOf(renderer: Renderer, name: DocumentName, options: PrintOptions = {}): DocumentSource {
    const [known, keys, blocks] = [this.keys.get(name), new Map<Html, string>(), new Map<string, Html>()];
    const block = (html: Html): Html => {
      const key = known?.get(html) ?? digestOf([html]);
      keys.set(html, key);
      blocks.set(key, html);
      return `<template data-key="${key}"></template>`;
    };
    const page = composeDocument(renderer, name, options, { rendered: this.rendered, block });
    this.keys.set(name, keys);
    // The head may hold the paginator's own script, so the flow is looked for after it.
    const body = page.lastIndexOf("<body");
    const { index, 1: opening = "", 2: flow = "" } = FLOW.exec(page.slice(body))!;
    const start = body + index + opening.length;
    const shell = page.slice(0, start) + page.slice(start + flow.length);
    return { shell, flow, blocks, citesBooklet: /^[^>]*>\s*<html[^>]* data-cites-booklet/.test(shell) };
  }
}

/** What a page that shows `before` needs, to show `after`. */
export function updateBetween(before: DocumentSource | undefined, after: DocumentSource): PagesUpdate {
  const added = [...after.blocks].filter(([key]) => !before?.blocks.has(key));
  return { flow: after.flow, blocks: Object.fromEntries(added) };
}

/** The whole page, with each block inside its placeholder. It sets itself, and can then take updates. */
export function pageOf({ shell, flow, blocks }: DocumentSource): Html {
  const filled = flow.replace(/(?<=<template data-key="(\w+)">)/g, (_, key: string) => blocks.get(key) ?? "");
  const start = shell.indexOf(">", shell.lastIndexOf('<div id="flow"')) + 1;
  return shell.slice(0, start) + filled + shell.slice(start);
}
