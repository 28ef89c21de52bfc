// Nothing is lost. `.ci/run` runs these in Firefox too.
import { expect, it } from "vitest";
import { download, expectRows, expectText, openFiles, press, saved, useWorkbench, zipped } from "./support.ts";

const workbench = useWorkbench();

const FEN = { "fen.yaml": "entries:\n  - frogs: 3\n  - eels: 1\n" };

async function secondTab(page, prepare = () => {}) {
  const tab = await page.browserContext().newPage();
  await tab.setViewport({ width: 1440, height: 900 });
  await tab.evaluateOnNewDocument(prepare);
  await tab.goto(workbench.url);
  return tab;
}

async function pressIn(page, ...names) {
  await page.bringToFront();
  await press(page, ...names);
  await saved(page);
}

it("keeps several books, and says which has never been downloaded", async () => {
  const page = await workbench.open(FEN);
  await expectText(page, ".saved").toBe("Saved in this browser · never downloaded");
  await download(page, "Download project");
  await expectText(page, ".saved").toBe("Saved in this browser · downloaded");
  await openFiles(page, { "hills.zip": zipped({ "tables/hills.yaml": "entries: [goats, crows]" }) });
  await expectRows(page).toEqual(["1–2 goats", "3–4 crows"]);
  await press(page, "Hills", "Open Fen");
  await expectRows(page).toEqual(["1–3 frogs", "4 eels"]);
  await press(page, "Tallybook", "Delete Hills", "Delete");
  await expectText(page, ".shelf b").toBe("Fen");
});

it("keeps a tap that a reload follows at once", async () => {
  const page = await workbench.open(FEN);
  await saved(page);
  await page.waitForSelector("[data-row]");
  const tapAndLeave = (button) => (button.click(), location.reload());
  await Promise.all([page.waitForNavigation(), page.$eval('[aria-label="Add a tally to eels"]', tapAndLeave)]);
  await expectRows(page).toEqual(["1–6 frogs", "7–10 eels"]);
});

it("shows one tab's changes in another", async () => {
  const page = await workbench.open(FEN);
  await saved(page);
  const other = await secondTab(page);
  await pressIn(other, "Add a tally to eels");
  await expectRows(page).toEqual(["1–6 frogs", "7–10 eels"]);
  await pressIn(page, "Add a tally to eels");
  await expectRows(other).toEqual(["1–3 frogs", "4–6 eels"]);
});

it("keeps both versions when two tabs change one file at the same time", async () => {
  const page = await workbench.open(FEN);
  await saved(page);
  const deaf = await secondTab(
    page,
    () =>
      void (window.BroadcastChannel = class {
        postMessage() {}
      }),
  );
  await expectRows(deaf).toHaveLength(2);
  await pressIn(page, "Add a tally to eels", "Add a tally to eels");
  await pressIn(deaf, "Remove a tally from frogs", "Remove a tally from frogs");
  await expectText(deaf, ".notice").toContain("both are kept");
  for (const tab of [page, deaf]) await tab.reload();
  await expectRows(page).toEqual(["1–3 frogs", "4–6 eels"]);
  await expectRows(deaf).toEqual(["1–2 frogs", "3–4 eels"]);
});

it("says at once when storage is full, offers the download, and saves when there is room", async () => {
  const page = await workbench.open(FEN);
  await saved(page);
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => void (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await press(page, "Add a tally to eels");
  await expectText(page, "[role=alert]").toContain("no storage left");
  expect((await download(page, "Download a copy now")).text("tables/fen.yaml")).toContain("eels: 2");
  await page.evaluate(() => window.makeRoom());
  await pressIn(page, "Try again");
  await expectRows(await secondTab(page)).toEqual(["1–6 frogs", "7–10 eels"]);
});

it("works with no storage at all, and says so", async () => {
  const refuse = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("No", "SecurityError");
    };
  };
  const page = await workbench.open(FEN, { prepare: (tab) => tab.evaluateOnNewDocument(refuse) });
  await expectText(page, "[role=alert]").toContain("refuses to store");
  await expectRows(page).toEqual(["1–3 frogs", "4 eels"]);
  await press(page, "Tallybook");
  await expectText(page, "dialog").toContain("This book is not saved");
  expect((await download(page, "Download it first")).text("tables/fen.yaml")).toBe(FEN["fen.yaml"]);
});

it("leaves alone a book that a later version stored", async () => {
  const page = await workbench.open(FEN);
  await expectRows(page).toHaveLength(2);
  await saved(page);
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const store = (await done(indexedDB.open("tallybook-workbench")))
      .transaction("books", "readwrite")
      .objectStore("books");
    const [book] = await done(store.getAll());
    await done(store.put({ ...book, version: book.version + 1 }, `book ${book.id}`));
    await new Promise((resolve) => (store.transaction.oncomplete = resolve));
  });
  await page.reload();
  await expectText(page, ".notice").toContain("saved by a newer workbench");
  await expectText(page, ".shelf b").toBe("Fen");
});
