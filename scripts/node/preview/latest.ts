import { randomUUID } from "node:crypto";
import type { ReadingCache } from "../../core/compile/table-files.ts";
import { type Draft, loadDraft } from "./draft.ts";

/** Keeps the latest draft of a project, and reads it again only when it is wanted after a change. */
export class Latest {
  /** Changes with the project, and from one run to the next. */
  version = randomUUID();
  private readonly path: string;
  private readonly trustLayouts: boolean;
  private readonly cache: ReadingCache = new Map();
  private loading?: Promise<Draft>;

  constructor(path: string, trustLayouts: boolean) {
    this.path = path;
    this.trustLayouts = trustLayouts;
  }

  markChanged(): void {
    this.version = randomUUID();
    this.loading = undefined;
  }

  draft(): Promise<Draft> {
    const { trustLayouts, cache, version } = this;
    return (this.loading ??= loadDraft(this.path, { trustLayouts, cache, version }));
  }
}
