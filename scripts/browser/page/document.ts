/** A script that we loaded is told which page it is for, and a data script leaves its data there. */
export type PageScript = HTMLScriptElement & { top?: HTMLElement; data?: unknown };

const script = document.currentScript as PageScript | null;
const inset = script?.matches("[data-inset]") ? script.previousElementSibling!.shadowRoot : undefined;

/** The page's `<html>`; or, for a definition set into another site's page, what stands for that in its shadow root. */
export const top: HTMLElement = script?.top ?? inset?.querySelector("[data-root]") ?? document.documentElement;

/** What the page says about the site that it is in. */
export const site = top.dataset as {
  /** The way from this page to the home page's folder. */
  root: string;
  /** Changes whenever a script, a stylesheet or any data does. */
  version: string;
  edition?: "gm";
  /** It is a definition's own page. */
  definition?: string;
  alone?: string;
  mode?: string;
  script?: string;
  offline?: string;
  words?: string;
};

export function find<Found extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = top): Found {
  return within.querySelector<Found>(selector)!;
}

export function findAll<Found extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = top): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** A new element. Its strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A button whose face the stylesheet draws. */
export function iconButton(className: string, name: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", className, title: name, ariaLabel: name, onclick });
}
