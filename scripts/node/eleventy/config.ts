/** The part of Eleventy's configuration object that we use. Eleventy ships no types of its own. */
export interface EleventyConfig {
  addPlugin<Options>(plugin: (config: EleventyConfig, options: Options) => void, options: Options & object): void;
  addCollection(name: string, items: () => object[]): void;
  addExtension(extension: string, engine: { compile(): (data: { tallybookPath: string }) => string }): void;
  addGlobalData(name: string, value: unknown): void;
  addPreprocessor(name: string, extensions: "*", keeps: (data: EleventyPage) => false | undefined): void;
  addShortcode(name: string, write: (this: EleventyPage, id: string, folder?: string) => string): void;
  addTemplate(path: string, content: string, data: object): void;
  addTemplateFormats(formats: string[]): void;
  addTransform(name: string, change: (this: EleventyPage, content: string) => string): void;
  addWatchTarget(path: string): void;
  on(event: "eleventy.after", listener: (build: FinishedBuild) => void): void;
  setDataDirectory(path: string): void;
  setDataFileSuffixes(suffixes: string[]): void;
  setTemplateFormats(formats: string[]): void;
  setUseGitIgnore(uses: boolean): void;
  ignores: Set<string>;
}

export interface EleventyPage {
  /** A page that is not written has no `url`. */
  page: { url: string | false; inputPath: string };
}

export interface FinishedBuild {
  directories: { output: string };
  outputMode: "fs" | "json" | "ndjson";
  results: { outputPath: string | false }[];
}
