import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { beforeAll, expect } from "vitest";
import { useBrowser } from "../site/support.ts";
import { makeProject, tallybook } from "../support/project.ts";

export const SOON = { timeout: 60_000, interval: 50 };

/** Keeps what the page offers for download, since the two browsers save files in different ways. */
function catchDownloads() {
  const [blobs, make] = [new Map(), URL.createObjectURL];
  URL.createObjectURL = (blob) => {
    const address = make(blob);
    blobs.set(address, blob);
    return address;
  };
  window.downloads = [];
  HTMLAnchorElement.prototype.click = function () {
    window.downloads.push({ name: this.download, blob: blobs.get(this.href) });
  };
}

/** Gives a file of tests the workbench, as the command writes it, and one browser. */
export function useWorkbench() {
  const [openPage, workbench] = [useBrowser(), { folder: "", url: "", open }];
  beforeAll(() => {
    const cwd = makeProject();
    const { stdout, stderr } = tallybook(["workbench"], { cwd });
    workbench.folder = join(cwd, "workbench");
    workbench.url = pathToFileURL(join(workbench.folder, "index.html")).href;
    expect(stdout, stderr).toContain(workbench.url);
  });
  /** A new visitor, who opens these files. */
  async function open(files, { url = workbench.url, prepare = () => {} } = {}) {
    const page = await openPage(url, async (tab) => {
      tab.setDefaultTimeout(SOON.timeout);
      await tab.setViewport({ width: 1440, height: 900 });
      await tab.evaluateOnNewDocument(catchDownloads);
      await prepare(tab);
    });
    await page.waitForSelector(".start");
    if (files) await openFiles(page, files);
    return page;
  }
  return workbench;
}

export async function openFiles(page, files) {
  const folder = makeProject(files);
  const input = await page.waitForSelector('input[type=file][aria-label="Open files"]');
  await input.uploadFile(...Object.keys(files).map((name) => join(folder, name)));
}

/** The control in view that has this label, or these words. */
export function control(page, name) {
  return page.waitForFunction(
    (name) =>
      [...document.querySelectorAll("button, input, select, textarea, summary")].find(
        (each) => (each.ariaLabel ?? each.textContent).trim() === name && each.checkVisibility() && !each.disabled,
      ),
    { polling: 50 },
    name,
  );
}

export async function press(page, ...names) {
  for (const name of names) await (await control(page, name)).click();
}

export async function fill(page, name, text) {
  const field = await control(page, name);
  await field.evaluate((each) => each.focus());
  await field.evaluate((each) => each.select());
  await (text ? page.keyboard.type(text) : page.keyboard.press("Backspace"));
}

export async function chord(page, modifier, key) {
  await page.keyboard.down(modifier);
  await page.keyboard.press(key);
  await page.keyboard.up(modifier);
}

export function expectText(page, selector) {
  const read = () => page.$$eval(selector, (found) => found.map((each) => each.textContent).join(" "));
  return expect.poll(read, SOON);
}

/** Each row of the grid as its rolls and its name. */
export function expectRows(page) {
  const shown = (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll(".roll"), row.querySelector(".name")]
        .map((cell) => cell.querySelector("input, textarea")?.value ?? cell.textContent)
        .join(" "),
    );
  return expect.poll(() => page.$$eval("[data-row]", shown), SOON);
}

export async function frameOf(page, holder = ".current") {
  return (await page.waitForSelector(`${holder} iframe:not(.coming)`)).contentFrame();
}

/** The words on the printed pages. A frame may be replaced while it is read. */
export function expectPages(page, selector = ".page", holder = ".current") {
  const words = (found) => found.map((each) => each.innerText || each.textContent).join(" ");
  const read = async () => (await (await frameOf(page, holder)).$$eval(selector, words)).replace(/\s+/g, " ");
  return expect.poll(() => read().catch(String), SOON);
}

export function saved(page) {
  return page.waitForSelector('.saved[data-state="saved"]');
}

/** Presses these buttons, and gives the zip that comes of it. */
export async function download(page, ...names) {
  await press(page, ...names);
  await page.waitForFunction(() => window.downloads.length, { polling: 50 });
  const { name, address } = await page.evaluate(async () => {
    const [{ name, blob }, reader] = [window.downloads.pop(), new FileReader()];
    reader.readAsDataURL(blob);
    await new Promise((resolve) => (reader.onload = resolve));
    return { name, address: reader.result };
  });
  const bytes = Buffer.from(address.slice(address.indexOf(",") + 1), "base64");
  const files = unzipSync(bytes);
  return { name, bytes, files, text: (path) => strFromU8(files[path]) };
}

export function zipped(files) {
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, each]) => [path, Buffer.from(each)])));
}

/** One file of the project, as it would be downloaded now. */
export async function textOf(page, path) {
  return (await download(page, "Download project")).text(path);
}
