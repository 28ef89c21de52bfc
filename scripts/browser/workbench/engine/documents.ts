import type { Book } from "../../../core/book/book.ts";
import { stockText } from "../../../core/files/stock.ts";
import type { Problem } from "../../../core/problems/problem.ts";
import { assetFiles, mediaOf } from "../../../core/render/assets.ts";
import { contentTypeOf } from "../../../core/render/content-types.ts";
import { type DocumentName, DOCUMENTS } from "../../../core/render/document-list.ts";
import { documentNames } from "../../../core/render/documents.ts";
import type { PagesUpdate } from "../../../core/render/messages.ts";
import { misfitProblems } from "../../../core/render/misfits.ts";
import type { Report } from "../../../core/render/report.ts";
import { DocumentDrafts, type DocumentSource, updateBetween } from "../../../core/render/updates.ts";
import { currentDraft, type Edition, loadStock } from "./draft.ts";
import { FRAME_POLICY, inlineScript, inlineStyle } from "./inline.ts";

/** What a frame needs, to show a document as it now is. With a `shell`, the frame is to be a new one. */
export interface FrameNews {
  shell?: string;
  update: PagesUpdate;
  pictures: Record<string, Blob>;
  citesBooklet: boolean;
}

/** The head is long, and is put in only when the shell is sent. */
const HEAD = "<!--head-->";
const drafts = { gm: new DocumentDrafts(), public: new DocumentDrafts() };
const shown = new Map<string, { source: DocumentSource; styles: string; pictures: Set<string> }>();

function headFor(book: Book): string {
  const assets = assetFiles(book);
  const styles = `${assets.get("assets/print.css")}\n${stockText(book.stock, "layouts/workbench/frame/pages.css")}`;
  return (
    FRAME_POLICY +
    inlineStyle(styles, (path) => assets.get(path)) +
    inlineScript(assets.get("assets/paginator.js") as string)
  );
}

/** Nothing if the edition has no such document. */
export async function pagesUpdate(
  name: DocumentName,
  edition: Edition,
  isNew: boolean,
): Promise<FrameNews | undefined> {
  const [draft] = await Promise.all([currentDraft(), loadStock("fonts")]);
  const renderer = draft.renderer(edition);
  const { book } = renderer;
  if (!documentNames(book, true).includes(name)) return undefined;
  const source = drafts[edition].sourceOf(renderer, name, { head: HEAD, wantsScreen: true });
  const [key, styles] = [`${edition} ${name}`, JSON.stringify([...book.layouts.styles])];
  const before = shown.get(key);
  const last = !isNew && before?.source.shell === source.shell && before.styles === styles ? before : undefined;
  const media = mediaOf(book).flatMap(({ url, bytes }) => (bytes && !last?.pictures.has(url) ? { url, bytes } : []));
  shown.set(key, { source, styles, pictures: new Set([...(last?.pictures ?? []), ...media.map(({ url }) => url)]) });
  return {
    shell: last ? undefined : source.shell.replace(HEAD, () => headFor(book)),
    update: updateBetween(last?.source, source),
    pictures: Object.fromEntries(
      media.map(({ url, bytes }) => [url, new Blob([bytes as BlobPart], { type: contentTypeOf(url) })]),
    ),
    citesBooklet: source.citesBooklet,
  };
}

export async function misfits(name: DocumentName, report: Report): Promise<Problem[]> {
  return misfitProblems(report, (await currentDraft()).whole, DOCUMENTS[name].pdf);
}
