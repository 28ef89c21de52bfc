/** What the bundler tells of lib/workbench/. */
export interface ChunkList {
  /** The chunks that the page and its Worker run. */
  page: string;
  engine: string;
  /** For each chunk, all that must be at hand before it runs. */
  needs: Record<string, string[]>;
  /** The text of each script that starts a thread. */
  starters: Record<string, string>;
}

/** A script that hands a CommonJS module to the workbench's loader. */
export function chunkScript(name: string, code: string): string {
  return `tallybookDefine(${JSON.stringify(name)},function(module,require){${code}})`;
}

/** Data stays text until it is asked for, so that the page can pass it to the Worker without parsing it. */
export function dataScript(name: string, json: string): string {
  return chunkScript(name, `module.exports={default:JSON.parse(${JSON.stringify(json)})}`);
}
