/** What a program that shows the site in a frame, with no network, gives it in place of one. */
export interface SiteHost {
  /** A script or a data file, by its path from the site's root. */
  text(path: string): Promise<string>;
  storage?: Pick<Storage, "getItem" | "setItem">;
}

export const { tallybookHost: host } = globalThis as { tallybookHost?: SiteHost };
