/** The first screen and the first book come before the copy of everything else. */
const HEAD_START_MS = 2000;

/** From a host, keeps a copy of the workbench for when there is no network. A folder on disk is one already. */
export async function keepOffline(): Promise<void> {
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  if (!(await navigator.serviceWorker.register("sw.js").catch(() => undefined))) return;
  const { active } = await navigator.serviceWorker.ready;
  navigator.serviceWorker.onmessage = () => (document.documentElement.dataset.offline = "ready");
  setTimeout(() => active!.postMessage("keep all"), HEAD_START_MS);
}
