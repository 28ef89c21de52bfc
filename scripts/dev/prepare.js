// Runs before anything is installed, so it uses only what Node has.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * Runs Node in the checkout, and stops if it fails. Standard output is kept for the command's own results.
 * @param {string[]} args
 */
function node(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} tool A file in scripts/dev/. */
export function runTool(tool) {
  node("--import", "tsx", join("scripts", "dev", tool));
}

/**
 * Does something unless a stamp says that it was done for the same inputs.
 * @param {string} stamp
 * @param {string} inputs
 * @param {() => void} work
 */
function unlessDone(stamp, inputs, work) {
  const [path, hash] = [join(ROOT, stamp), createHash("sha1").update(inputs).digest("hex")];
  if (existsSync(path) && readFileSync(path, "utf8") === hash) return;
  work();
  writeFileSync(path, hash);
}

/** Installs the dependencies if the lockfile has changed, and compiles lib/ if the source has. */
export function prepare() {
  const lockfile = readFileSync(join(ROOT, "package-lock.json"), "utf8");
  unlessDone(join("node_modules", ".tallybook-installed"), lockfile, () => {
    // npm's own record shows whether it has installed since the lockfile changed, as it has when it runs `prepare`.
    const record = statSync(join(ROOT, "node_modules", ".package-lock.json"), { throwIfNoEntry: false });
    if (
      record &&
      record.mtimeMs + 2000 >= statSync(join(ROOT, "package-lock.json")).mtimeMs &&
      existsSync(join(ROOT, "node_modules", "vitest"))
    )
      return;
    if (!process.env.npm_execpath) throw new Error('Run this through npm: "npm start" or "npm test".');
    node(
      process.env.npm_execpath,
      "ci",
      "--include=dev",
      "--ignore-scripts",
      "--no-audit",
      "--no-fund",
      "--global=false",
      "--dry-run=false",
    );
  });
  const sources = ["scripts", "layouts"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => join(folder, String(file))),
  );
  const texts = [...sources, ".eleventy.ts"]
    .filter((file) => /\.(tsx?|json|njk|css)$/.test(file))
    .map((file) => file + readFileSync(join(ROOT, file), "utf8"));
  unlessDone(join("lib", "stamp"), lockfile + texts.sort().join("\n"), () => runTool("bundle.ts"));
}
