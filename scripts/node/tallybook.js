#!/usr/bin/env node
import { existsSync } from "node:fs";

const command = new URL("../../lib/node/cli.js", import.meta.url);

if (existsSync(command)) await import(command.href);
else {
  console.error(`This copy of Tallybook has not been compiled.
  In a clone, run "npm pack", and install the file that it makes with "npm install --global ./FILE".`);
  process.exitCode = 2;
}
