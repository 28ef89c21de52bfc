#!/usr/bin/env node
import { existsSync } from "node:fs";

const command = new URL("../../lib/node/cli.js", import.meta.url);

if (existsSync(command)) await import(command.href);
else {
  console.error(`This copy of Tallybook has not been compiled.
  In a checkout, run "npm start". From a git URL, install it with "npm install --global --install-links URL".`);
  process.exitCode = 2;
}
