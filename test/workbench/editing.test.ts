import { expect, it } from "vitest";
import {
  chord,
  control,
  download,
  expectPages,
  expectRows,
  expectText,
  fill,
  frameOf,
  press,
  SOON,
  textOf,
  useWorkbench,
  zipped,
} from "./support.ts";

const workbench = useWorkbench();

const FEN = "# The wet part.\ntitle: Fen\nentries:\n  - frogs: 3 # loud\n  - eels: 2\n  - a lantern\n";
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

function paste(page, text) {
  return page.evaluate((text) => {
    const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), {
      clipboardData: { getData: () => text },
    });
    document.activeElement.dispatchEvent(event);
  }, text);
}

it("works a grid by keyboard, by dragging and by pasting, and keeps the file's comments", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  await (await control(page, "Add a tally to frogs")).focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("+++-");
  await expectRows(page).toEqual(["1–3 frogs", "4–7 eels", "8 a lantern"]);
  await chord(page, "Alt", "ArrowUp");
  await expectRows(page).toEqual(["1–4 eels", "5–7 frogs", "8 a lantern"]);
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("Add a tally to eels");

  const [from, to] = [
    await (await control(page, "Move a lantern")).boundingBox(),
    await (await control(page, "Move eels")).boundingBox(),
  ];
  await page.mouse.move(from.x + 9, from.y + 9);
  await page.mouse.down();
  await page.mouse.move(to.x + 9, to.y + 9, { steps: 4 });
  await page.mouse.up();
  await expectRows(page).toEqual(["1 a lantern", "2–5 eels", "6–8 frogs"]);

  await (await control(page, "Add a monster")).focus();
  await paste(page, "Monster\tTallies\nowls\t3\nbats\t1\n");
  await expectText(page, ".meter").toContain("12 of 12");
  await fill(page, "Name of a lantern", "");
  await page.keyboard.press("Backspace");
  await fill(page, "Name of owls", "barn owls");
  expect(await textOf(page, "tables/fen.yaml")).toBe(
    "# The wet part.\ntitle: Fen\nentries:\n  - eels: 4\n  - frogs: 3 # loud\n  - barn owls: 3\n  - bats: 1\n",
  );
});

it("shows a tap in the grid before the next frame", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  const tap = (button) => (
    button.click(),
    new Promise(requestAnimationFrame).then(() => document.querySelector(".meter").textContent)
  );
  expect(await (await control(page, "Add a tally to frogs")).evaluate(tap)).toContain("7 of 8: add 1");
});

it("gives typed monsters their CRs however fast they come, and offers their plurals", async () => {
  const page = await workbench.open({ "fen.yaml": "entries:\n  - 1-2: frogs\n" });
  await fill(page, "Add a monster", "2d4 stirges\na green hag\n2d4 wol");
  await page.waitForSelector("[role=option]");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expectRows(page).toEqual(["1–2 frogs", "3 stirges", "4 a green hag", "5 wolves"]);
  expect(await page.$$eval(".cr input", (all) => all.map(({ value }) => value))).toEqual(["", "1/8", "3", "1/4"]);
});

it("tallies by day and by night", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  await press(page, "Day and night", "Remove a tally from a lantern (day)", "Add a tally to eels (day)");
  await expectRows(page).toEqual(["1–3 1–3 frogs", "4–6 4–5 eels", "— 6 a lantern"]);
  await expectPages(page).toMatch(/4–6 4–5 eels/i);
});

it("edits ranges as ranges, until they are turned into tallies", async () => {
  const page = await workbench.open({ "fen.yaml": "entries:\n  - 1-3: frogs\n  - 4-6: eels\n" });
  await fill(page, "Roll for frogs", "1-2");
  await expectText(page, ".editor .problems").toContain("3");
  await fill(page, "Roll for eels", "3-7");
  await fill(page, "Add a monster", "herons\n");
  await expectRows(page).toHaveLength(3);
  expect(await textOf(page, "tables/fen.yaml")).toBe("entries:\n  - 1-2: frogs\n  - 3-7: eels\n  - 8: herons\n");
  await press(page, "Turn them into tallies", "Remove a tally from eels", "Add a tally to herons");
  await expectRows(page).toEqual(["1–2 frogs", "3–6 eels", "7–8 herons"]);
});

it("changes one value from a form, and undoes across files", async () => {
  const settings = "# Mine.\r\npaper: a5 # small\r\ntitle: Old\r\n";
  const page = await workbench.open({
    "book.zip": zipped({ "tables/fen.yaml": FEN, "content/booklet.yaml": settings }),
  });
  await press(page, "Add a tally to frogs", "Cover and paper");
  await fill(page, "Title", "Wet: Places");
  await expectPages(page).toMatch(/Wet: Places/i);
  expect(await textOf(page, "content/booklet.yaml")).toBe(settings.replace("Old", '"Wet: Places"'));
  while (await page.$('[aria-label="Undo"]:enabled')) await chord(page, "Control", "z");
  await expectRows(page).toEqual(["1–3 frogs", "4–5 eels", "6 a lantern"]);
  expect(await textOf(page, "content/booklet.yaml")).toBe(settings);
  await press(page, "Redo");
  await expectText(page, ".meter").toContain("7 of 8");
});

it("starts every kind of thing without an error, from buttons and forms alone", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  await expectText(page, ".contents").toContain("Fen");
  const named = async (title) => {
    await page.waitForFunction(() => document.activeElement.value?.startsWith("New "), { polling: 50 });
    await page.keyboard.type(title);
    await page.evaluate(() => document.activeElement.blur());
    await expectText(page, ".contents [aria-current=true]").toContain(title);
  };
  for (const kind of ["Encounter check", "Wilderness check", "Dungeon", "Quick fight", "Picture chart", "Hexcrawl"]) {
    await press(page, "New check", kind);
    await named(`My ${kind}`);
  }
  await press(page, "Add to areas");
  await (await page.waitForSelector('.card:last-child:not(:first-child) [aria-label="Name"]')).type("Town");
  await page.type('.card:last-child [aria-label="Density"]', "NO");
  await press(page, "New map");
  await named("Realm");
  await press(page, "New group");
  await named("Patrol");
  await fill(page, "Add a member", "1d4 reed stalkers\n");
  await press(page, "New bestiary");
  await named("Beasts");
  await fill(page, "Name", "reed stalker");
  await fill(page, "Stats: a new name", "Morale");
  await page.keyboard.press("Tab");
  await page.keyboard.type("8");
  await press(page, "GM screen", "Add to panels");
  await (await control(page, "Place 1")).select("fen");
  await expectPages(page, '[data-layout="screen"] .page').toMatch(/^(?!.*Patrol).*frogs/i);
  await press(page, "Booklet");
  await expectPages(page).toMatch(/Town.*reed stalker.*Morale ?8/i);
  await (await frameOf(page)).$eval(".page .stat-block", (block) => block.click());
  await expectText(page, ".contents [aria-current=true]").toBe("Beasts");
  await expectPages(page, "[data-shown]").toMatch(/reed stalker/i);
  expect(await page.$eval(".contents", ({ textContent }) => textContent)).not.toMatch(/problem|draft/);
});

it("names one new table after another, links by title, and copies a secret as a secret", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  for (const typed of ["Hill\nherons\n", "Road\nHill\n"]) {
    await press(page, "New table");
    await page.waitForFunction(() => document.activeElement.value === "New table", { polling: 50 });
    await page.keyboard.type(typed.split("\n")[0]);
    await expectText(page, ".contents [aria-current=true]").toContain(typed.split("\n")[0]);
    await page.keyboard.type(typed.slice(typed.indexOf("\n")));
    await expectRows(page).toHaveLength(1);
  }
  await press(page, "More actions", "Make it secret");
  await expectText(page, ".contents [aria-current=true]").toContain("secret");
  await press(page, "More actions", "Duplicate");
  await page.waitForFunction(() => document.activeElement.value === "Copy of Road", { polling: 50 });
  await page.keyboard.type("Lane\n");
  const { text } = await download(page, "Download project", "Download with secrets");
  expect(text("tables/lane.yaml")).toBe('title: Lane\nentries:\n  - "[[hill]]"\nsecret: true\n');
});

it("writes a chapter, with a link completed and a picture dropped in", async () => {
  const page = await workbench.open({ "fen.yaml": FEN });
  await press(page, "New chapter");
  await page.waitForSelector(".cm-focused");
  await page.keyboard.type("Wetlands");
  await chord(page, "Control", "End");
  await page.keyboard.type("Roll on [[fe");
  await (await page.waitForSelector(".cm-tooltip-autocomplete li")).click();
  await page.$eval(
    ".cm-content",
    (content, pixel) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(pixel), (letter) => letter.charCodeAt(0))], "My Map.png"));
      const { right, bottom } = content.getBoundingClientRect();
      content.dispatchEvent(
        new DragEvent("drop", {
          dataTransfer,
          bubbles: true,
          cancelable: true,
          clientX: right - 5,
          clientY: bottom - 5,
        }),
      );
    },
    PIXEL,
  );
  await expectPages(page).toMatch(/Wetlands.*Roll on Fen/i);
  const widths = async () =>
    (await (await page.$(".current iframe")).contentFrame()).$$eval(".page img", (all) =>
      all.map((each) => each.naturalWidth),
    );
  await expect.poll(widths, SOON).toEqual([1]);
  const { text, files } = await download(page, "Download project");
  expect(text("content/01-wetlands.md")).toBe("# Wetlands\n\nRoll on [[fen]]\n\n![](my-map.png)\n\n");
  expect(Object.keys(files)).toContain("content/my-map.png");
});
