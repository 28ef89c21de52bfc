/** What the page's `<html>` says about the site that it is in. */
export const site = document.documentElement.dataset as {
  /** The way from this page to the home page's folder. */
  root: string;
  /** Changes whenever a script, a stylesheet or any data does. */
  version: string;
  mode?: string;
  script?: string;
  offline?: string;
  words?: string;
};

export function find<Found extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Found {
  return within.querySelector<Found>(selector)!;
}

export function findAll<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found[] {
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
