import * as z from "zod";
import { D6, D20, type Dice, endsOf, showDie } from "../../dice/dice.ts";
import { die, field, flag, keys, linkField, listOfSome, mapOf, text } from "../../schema/fields.ts";
import { childOf, listNode, mapNode, placeAt, textNode } from "../../schema/node.ts";
import { compileInlineTable } from "../../tables/compile.ts";
import { compileText } from "../../tables/compiling.ts";
import type { Range, WrittenRange } from "../../tables/ranges.ts";
import { part, roll, rolledKeys } from "../../tables/schema.ts";
import { closeRanges } from "../../tables/written-ranges.ts";
import type { Link } from "../../text/pieces.ts";
import { label } from "../../words/say.ts";
import { type Compiler, compiler, type Drafting } from "../compiler.ts";
import { type Area, type Hexcrawl, MILES_PER_HEX, readDensity } from "./rule.ts";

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

const density = field(readDensity, "Write NO, x1, x2 or x3.").meta({ examples: ["NO", "x1", "x2", "x3"] });

const hexes = field((written) => {
  const [, amount, miles] = /^([1-9]\d{0,2}) ?(?:(miles?|mi)|hex(?:es)?)?$/i.exec(written) ?? [];
  const hexes = Number(amount) / (miles ? MILES_PER_HEX : 1);
  return Number.isInteger(hexes) ? hexes : undefined;
}, "Write a day's travel in whole six-mile hexes, such as 4, or 24 miles.");

const area = keys({
  name: text,
  level: text.optional().describe("Printed beside it, such as CR 0–1."),
  density: density.describe("How many dice to roll there."),
  time: text.optional().describe("Its table's usual column, such as night."),
  named: flag.optional().describe("It is one place, not a kind of land."),
  note: text.optional(),
  table: linkField.optional(),
});

const schema = keys({
  ...rolledKeys,
  areas: listOfSome(area),
  die: die.optional().describe("By default a d20."),
  on: roll.optional().describe("The faces of the die that are an encounter: by default 18-20."),
  paces: mapOf(hexes).optional().describe("Hexes a day: by default cautious 3, normal 4 and fast 5."),
  triggers: z
    .array(text)
    .optional()
    .describe("When to check: by default each hex, rest, skill roll and half hour's activity."),
  start: part("inline-table").optional().describe("The d6 table for who has the advantage: an id, or its entries."),
});

export const hexcrawl: Compiler<Hexcrawl> = compiler<Hexcrawl, z.output<typeof schema>>(
  schema,
  (written, site) => {
    const { die = D20 } = written;
    site.reportRepeats(
      written.areas.map(({ name }) => name),
      "areas",
    );
    return {
      kind: "hexcrawl",
      areas: written.areas.map((each, index) => compileArea(each, index, site)),
      die,
      on: facesOn(written.on, die, site),
      paces: Object.entries(written.paces ?? PACES).map(([name, hexes]) => ({ name, hexes })),
      triggers: written.triggers ?? TRIGGERS,
      start: startOf(site),
    };
  },
  ["start"],
);

/** Without `on`, a d20 has its 18–20, and any other die its top face. */
function facesOn(written: WrittenRange[] | undefined, die: Dice, site: Drafting): Range[] {
  const [least, most] = endsOf(die);
  const usual = { low: die.notation === "d20" ? most - 2 : most, high: most };
  const on = written ? closeRanges([written], die)[0]! : [usual];
  if (!on.length || on.some(({ low, high }) => low < least || high > most || low > high))
    site.report(
      ["on"],
      "off-die",
      `"on" must be faces of a ${showDie(die)}, the lower first.`,
      `Write a range such as ${usual.low === most ? most - 1 : usual.low}-${most}.`,
    );
  return on;
}

function compileArea(
  { table, note, named = false, ...rest }: z.output<typeof area>,
  index: number,
  site: Drafting,
): Area {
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

function startOf({ node, context, link }: Drafting): Link {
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
