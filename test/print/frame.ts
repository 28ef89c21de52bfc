import { afterAll, beforeAll } from "vitest";
import { bookOf } from "../../scripts/core/book/book.ts";
import { compileProject } from "../../scripts/core/compile/project.ts";
import { filesInMemory } from "../../scripts/core/files/memory.ts";
import { assetFiles } from "../../scripts/core/render/assets.ts";
import { Renderer } from "../../scripts/core/render/renderer.ts";
import { DocumentDrafts, updateBetween } from "../../scripts/core/render/updates.ts";
import { STOCK } from "../../scripts/node/stock.ts";
import { launchBrowser } from "../support/browser.ts";

export async function rendererOf(files, cache) {
  const project = await compileProject(filesInMemory(Object.entries(files), { name: "book" }), STOCK, { cache });
  return new Renderer(bookOf(project));
}

const dataAddress = (type, bytes) => `data:${type};base64,${Buffer.from(bytes).toString("base64")}`;

function headOf(assets) {
  const css = assets
    .get("assets/print.css")
    .replace(
      /url\("(fonts\/[^"]+)"\)/g,
      (_, font) => `url(${dataAddress("font/woff2", assets.get(`assets/${font}`))})`,
    );
  return `<style>${css}</style><script>${assets.get("assets/paginator.js")}</script>`;
}

/** Gives a file of tests one browser, in which each call makes a sandboxed frame of pages, as the workbench does. */
export function useFrames() {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  return async function frameOf(name, viewport = { width: 900, height: 700 }) {
    const page = await browser.newPage();
    await page.setViewport(viewport);
    await page.setContent(
      '<body style="margin:0"><iframe sandbox="allow-scripts" style="width:100vw;height:100vh;border:0;display:block"></iframe>',
    );
    await page.evaluate(() => {
      window.heard = [];
      addEventListener("message", ({ data }) => heard.push(data));
    });
    const [drafts, cache] = [new DocumentDrafts(), new Map()];
    let [last, serial] = [undefined, 0];
    const post = (message) => page.evaluate((data) => frames[0].postMessage(data, "*"), message);
    const hear = async (type, wanted) => {
      const find = (type, serial) => {
        const at = heard.findIndex(
          (each) => each.type === "failed" || (each.type === type && (each.serial ?? null) === serial),
        );
        return at >= 0 && heard.splice(0, at + 1).at(-1);
      };
      const message = await (await page.waitForFunction(find, { polling: 10 }, type, wanted ?? null)).jsonValue();
      if (message.type === "failed") throw new Error(message.message);
      return message;
    };

    /** Sends a project as it now stands, without waiting for it to be set. */
    async function send(files, more = {}) {
      const renderer = await rendererOf(files, cache);
      const assets = assetFiles(renderer.book);
      const source = drafts.sourceOf(renderer, name, { head: headOf(assets) });
      if (source.shell !== last?.shell) {
        await page.$eval("iframe", (frame, shell) => (frame.srcdoc = shell), source.shell);
        await hear("ready");
        last = undefined;
      }
      const media = [...assets].filter(([path]) => path.startsWith("assets/media/"));
      const pictures = Object.fromEntries(
        media.map(([path, bytes]) => [path.slice(7), dataAddress("image/png", bytes)]),
      );
      const update = updateBetween(last, source);
      last = source;
      await post({ type: "update", update, serial: ++serial, pictures, ...more });
      return update;
    }

    return {
      page,
      post,
      hear,
      send,
      set: async (files, more) => ({ update: await send(files, more), ...(await hear("checked", serial)) }),
      inside: (work, ...values) =>
        page
          .frames()
          .at(-1)
          .evaluate(work, ...values),
    };
  };
}
