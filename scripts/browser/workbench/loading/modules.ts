/** A chunk of code, as a CommonJS module. */
export type Chunk = (module: { exports: unknown }, require: (path: string) => unknown) => void;

declare global {
  /** What `import()` is compiled to. */
  var tallybookLoad: (name: string) => Promise<unknown>;
}

/** Gives this thread its `tallybookLoad`. A chunk that failed to come is asked for again the next time. */
export function loadModulesWith(needs: Record<string, string[]>, get: (name: string) => Promise<Chunk>): void {
  const asked = new Map<string, Promise<unknown>>();
  const chunks = new Map<string, Chunk>();
  const modules = new Map<string, { exports: unknown }>();
  const require = (path: string): unknown => {
    const name = path.replace("./", "");
    if (!modules.has(name)) chunks.get(name)!(modules.set(name, { exports: {} }).get(name)!, require);
    return modules.get(name)!.exports;
  };
  const fetchChunk = async (name: string): Promise<void> => {
    try {
      chunks.set(name, await get(name));
    } catch (fault) {
      asked.delete(name);
      throw fault;
    }
  };
  globalThis.tallybookLoad = async (name) => {
    await Promise.all(
      (needs[name] ?? [name]).map((each) => asked.get(each) ?? asked.set(each, fetchChunk(each)).get(each)),
    );
    return require(name);
  };
}
