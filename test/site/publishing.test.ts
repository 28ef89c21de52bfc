// The manual's steps for GitHub Pages, run as written against a repository on this disk.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stockPath } from "../../scripts/node/stock.ts";
import { COMMAND, makeProject, writeFiles } from "../support/project.ts";

const [STEPS] = /(?<=```sh\n)[^`]*git[^`]*/.exec(readFileSync(stockPath("docs", "site.md"), "utf8"));
const ADDRESS = "https://github.com/YOU/YOUR-BOOK.git";
const AUTHOR = { GIT_AUTHOR_NAME: "GM", GIT_COMMITTER_NAME: "GM", EMAIL: "gm@example.com" };

/** A project that is itself in a repository, and an empty public one. */
function setUp(files) {
  const [cwd, remote] = [makeProject(files), makeProject()];
  const env = {
    ...process.env,
    ...AUTHOR,
    REMOTE: remote,
    NODE: process.execPath,
    COMMAND,
    TMPDIR: join(remote, ".."),
  };
  const shell = (script) => spawnSync("sh", ["-c", script], { cwd, env, encoding: "utf8" });
  shell('git init && git add . && git commit -m Source && git init --bare "$REMOTE"');
  expect(STEPS).toContain(ADDRESS);
  return {
    cwd,
    publish: (build = '"$NODE" "$COMMAND" "$@" --only site') =>
      shell(`tallybook() { ${build}; }\n${STEPS.replace(ADDRESS, '"$REMOTE"')}`).status,
    history: () =>
      shell('git --git-dir="$REMOTE" log --all --format=%s --name-only').stdout.split("\n").filter(Boolean),
  };
}

test("publishing again leaves one commit, with no source and nothing that has since become secret", () => {
  const { cwd, publish, history } = setUp({ "tables/fen.yaml": "entries: [eels]", "tables/plot.yaml": "entries: [a]" });
  expect(publish()).toBe(0);
  expect(history()).toContain("tables/plot/index.html");
  writeFiles(cwd, { "tables/plot.yaml": "secret: true\nentries: [a]" });
  expect(publish()).toBe(0);
  expect(history().filter((line) => /plot|\.yaml|dist-gm|^Publish$/.test(line))).toEqual(["Publish"]);
  expect(history()).toContain("tables/fen/index.html");
});

test.each([
  ["the build fails", undefined],
  ["there is no dist/", "true"],
])("nothing is pushed when %s", (_, build) => {
  const { publish, history } = setUp({ "tables/fen.yaml": "entries: [" });
  expect(publish(build)).not.toBe(0);
  expect(history()).toEqual([]);
});
