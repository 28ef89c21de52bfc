import { element, site } from "./document.ts";

declare global {
  /** Data by name, loaded or on its way. Every script of a page shares it, and a data script adds to it. */
  var tallybookData: Map<string, unknown>;
}

export function loadScript(path: string): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(element("script", { src: `${site.root}${path}?v=${site.version}`, onload, onerror })),
  );
}

/** A page opened from `file://` can't fetch, so each data file has a twin that is a script. */
async function fetchData(name: string): Promise<unknown> {
  try {
    if (location.protocol !== "file:")
      return await (await fetch(`${site.root}data/${name}.json?v=${site.version}`)).json();
    await loadScript(`data/${name}.js`);
    return tallybookData.get(name);
  } catch (fault) {
    tallybookData.delete(name);
    throw fault;
  }
}

/** Loads a data file once; a failure is tried again on the next call. */
export async function loadData<Data>(name: string): Promise<Data> {
  const known = (globalThis.tallybookData ??= new Map());
  if (!known.has(name)) known.set(name, fetchData(name));
  return known.get(name) as Data;
}
