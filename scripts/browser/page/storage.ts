import { site } from "./document.ts";
import { host } from "./host.ts";

/** A text that every tab of the browser shares. Where storage is refused or full, it lasts as long as the page. */
export class Kept {
  private readonly key: string;
  private text: string | undefined;
  /** It is no longer in step with storage. */
  isApart = false;

  constructor(key: string) {
    this.key = key;
  }

  read(): string | undefined {
    try {
      if (!this.isApart) this.text = (host?.storage ?? localStorage).getItem(this.key) ?? undefined;
    } catch {
      this.isApart = true;
    }
    return this.text;
  }

  write(text: string): void {
    this.text = text;
    try {
      if (!this.isApart) (host?.storage ?? localStorage).setItem(this.key, text);
    } catch {
      this.isApart = true;
    }
  }
}

/** Sites on one host share their storage, and the preview shows both editions at one address. */
export function keptForSite(name: string): Kept {
  const path = host ? "" : new URL(site.root, location.href).pathname;
  return new Kept(`tallybook-${name}:${path}${site.edition ? ` ${site.edition}` : ""}`);
}
