import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { stockPath } from "../../scripts/node/stock.ts";

const notices = readFileSync(stockPath("lib", "NOTICES.txt"), "utf8").split(/\n-{80}\n(?=\S+ \d+\.\d+)/);

it("carries the terms of every bundled library", () => {
  expect(notices.length).toBeGreaterThan(20);
  expect(notices.filter((notice) => notice.length < 400)).toEqual([]);
});

it.each([
  ["puppeteer-core", /Copyright \d+ Google Inc\..*Apache License/s],
  ["@puppeteer/browsers", /Copyright \d+ Google Inc\..*Apache License/s],
  ["degenerator", /Copyright \(c\) 2013 Nathan Rajlich.*Permission is hereby granted/s],
])("names the holder and the terms of %s, which has no licence file", (name, terms) => {
  expect(notices.find((notice) => notice.startsWith(`${name} `))).toMatch(terms);
});
