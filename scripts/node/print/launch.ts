import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";

export const FLAGS: readonly string[] = [
  // Without this, the headless shell and the whole browser lay text out differently.
  "--font-render-hinting=none",
  "--disable-gpu",
  "--disable-component-update",
  // On Windows, Edge would otherwise start itself again, and leave our pipe behind.
  "--edge-skip-compat-layer-relaunch",
  // Chromium refuses to run as root with its sandbox.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

/** Starts a browser on a pipe, so that it ends when we do, however we end. */
export function launch(executablePath: string, options: LaunchOptions = {}): Promise<Browser> {
  return puppeteer.launch({
    ...options,
    executablePath,
    args: [...FLAGS, ...(options.args ?? [])],
    headless: executablePath.includes("headless") ? "shell" : true,
    pipe: true,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
}
