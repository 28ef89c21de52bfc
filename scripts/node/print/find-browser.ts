import { accessSync, constants, existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { Refusal } from "../../core/problems/refusal.ts";
import { naturalOrder } from "../../core/text/slug.ts";

/** Where `tallybook browser` puts its download. */
export const BROWSER_CACHE: string = join(
  process.env.LOCALAPPDATA ?? process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
  "tallybook",
);

/** A headless shell comes first: it starts sooner than a whole browser. */
const COMMANDS = [
  "chrome-headless-shell",
  "chromium-headless-shell",
  "google-chrome-stable",
  "google-chrome",
  "chromium",
  "chromium-browser",
  "chrome",
  "microsoft-edge",
  "msedge",
  "brave-browser",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
  "Chromium/Application/chrome.exe",
];

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function onPath(command: string): string[] {
  // An empty or relative entry would mean the working directory, which may be a stranger's project.
  const folders = (process.env.PATH ?? "").split(delimiter).filter((folder) => /^([a-z]:)?[\\/]/i.test(folder));
  return folders.map((folder) => join(folder, process.platform === "win32" ? `${command}.exe` : command));
}

function* candidates(): Generator<string> {
  for (const command of COMMANDS) yield* onPath(command);
  for (const folder of ["/Applications", join(homedir(), "Applications")])
    yield* MAC_APPS.map((app) => join(folder, `${app}.app`, "Contents", "MacOS", app));
  for (const folder of [process.env.PROGRAMFILES, process.env["PROGRAMFILES(X86)"], process.env.LOCALAPPDATA])
    if (folder) yield* WINDOWS_APPS.map((app) => join(folder, app));
  const cached = existsSync(BROWSER_CACHE) ? readdirSync(BROWSER_CACHE, { recursive: true, encoding: "utf8" }) : [];
  yield* cached
    .sort(naturalOrder)
    .reverse()
    .filter((file) => /chrome-headless-shell(\.exe)?$/.test(file))
    .map((file) => join(BROWSER_CACHE, file));
}

/** The paths of Chrome, Edge and Chromium, in the order to try them; or why there is none, and how to get one. */
export function findBrowsers(): string[] | Refusal {
  const setting = ["TALLYBOOK_BROWSER", "PUPPETEER_EXECUTABLE_PATH"].find((name) => process.env[name]);
  const written = setting && process.env[setting];
  const found = (written ? [written, ...onPath(written)] : [...candidates()]).filter(isProgram);
  const once = found.filter(
    (path, index) => found.findIndex((other) => realpathSync(other) === realpathSync(path)) === index,
  );
  if (once.length) return written ? once.slice(0, 1) : once;
  const fix =
    'Install Chrome, Edge or Chromium, or run "tallybook browser" to download one. TALLYBOOK_BROWSER may name its path.';
  return new Refusal(
    `PDFs need a browser, and ${written ? `${setting} names "${written}", which is not a program` : "none was found"}.`,
    fix,
  );
}

/** The first of them, for tools that need no second try. */
export function findBrowser(): string {
  const found = findBrowsers();
  if (found instanceof Refusal) throw found;
  return found[0]!;
}
