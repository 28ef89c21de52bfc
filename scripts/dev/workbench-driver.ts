// What the benchmark and the manual's pictures both do to the workbench.
import type { Frame, Page } from "puppeteer-core";

export async function press(tab: Page, name: string): Promise<void> {
  await tab.locator(`::-p-aria([name="${name}"][role="button"])`).click();
}

export async function openFile(tab: Page, path: string): Promise<void> {
  await (await tab.waitForSelector("input#open-files"))!.uploadFile(path);
}

/** The frame of printed pages, once every page is set. */
export async function pagesFrame(tab: Page): Promise<Frame> {
  await tab.waitForSelector(".page-count:not(:empty)", { timeout: 0 });
  return (await tab.waitForSelector(".current iframe:not(.coming)"))!.contentFrame();
}
