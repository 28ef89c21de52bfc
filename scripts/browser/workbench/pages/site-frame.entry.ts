// Runs first in a page of the site that the workbench shows in a frame, where there is no network and no storage.
const stored = new Map<string, string>();

function text(path: string): Promise<string> {
  const { port1, port2 } = new MessageChannel();
  parent.postMessage({ type: "text", path }, "*", [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => (typeof data === "string" ? resolve(data) : reject(new Error(`No ${path}`)));
  });
}

const storage = { getItem: (key: string) => stored.get(key) ?? null, setItem: stored.set.bind(stored) };
Object.assign(globalThis, { tallybookHost: { text, storage } });

addEventListener("click", (event) => {
  const href = (event.target as Element).closest("a[href]")?.getAttribute("href");
  if (typeof href !== "string" || event.defaultPrevented) return;
  event.preventDefault();
  if (href.startsWith("#")) document.getElementById(decodeURIComponent(href.slice(1)))?.scrollIntoView();
  else parent.postMessage({ type: "go", href }, "*");
});

addEventListener("DOMContentLoaded", () => parent.postMessage({ type: "loaded" }, "*"));

export {};
