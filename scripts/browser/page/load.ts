import { MARKUP_QUERY } from "../../core/site/addresses.ts";
import { element, type PageScript, site, top } from "./document.ts";
import { host } from "./host.ts";
import { page } from "./page.ts";

const addressOf = (path: string): string => `${site.root}${path}?v=${site.version}`;

/** Loads something once; a failure is tried again on the next call. */
function once<Loaded>(path: string, load: () => Promise<unknown>): Promise<Loaded> {
  const forget = (fault: unknown): never => {
    page.loads.delete(path);
    throw fault;
  };
  if (!page.loads.has(path)) page.loads.set(path, load().catch(forget));
  return page.loads.get(path) as Promise<Loaded>;
}

/** Runs a script of the site. A script of data gives its data. */
export function loadScript<Data = void>(path: string): Promise<Data> {
  return once(path, async () => {
    const script: PageScript = Object.assign(element("script", {}), { top });
    if (host) document.head.append(Object.assign(script, { text: await host.text(path) }));
    else
      await new Promise((onload, onerror) =>
        document.head.append(Object.assign(script, { src: addressOf(path), onload, onerror })),
      );
    script.remove();
    return script.data;
  });
}

/** A page opened from `file://` can't fetch, so each JSON file has a twin that is a script. */
export function loadData<Data>(name: string): Promise<Data> {
  if (!host && location.protocol === "file:") return loadScript(`data/${name}.js`);
  const path = `data/${name}.json`;
  return once(path, async () => (host ? JSON.parse(await host.text(path)) : (await fetch(addressOf(path))).json()));
}

/** A page that is missing never answers. */
function askFrame(address: string): Promise<string> {
  const frame = element("iframe", { hidden: true, src: address + MARKUP_QUERY });
  return new Promise<string>((resolve) => {
    addEventListener("message", ({ source, data }) => source === frame.contentWindow && resolve(String(data)));
    document.body.append(frame);
  }).finally(() => frame.remove());
}

/** The markup of a definition's page; "" if the site has no such page. */
export function loadPage(path: string): Promise<string> {
  return once(path, async () => {
    if (host) return host.text(path).catch(() => "");
    if (location.protocol === "file:") return askFrame(site.root + path);
    const response = await fetch(site.root + path);
    return response.ok ? response.text() : "";
  });
}
