import { randomUUID } from "node:crypto";
import { compileProject } from "../../core/compile/project.ts";
import type { ReadingCache } from "../../core/compile/table-files.ts";
import { DocumentDrafts } from "../../core/render/updates.ts";
import type { DiskFiles } from "../disk/files.ts";
import { STOCK } from "../stock.ts";
import { ProjectDraft } from "./draft.ts";
import { keptFiles } from "./kept-files.ts";

/** Keeps the latest draft of a project, and reads what has changed only when a draft is wanted. */
export class Latest {
  /** Changes with the project, and from one run to the next. */
  version = randomUUID();
  private readonly files: ReturnType<typeof keptFiles>;
  private readonly trustLayouts: boolean;
  private readonly cache: ReadingCache = new Map();
  private readonly drafts = { public: new DocumentDrafts(), gm: new DocumentDrafts() };
  private loading?: Promise<ProjectDraft>;

  constructor(folder: DiskFiles, trustLayouts: boolean) {
    this.files = keptFiles(folder);
    this.trustLayouts = trustLayouts;
  }

  markChanged(path: string): void {
    this.files.forget(path);
    this.version = randomUUID();
    this.loading = undefined;
  }

  draft(): Promise<ProjectDraft> {
    const { files, trustLayouts, cache, drafts, version } = this;
    return (this.loading ??= compileProject(files, STOCK, { cache }).then(
      (project) => new ProjectDraft(project, trustLayouts, drafts, version),
    ));
  }
}
