// The service worker: keeps one whole build for when there is no network, and never prefers it to a newer one.

/** The build puts this before the script. `build` changes with any file; `version` is the one that pages ask for. */
declare const MANIFEST: { build: string; version: string; files: string[] };

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(which: { includeUncontrolled: true }): Promise<{ postMessage(percent: number): void }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const PATIENCE_MS = 3000;
const AT_ONCE = 16;

const { scope } = worker.registration;
// Sites on one host share their caches, so each names its own.
const family = `tallybook ${scope} `;
const cacheName = family + MANIFEST.build;
const addresses = new Set(MANIFEST.files.map((file) => new URL(file, scope).href));

/** Some hosts redirect `x/index.html` to `x/`, and a browser refuses a kept redirect for a page. */
async function keep(cache: Cache, address: string): Promise<void> {
  // An earlier try at this same build may have been cut short.
  if (await cache.match(address)) return;
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${address} gave ${response.status}.`);
  await cache.put(address, new Response(response.body, response));
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  const waiting = addresses.values();
  let [done, told] = [0, 0];
  const work = async (): Promise<void> => {
    for (const address of waiting) {
      await keep(cache, address);
      const percent = Math.floor((20 * ++done) / addresses.size) * 5;
      if (percent === told) continue;
      told = percent;
      for (const page of await worker.clients.matchAll({ includeUncontrolled: true })) page.postMessage(percent);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  await worker.skipWaiting();
}

async function activate(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

async function answer(request: Request, address: string): Promise<Response> {
  const kept = await caches.match(address, { cacheName });
  const isCurrent = new URL(request.url).searchParams.get("v") === MANIFEST.version || request.destination === "font";
  if (kept && isCurrent) return kept;
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.then((response) => (response.status >= 500 ? kept : response)), late]).catch(() => kept);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const asked = request.url.replace(/[?#].*/, "");
  // Such a host also drops `.html`, so the reader is left at, and bookmarks, `x/` and `print/booklet`.
  const address = [asked, `${asked}index.html`, `${asked}.html`].find((each) => addresses.has(each));
  if (address) event.respondWith(answer(request, address));
  else if (addresses.has(`${asked}/index.html`)) event.respondWith(Promise.resolve(Response.redirect(`${asked}/`)));
});

export {};
