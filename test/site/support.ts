import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { loadProject } from "../../scripts/node/disk/load.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { renderSite } from "../../scripts/node/eleventy/build.ts";
import { launchBrowser } from "../support/browser.ts";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json" };

/** The files of a project's site. The project must have no problems. */
export async function siteOf(folder, pdfs = []) {
  const project = await loadProject(folder);
  expect(project.problems).toEqual([]);
  return renderSite(new Renderer(publicEdition(bookOf(project))), { pdfs });
}

const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.stop())));

/** A static host that keeps a site under a sub-path and, like GitHub Pages, lets browsers cache it for ten minutes. */
export async function host(files) {
  const server = createServer((request, response) => {
    const path = decodeURIComponent(request.url.replace(/\?.*/, "")).replace(/\/$/, "/index.html");
    const body = path.startsWith("/my/book/") ? hosted.files.get(path.slice("/my/book/".length)) : undefined;
    const headers = { "Content-Type": TYPES[extname(path)] ?? "font/woff2", "Cache-Control": "max-age=600" };
    if (body === undefined) response.writeHead(404).end();
    else response.writeHead(200, headers).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/my/book/`;
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  const hosted = { files, url, stop, table: (id) => `${url}tables/${id}/` };
  servers.push(hosted);
  return hosted;
}

/** Gives a file of tests one browser. Each `open` is a new reader, with nothing stored; a page's error fails the test. */
export function useBrowser() {
  let browser;
  const [contexts, errors] = [[], []];
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(errors.splice(0)).toEqual([]);
  });
  return async function open(url, prepare = () => {}) {
    contexts.push(await browser.createBrowserContext());
    const page = await contexts.at(-1).newPage();
    page.on("pageerror", (error) => errors.push(error.message));
    await page.setViewport({ width: 1280, height: 800 });
    await prepare(page);
    await page.goto(url);
    return page;
  };
}

export const named = (name, role) => `::-p-aria([name="${name}"]${role ? `[role="${role}"]` : ""})`;

export function textsOf(page, selector) {
  return page.$$eval(selector, (found) => found.map((each) => each.textContent.replace(/\s+/g, " ").trim()));
}

/** Waits until these are the texts of what a selector finds. */
export function expectTexts(page, selector, texts) {
  return expect.poll(() => textsOf(page, selector), { timeout: 30_000 }).toEqual(texts);
}

/** Does something that rolls, and returns the result or the complaint. */
export async function resultAfter(page, action) {
  await page.$eval("[role=status]", (status) => status.firstElementChild?.classList.add("old"));
  await action();
  return (await page.waitForSelector("[role=status] > :first-child:not(.old)")).evaluate((first) => first.textContent);
}

export async function roll(page, typed = "") {
  const field = await page.waitForSelector(named("I rolled", "textbox"));
  await field.evaluate((input) => (input.value = ""));
  await field.type(typed);
  return resultAfter(page, () => page.click(named("Roll", "button")));
}

/** Fills in a form as a reader would, with the names and values of `--set`. */
export async function set(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = await page.$(`.inputs [name="${name}"]`);
    const type = await field.evaluate((each) => each.type);
    if (type === "select-one") await field.select(value);
    else if (type === "radio") await page.click(`.inputs [name="${name}"][value="${value}"]`);
    else if (type === "checkbox") await field.click();
    else {
      await field.evaluate((input) => (input.value = ""));
      await field.type(value);
    }
  }
}
