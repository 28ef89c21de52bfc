/** The part of Eleventy's configuration object that we use. Eleventy ships no types of its own. */
export interface EleventyConfig {
  addPlugin<Options>(plugin: (config: EleventyConfig, options: Options) => void, options: Options & object): void;
  addExtension(extension: string, engine: { compile(): (data: { tallybookPath: string }) => string }): void;
  addGlobalData(name: string, value: unknown): void;
  addTemplate(path: string, content: string, data: object): void;
  addTemplateFormats(formats: string[]): void;
  addWatchTarget(path: string): void;
  on(event: "eleventy.after", listener: (build: FinishedBuild) => void): void;
  setDataDirectory(path: string): void;
  setDataFileSuffixes(suffixes: string[]): void;
  setTemplateFormats(formats: string[]): void;
  setUseGitIgnore(uses: boolean): void;
  ignores: Set<string>;
}

export interface FinishedBuild {
  directories: { output: string };
  outputMode: "fs" | "json" | "ndjson";
}
