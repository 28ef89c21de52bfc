import { readNothing } from "./scripts/site/isolation.ts";
import tallybook, { type EleventyConfig, type PluginOptions } from "./scripts/site/plugin.ts";

export default function configure(config: EleventyConfig, options: PluginOptions = {}): void {
  readNothing(config);
  config.addPlugin(tallybook, options);
}
