import { expect, test } from "vitest";
import { frontMatterOf, straySecrets } from "../../scripts/core/read/front-matter.ts";

const fenced = (matter) => `---\n${matter}\n---\nText\n`;

test.each([
  ...[
    "secret: true",
    '"secret": yes',
    "Secret: True",
    "secret:true",
    "title: Plot\nsecret:true",
    "title: Plot\nsecret:\n  true",
    "secret: ture",
    "secret:ture",
    "secret:",
    "tags: [open\nsecret: true",
    "meta:\n  secret: true",
    "{ secret: true }",
    "publish: false",
    "dg-publish: false",
    "private: yes",
    "gm_only: true",
  ].map(fenced),
  `\n${fenced("secret: true")}`,
  `<!-- mine -->\n${fenced("secret: true")}`,
  `%% mine %%\n\n${fenced("secret: true")}`,
  `# mine\n${fenced("secret: true")}`,
  "---\nsecret: true\n...\nText\n",
  "--- \nsecret: true\n----\nText\n",
  "+++\nsecret = true\n+++\nText\n",
  "---js\n{ secret: true }\n---\nText\n",
])("%j is secret, and its front matter is not prose", (text) => {
  const { secret, body, problems } = frontMatterOf("a.md", text);
  expect([secret, problems, body.split("\n").length]).toEqual([true, [], text.split("\n").length]);
  expect(body).toMatch(/^[^:=]*\nText\n$/);
});

test.each([
  "secret: false",
  "secret:false",
  "secret: 'no' # for now",
  'title: "Cults, secret: and open"',
  "about: |\n  secret: the vault",
  "publish: true",
  "street: Mill Lane\nsect: the Grey\nsecretary: Bob\nregret: true",
])("%j is public", (matter) => {
  expect(frontMatterOf("a.md", fenced(matter))).toMatchObject({ secret: false, problems: [] });
});

test.each(["secrets", "secert", "Secrte", "scret", "sekret", "ecret"])("%s is an error, and secret", (key) => {
  const { secret, problems } = frontMatterOf("a.md", fenced(`title: Plot\n${key}: true`));
  expect([secret, problems[0]]).toMatchObject([true, { severity: "error", code: "near-secret", line: 3, column: 1 }]);
});

test("rules with prose between them are not front matter", () => {
  for (const text of ["\n---\nA tale.\n\n---\n", "# Tale\n\n---\nWho: the mayor\n---\n"])
    expect(frontMatterOf("a.md", text).body).toBe(text);
});

test.each([
  ["secret: true\n# Plot", [1]],
  ["---\nsecret: true\n# Plot", [2]],
  ["# Plot\n\n**Secret:** yes", [3]],
  ["—\nsecrets:: true\n—", [2]],
  ["Secret: the mayor did it\n\nHidden: yes\n\n```\nsecret: true\n```", []],
])("%j has stray secrets at %j", (text, lines) => {
  expect(straySecrets("a.md", frontMatterOf("a.md", text).body).map(({ line }) => line)).toEqual(lines);
});
