import fc from "fast-check";
import { expect, it } from "vitest";
import { textHtml } from "../../scripts/core/text/html.ts";
import { parseText } from "../../scripts/core/text/parse.ts";

const parse = (source) => parseText(source, (target) => (target === "orcs" ? "orcs" : undefined));
const html = (source) => textHtml(parse(source), ({ link, label }) => `{${link}${label ? `:${label}` : ""}}`);
const diceIn = (source) => parse(source).flatMap((piece) => piece.dice?.notation ?? []);

it.each([
  ["2d6*10 gp and 3d6*10 sp", ["2d6*10", "3d6*10"]],
  ["1d4+1 wolves, 2W6 Ratten and [[1d8]] bats", ["d4+1", "2d6", "d8"]],
  ["3d6gp, 1d6 × 1,000 cp", ["3d6", "d6*1000"]],
  ["1d6 - 3 of them asleep", ["d6"]],
  ["`2d6` is not rolled, nor is R2d2 or d20s", []],
])("finds the dice in %j", (source, dice) => expect(diceIn(source)).toEqual(dice));

it.each([
  ["**Ambush** by *2d6*10* [[orcs|them]]", "<strong>Ambush</strong> by <em>2d6*10</em> {orcs:them}"],
  ["[[a note]] and [here](notes/x.md)", "a note and here"],
  ["<script>alert(1)</script> {{ x }}", "&lt;script&gt;alert(1)&lt;/script&gt; {{ x }}"],
  ["[a](javascript:alert(1)) [b](https://example.com)", '[a](javascript:alert(1)) <a href="https://example.com">b</a>'],
])("shows %j", (source, expected) => expect(html(source)).toBe(expected));

it("writes only its own tags, each closed, whatever the text", () => {
  const soup = fc.array(
    fc.constantFrom(
      "*",
      "**",
      "_",
      "`",
      "[[",
      "]]",
      "[",
      "](",
      ")",
      "|",
      "<b>",
      '"',
      "\\",
      "2d6",
      "orcs",
      " ",
      "https://a.b",
      "~~",
      "!",
    ),
    { maxLength: 14 },
  );
  fc.assert(
    fc.property(soup, (parts) => {
      const written = textHtml(parse(parts.join("")), () => "");
      expect(written.replace(/<\/?(em|strong|s|code|a)( href="https:[^"<>]*")?>/g, "")).not.toMatch(/[<>"]/);
      expect(written.match(/<\w/g)?.length).toBe(written.match(/<\//g)?.length);
    }),
    { seed: 5, numRuns: 3000 },
  );
});
