import { find, site } from "./document.ts";

const NEWS_MS = 4000;

/** Has the service worker store the site, and tells the reader how far it has got. */
export async function keepOffline(): Promise<void> {
  const sign = find(".offline");
  const show = (state: "saving" | "ready" | "failed", percent = 0): void => {
    // That it is done is news only to a reader who saw it begin.
    sign.classList.toggle("news", state === "saving" || sign.dataset.state === "saving");
    sign.dataset.state = state;
    sign.textContent = sign.dataset[state]!.replace("{percent}", `${percent}%`);
    sign.ariaLive = state === "saving" ? "off" : "polite";
    if (state !== "saving") setTimeout(() => sign.dataset.state === state && sign.classList.remove("news"), NEWS_MS);
  };
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register(site.root + site.offline!);
    const watch = (): void => {
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      const tell = (): void =>
        show(worker?.state === "activated" ? "ready" : !worker || worker.state === "redundant" ? "failed" : "saving");
      worker?.addEventListener("statechange", () => (/^(activated|redundant)$/.test(worker.state) ? tell() : 0));
      tell();
    };
    workers.onmessage = ({ source, data }) => source === registration.installing && show("saving", data as number);
    registration.onupdatefound = watch;
    watch();
  } catch {
    // There is no worker from file://, on plain HTTP, or where storage is refused.
  }
}
