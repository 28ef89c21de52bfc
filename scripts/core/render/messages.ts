import type { Report } from "./report.ts";

/** A document's new flow, and the markup of those of its blocks that the last one lacked, by key. */
export interface PagesUpdate {
  flow: string;
  blocks: Record<string, string>;
}

/** Somewhere in a book: a definition, or a line of a file. */
export interface Spot {
  id?: string;
  file?: string;
  line?: number;
}

/** What the preview's server tells an open page: to load itself again, or what has changed in it. */
export interface PreviewNews {
  version: string;
  /** For printed pages that can be brought up to date where they are. */
  update?: PagesUpdate;
  overlayHtml?: string;
}

/** What a frame of pages is told by the page that holds it. */
export type ToPages =
  | {
      type: "update";
      update: PagesUpdate;
      serial: number;
      /** Blobs or `data:` addresses, by each picture's path under `assets/`. */
      pictures?: Record<string, object | string>;
      bookletPages?: Report["pages"];
      show?: Spot;
    }
  | { type: "show"; spot: Spot }
  | { type: "print" };

/** What it answers. Pages are `set` as soon as they can be shown, and `checked` once none is known to overflow. */
export type FromPages =
  | { type: "ready" }
  | { type: "set" | "checked"; serial: number; report: Report }
  | { type: "failed"; serial: number; message: string }
  | { type: "click"; spot: Spot };
