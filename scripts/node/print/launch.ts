import puppeteer, { type Browser, type LaunchOptions } from "puppeteer-core";

const FLAGS = [
  // Without this, the headless shell and the whole browser lay text out differently.
  "--font-render-hinting=none",
  "--disable-gpu",
  "--disable-component-update",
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
