import { readNothing } from "./scripts/node/eleventy/isolation.ts";
import tallybook, { type EleventyConfig, type PluginOptions } from "./scripts/node/eleventy/plugin.ts";

export default function configure(config: EleventyConfig, options: PluginOptions = {}): void {
  readNothing(config);
  config.addPlugin(tallybook, options);
}
