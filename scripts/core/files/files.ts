/** Why a path gave nothing. `code` is the system's own word for it. */
export interface Unread {
  cause: "missing" | "outside" | "not-a-file" | "not-a-folder" | "too-large" | "unreadable";
  code?: string;
}

export interface Listing {
  /** The same for two paths to one folder, so that a walk can't go round in a circle. */
  identity: string;
  /** What is not plainly a file may be a folder, or a link to either. */
  entries: { name: string; isFile: boolean }[];
}

/**
 * A tree of files: a project, or the stock that comes with Tallybook. It is all that core sees of the world. Paths are
 * relative, with forward slashes, and "" is the top. A project may be a stranger's, so no path leads out of the tree.
 */
export interface Files {
  /** The name of the top folder. */
  name: string;
  /** The file, if the project is just one. */
  only?: string;
  list(folder: string): Listing | Unread;
  read(file: string, mostBytes?: number): Uint8Array | Unread;
}

export function isUnread(found: object): found is Unread {
  return "cause" in found;
}
