import type { ServerResponse } from "node:http";
import { posix } from "node:path";
import { Refusal } from "../../core/problems/refusal.ts";
import { browserScript } from "../../core/files/stock.ts";
import { pageOf } from "../../core/render/updates.ts";
import { STOCK } from "../stock.ts";
import { editionAt } from "./editions.ts";
import type { Latest } from "./latest.ts";
import { noticePage, overlayHtml, PREVIEW_SCRIPT, withOverlay } from "./overlay.ts";
import { contentTypeOf } from "../../core/render/content-types.ts";

export function send(response: ServerResponse, status: number, path: string, body: string | Uint8Array): void {
  response.writeHead(status, {
    "Content-Type": contentTypeOf(path),
    // The stock fonts never change, and a picture's name is its hash.
    "Cache-Control":
      status === 200 && /^assets\/(fonts|media)\//.test(editionAt(path).within) ? "max-age=3600" : "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(body);
}

/** Answers with one file of the latest draft. Only names that the draft knows are served; no path reaches the disk. */
export async function respond(response: ServerResponse, path: string, latest: Latest): Promise<void> {
  if (path === PREVIEW_SCRIPT) return send(response, 200, path, browserScript(STOCK, "preview"));
  const { version } = latest;
  let overlay = "";
  const sendPage = (status: number, page: string, frame?: string): void =>
    send(response, status, "index.html", withOverlay(page, overlay, version, frame));
  try {
    const draft = await latest.draft();
    overlay = overlayHtml(draft, path);
    const printable = draft.printable(path);
    if (printable) return sendPage(200, pageOf(printable), printable.frame);
    const body = draft.file(path);
    if (body !== undefined)
      return path.endsWith(".html") ? sendPage(200, body as string) : send(response, 200, path, body);
    if (draft.file(`${path}/index.html`) !== undefined)
      response.writeHead(302, { Location: `${encodeURIComponent(posix.basename(path))}/` }).end();
    else if (draft.hasSecrets && path.endsWith(".html") && draft.file(`gm/${editionAt(path).within}`) !== undefined)
      sendPage(404, noticePage("This page is secret", "It is only in the GM’s edition."));
    else sendPage(404, noticePage("There is no such page", "If it comes back, it will appear here."));
  } catch (fault) {
    const detail = fault instanceof Refusal ? `${fault.message}\n${fault.fix}` : (fault as Error).message;
    sendPage(500, noticePage("This page can’t be made", detail));
  }
}
