import * as z from "zod";
import { D6, D20 } from "../../dice/dice.ts";
import { field, flag, headingKeys, keys, listOfSome, mapOf, text } from "../../schema/fields.ts";
import { childOf, listNode, mapNode, placeAt, textNode } from "../../schema/node.ts";
import { compileInlineTable } from "../../tables/compile.ts";
import { compileText } from "../../tables/compiling.ts";
import { part, roll } from "../../tables/schema.ts";
import { closeRanges } from "../../tables/written-ranges.ts";
import type { Link } from "../../text/pieces.ts";
import { label } from "../../words/say.ts";
import { type Compiler, compiler, type Site } from "../compiler.ts";
import { type Area, type Hexcrawl, MILES_PER_HEX } from "./rule.ts";

const PACES = { [label("cautious")]: 3, [label("normal")]: 4, [label("fast")]: 5 };

const TRIGGERS = [
  label("on entering a hex"),
  label("on each short or long rest"),
  label("on a travel skill roll"),
  label("on any activity of 30 minutes or more"),
];

const START = {
  "1": label("The party has the advantage"),
  "2-5": label("Neither side has the advantage"),
  "6": label("The other side has the advantage"),
};

const density = field((written) => {
  const digit = /^[x×]? ?([0-3])[x×]?$/i.exec(written)?.[1];
  return /^(no|none|false)$/i.test(written) ? 0 : digit === undefined ? undefined : Number(digit);
}, "Write NO, x1, x2 or x3.").meta({ examples: ["NO", "x1", "x2", "x3"] });

const hexes = field((written) => {
  const [, amount, miles] = /^([1-9]\d{0,2}) ?(?:(miles?|mi)|hex(?:es)?)?$/i.exec(written) ?? [];
  const hexes = Number(amount) / (miles ? MILES_PER_HEX : 1);
  return Number.isInteger(hexes) ? hexes : undefined;
}, "Write a day's travel in whole six-mile hexes, such as 4, or 24 miles.");

const area = keys({
  name: text,
  level: text.optional(),
  density,
  time: text.optional(),
  named: flag.optional(),
  note: text.optional(),
  table: text.optional(),
});

const schema = keys({
  ...headingKeys,
  areas: listOfSome(area),
  on: roll.optional().describe("The faces of a d20 that are an encounter."),
  paces: mapOf(hexes).optional(),
  triggers: z.array(text).optional(),
  start: part("inline-table").optional().describe("The d6 table for who has the advantage: an id, or its entries."),
});

export const hexcrawl: Compiler<Hexcrawl> = compiler<Hexcrawl, z.output<typeof schema>>(
  schema,
  (written, site) => {
    const on = closeRanges([written.on ?? [{ low: "18", high: "20" }]], D20)[0]!;
    if (!on.length || on.some(({ low, high }) => low < 1 || high > 20 || low > high)) {
      site.report(["on"], "off-die", '"on" must be faces of a d20, the lower first.', "Write a range such as 18-20.");
    }
    site.reportRepeats(
      written.areas.map(({ name }) => name),
      "areas",
    );
    return {
      kind: "hexcrawl",
      areas: written.areas.map((each, index) => compileArea(each, index, site)),
      on,
      paces: Object.entries(written.paces ?? PACES).map(([name, hexes]) => ({ name, hexes })),
      triggers: written.triggers ?? TRIGGERS,
      start: startOf(site),
    };
  },
  ["start"],
);

function compileArea({ table, note, named = false, ...rest }: z.output<typeof area>, index: number, site: Site): Area {
  if (rest.density && !table)
    site.report(
      ["areas", index],
      "missing-key",
      `"${rest.name}" has encounters but no table.`,
      'Add "table:", or make its density NO.',
    );
  return {
    ...rest,
    named,
    note: note === undefined ? undefined : compileText(note, placeAt(site.node, "areas", index, "note"), site.context),
    table: table === undefined ? undefined : site.link(table, "areas", index, "table"),
  };
}

function startOf({ node, context, link }: Site): Link {
  const written = childOf(node, "start");
  if (written?.kind === "text" && written.value) return link(written.value, "start");
  const usual = Object.entries(START)
    .sort()
    .map(([range, name]) =>
      mapNode({ roll: textNode(range, node.place), name: textNode(context.say(name), node.place) }, node.place),
    );
  const entries = written && written.kind !== "text" ? written : listNode(usual, node.place);
  const inner = { ...context, id: `${context.id}--start`, title: context.say("Advantage"), advice: false };
  return context.adopt(compileInlineTable(entries, inner, { die: D6 }));
}
