import { accessSync, constants, existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { Refusal } from "../../core/problems/refusal.ts";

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
  yield* cached.filter((file) => /chrome-headless-shell(\.exe)?$/.test(file)).map((file) => join(BROWSER_CACHE, file));
}

/** The path of Chrome, Edge or Chromium; or why there is none, and how to get one. */
export function findBrowser(): string | Refusal {
  const setting = ["TALLYBOOK_BROWSER", "PUPPETEER_EXECUTABLE_PATH"].find((name) => process.env[name]);
  const written = setting && process.env[setting];
  for (const path of written ? [written, ...onPath(written)] : candidates()) if (isProgram(path)) return path;
  const fix =
    'Install Chrome, Edge or Chromium, or run "tallybook browser" to download one. TALLYBOOK_BROWSER may name its path.';
  return new Refusal(
    `PDFs need a browser, and ${written ? `${setting} names "${written}", which is not a program` : "none was found"}.`,
    fix,
  );
}
