import { describe, expect, it } from "vitest";
import { stockLabels } from "../../scripts/core/files/stock.ts";
import { languageOf, SHIPPED_LANGUAGES } from "../../scripts/core/words/languages.ts";
import { STOCK } from "../../scripts/node/stock.ts";
import { load } from "../support/project.ts";

const slotsIn = (text) => (text.match(/\{\w+\}/g) ?? []).sort().join();

describe.each(SHIPPED_LANGUAGES)("%s", (tag) => {
  it("has every label, and no other", async () => {
    const [labels, { words }] = [stockLabels(STOCK), await languageOf(tag)];
    expect(labels.filter((label) => !words[label])).toEqual([]);
    expect(Object.keys(words).filter((label) => !labels.includes(label))).toEqual([]);
  });

  it("keeps each label's slots", async () => {
    const { words } = await languageOf(tag);
    expect(Object.entries(words).filter(([label, wording]) => slotsIn(label) !== slotsIn(wording))).toEqual([]);
  });
});

it("takes a region's labels from its language, under the author's own words", async () => {
  const { say } = await load({
    "content/booklet.yaml": "lang: de_AT\nwords: { Contents: Übersicht }",
    "tables/t.yaml": "entries: [Aale]",
  });
  expect([say("Contents"), say("Table {number}", { number: 3 })]).toEqual(["Übersicht", "Tabelle 3"]);
});
