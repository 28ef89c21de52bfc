// npm run bench [-- PART…]: times the installed command, whole process, and prints Markdown tables.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus } from "node:os";
import { benchCommands } from "./commands.ts";
import { benchFeatures, benchWorkbench } from "./features.ts";
import { benchTargets } from "./targets.ts";
import { BROWSER } from "./workspace.ts";

const PARTS = { targets: benchTargets, features: benchFeatures, workbench: benchWorkbench, commands: benchCommands };

const browser = execFileSync(BROWSER, ["--version"], { encoding: "utf8" }).trim();
console.log(`${availableParallelism()} × ${cpus()[0]!.model}, Node ${process.version}, ${browser}`);
const asked = process.argv.slice(2);
for (const [name, part] of Object.entries(PARTS)) if (!asked.length || asked.includes(name)) await part();
