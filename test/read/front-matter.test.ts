import { expect, test } from "vitest";
import { saysSecret } from "../../scripts/core/read/front-matter.ts";
import { withoutMarkers } from "../../scripts/core/read/markdown/markers.ts";

test.each([
  ["secret: true", true],
  ['"secret": yes', true],
  ["Secret: True", true],
  ["title: Plot\nsecret:\n  true", true],
  ["secret: ture", true],
  ["tags: [open\nsecret: true", true],
  ["secret: false", false],
  ["secret: 'no' # for now", false],
  ['title: "Cults, secret: and open"', false],
  ["about: |\n  secret: the vault", false],
])("front matter %j keeps its file secret: %s", (matter, isSecret) => {
  expect(saysSecret(matter)).toBe(isSecret);
  expect(Boolean(withoutMarkers(`---\n${matter}\n---\n`).secret)).toBe(isSecret);
});
