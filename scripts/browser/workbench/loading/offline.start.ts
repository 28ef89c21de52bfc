// The workbench's service worker. It keeps what the first screen needs at once, and the rest when the page says so.
declare const PLAN: { version: string; first: string[]; all: string[] };

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
  source: { postMessage(message: string): void };
  request: Request;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  addEventListener(type: string, listener: (event: Lasting) => void): void;
};
const { scope } = worker.registration;
const PREFIX = `tallybook-workbench ${scope} `;
const CACHE = PREFIX + PLAN.version;

async function keep(files: readonly string[]): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const file of files) {
    if (await cache.match(scope + file)) continue;
    const response = await fetch(`${scope}${file}?v=${PLAN.version}`);
    if (!response.ok) throw new Error(`${file} is missing`);
    // Some hosts redirect index.html, and a browser refuses a page that a worker answers with a redirected response.
    await cache.put(scope + file, new Response(response.body, { headers: response.headers }));
  }
}

async function dropOthers(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  await worker.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  return (await (await caches.open(CACHE)).match(scope + file)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keep(PLAN.first)));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("message", (event) =>
  event.waitUntil(keep(PLAN.all).then(() => event.source.postMessage("kept"))),
);
worker.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").slice(scope.length) || "index.html";
  if (PLAN.all.includes(file)) event.respondWith(answer(event.request, file));
});

export {};
