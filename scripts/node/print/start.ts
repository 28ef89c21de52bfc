import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, LaunchOptions } from "puppeteer-core";
import { Refusal } from "../../core/problems/refusal.ts";
import { FLAGS, launch } from "./launch.ts";

/** Chrome has made a PDF's bookmarks since this version. */
const OLDEST_VERSION = 121;
const MOST_LINES = 4;

class Unfit extends Error {}

/** Starts the first of these browsers that works. If none does, the refusal says why each failed. */
export async function startBrowser(
  paths: readonly string[],
  options: LaunchOptions,
  seconds: number,
): Promise<Browser> {
  const failures: [path: string, fault: Error][] = [];
  for (const path of paths) {
    const own = new AbortController();
    const signal = AbortSignal.any([own.signal, options.signal ?? own.signal]);
    const tooLate = new Promise<never>((_, reject) =>
      setTimeout(() => reject(new Unfit("it did not answer")), seconds * 1000).unref(),
    );
    try {
      return await Promise.race([launchRecent(path, { ...options, signal }), tooLate]);
    } catch (fault) {
      own.abort();
      if (options.signal?.aborted) throw fault;
      failures.push([path, fault as Error]);
    }
  }
  const reasons = failures.map(([path, fault]) => ({
    path,
    why: fault instanceof Unfit ? fault.message : lastWordsOf(path, fault),
  }));
  const blocked = reasons.find(({ why }) => /sandbox/i.test(why));
  throw new Refusal(
    reasons.map(({ path, why }) => `The browser ${path} did not start: ${why}`).join("\n"),
    blocked
      ? sandboxFix(blocked.path)
      : 'Name another with TALLYBOOK_BROWSER, or run "tallybook browser" to download one.',
  );
}

async function launchRecent(path: string, options: LaunchOptions): Promise<Browser> {
  const browser = await launch(path, options);
  const version = Number(/\/(\d+)\./.exec(await browser.version())?.[1]);
  if (version < OLDEST_VERSION)
    throw new Unfit(`it is version ${version}, and a PDF's bookmarks need ${OLDEST_VERSION} or later`);
  return browser;
}

/** On a pipe, Puppeteer keeps nothing of what a dying browser says. So it is started once more, to hear it. */
function lastWordsOf(path: string, fault: Error): string {
  const profile = mkdtempSync(join(tmpdir(), "tallybook-"));
  const args = [
    ...FLAGS,
    "--headless",
    "--disable-background-networking",
    `--user-data-dir=${profile}`,
    "--dump-dom",
    "about:blank",
  ];
  const { stderr, status, error } = spawnSync(path, args, { encoding: "utf8", timeout: 5000, killSignal: "SIGKILL" });
  rmSync(profile, { recursive: true, force: true });
  const lines = (status === 0 ? "" : (stderr ?? ""))
    .split("\n")
    .map((line) => line.replace(/^\[[^\]]*\] */, "").trim());
  const said = lines.filter((line) => line && !/^#\d|dbus/i.test(line)).slice(0, MOST_LINES);
  return said.join("\n    ") || (error ?? fault).message.split("\n")[0]!;
}

/** A stranger's pictures and fonts are opened in the browser, so its sandbox is never turned off for want of a profile. */
function sandboxFix(path: string): string {
  return `Ubuntu's AppArmor lets only browsers that it knows use their sandbox. Install Google Chrome's own package; or save this as /etc/apparmor.d/tallybook, and run "sudo service apparmor reload":
  abi <abi/4.0>,
  profile tallybook "${path}" flags=(unconfined) { userns, }`;
}
