// Sets a checkout up. With --browser it also finds or gets one; with --package it adds what only a package needs.
import { prepare, runTool } from "./prepare.js";

prepare();
if (process.argv.includes("--browser")) runTool("get-browser.ts");
if (process.argv.includes("--package")) runTool("types.ts");
