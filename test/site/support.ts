import { once } from "node:events";
import { createServer } from "node:http";
import { extname } from "node:path";
import axe from "axe-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { publicEdition } from "../../scripts/core/book/secrets.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { siteFiles } from "../../scripts/core/site/site.ts";
import { launchBrowser } from "../support/browser.ts";
import { load } from "../support/project.ts";

export const PHONE = { width: 360, height: 640 };

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".json": "application/json" };

/** The files of a project's site. The project must have no problems. */
export async function siteOf(files, { pdfs = [], offline = false, isForGm = false } = {}) {
  const project = await load(files);
  expect(project.problems).toEqual([]);
  const book = bookOf(project);
  return siteFiles(new Renderer(isForGm ? book : publicEdition(book)), { pdfs, offline });
}

const servers = [];
afterAll(() => Promise.all(servers.map((server) => server.stop())));

/**
 * A static host that keeps a site under a sub-path and, like GitHub Pages, lets browsers cache it for ten minutes. If
 * it `redirects`, it drops `index.html` and `.html` from addresses, as Cloudflare Pages does.
 */
export async function host(files, { redirects = false } = {}) {
  const holds = [];
  const server = createServer(async (request, response) => {
    const asked = request.url.replace(/\?.*/, "");
    if (redirects && asked.endsWith(".html"))
      return response.writeHead(308, { Location: asked.replace(/(index)?\.html$/, "") }).end();
    const page = asked.replace(/\/$/, "/index.html");
    const path = decodeURIComponent(redirects && !extname(page) ? `${page}.html` : page);
    await holds.find(({ pattern }) => pattern.test(path))?.released;
    const body = path.startsWith("/my/book/") ? hosted.files.get(path.slice("/my/book/".length)) : undefined;
    const headers = { "Content-Type": TYPES[extname(path)] ?? "font/woff2", "Cache-Control": "max-age=600" };
    if (body === undefined) response.writeHead(404).end();
    else response.writeHead(200, headers).end(body);
  });
  /** Keeps back the files whose paths match, until what it returns is called. */
  const hold = (pattern) => {
    let release;
    holds.push({ pattern, released: new Promise((resolve) => (release = resolve)) });
    return release;
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/my/book/`;
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  const hosted = { files, url, stop, hold, table: (id) => `${url}tables/${id}/` };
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

export const onPhone = (page) => page.setViewport(PHONE);

export const prefer = (page, value) => page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);

/** With every random bit 0, each die that is not typed shows 1. */
export const withOnes = (page) => page.evaluateOnNewDocument(() => (crypto.getRandomValues = (bits) => bits));

export const press = (page, name) => page.click(named(name, "button"));

export const follow = (page, selector) => Promise.all([page.waitForNavigation(), page.click(selector)]);

export const logged = (page) => textsOf(page, ".rolls .said");

export const litRows = (page) => page.$$eval("[data-row][aria-current]", (rows) => rows.map((row) => row.dataset.row));

/** Whether a reader sees the top and the bottom of the first that a selector finds, with nothing over them. */
export function isInSight(page, selector) {
  return page.$eval(selector, (found) => {
    const { left, top, bottom } = found.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => found.contains(document.elementFromPoint(left + 6, y)));
  });
}

/** Another tab of the same reader. */
export async function tabBeside(page, url) {
  const other = await page.browserContext().newPage();
  await other.goto(url);
  return other;
}

export async function axeFaults(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("scrollTo(0, 0), axe.run()");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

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
  return resultAfter(page, () => press(page, "Roll"));
}

/** Fills in a form as a reader would, with the names and values of `--set`. */
export async function set(page, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = await page.$(`.inputs [name="${name}"]`);
    const type = await field.evaluate((each) => each.type);
    if (type === "select-one") await field.select(value);
    else if (/radio|checkbox/.test(type)) await page.click(`.inputs [name="${name}"][value="${value}"]`);
    else {
      await field.evaluate((input) => (input.value = ""));
      await field.type(value);
    }
  }
}
