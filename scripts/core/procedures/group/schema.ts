import * as z from "zod";
import { D100 } from "../../dice/dice.ts";
import { checked } from "../../schema/checked.ts";
import { count, keys, mapOf, text } from "../../schema/fields.ts";
import { childOf, listNode, mapNode, type Node } from "../../schema/node.ts";
import { compileTable } from "../../tables/compile.ts";
import type { Compiling } from "../../tables/compiling.ts";
import { compileEncounter, keepPoolsApart } from "../../tables/encounter.ts";
import { encounterKeys, part, percent, roll, rolledKeys } from "../../tables/schema.ts";
import { longForms } from "../../tables/short-forms.ts";
import type { Table } from "../../tables/table.ts";
import { type Compiler, compiler } from "../compiler.ts";
import type { Member } from "../rule.ts";
import type { Group } from "./rule.ts";

export const memberSchema = keys({
  ...encounterKeys,
  chance: percent.optional().describe("How often it is there, such as 25%."),
  level: count.optional().describe("Each individual's level: a number or dice."),
  class: z
    .union([text, mapOf(roll)])
    .optional()
    .describe("A class, or each class with its range."),
});

const schema = keys({ ...rolledKeys, members: part("members").optional() });

export const group: Compiler<Group> = compiler<Group, z.output<typeof schema>>(
  schema,
  (_, { node, context, report }) => {
    const nodes = longForms(childOf(node, "members"));
    if (!nodes.length)
      report(
        ["members"],
        "no-entries",
        `"${context.title}" has no members.`,
        'Write "members:", and under it a line that starts with "- " for each.',
      );
    const members = nodes.flatMap((member) => compileMember(member, context) ?? []);
    keepPoolsApart(members);
    return { kind: "group", members };
  },
  ["members"],
);

function compileMember(node: Node, context: Compiling): Member | undefined {
  const written = checked(memberSchema, node, context.problems);
  if (!written) return undefined;
  const classes = written.class === undefined ? undefined : classTable(childOf(node, "class")!, context);
  return { ...compileEncounter(written, node, context), chance: written.chance, level: written.level, classes };
}

/** A list of classes is an ordinary table: on d% if its ranges go past 20, else on the die that they cover. */
function classTable(written: Node, context: Compiling): Table {
  const pairs = written.kind === "map" ? written.pairs : [];
  const entries = pairs.length ? pairs.map(([name, roll]) => mapNode({ name, roll }, name.place)) : [written];
  const isPercentile = pairs.some(
    ([, range]) => range.kind === "text" && /\b0\d|[3-9]\d|2[1-9]|\d{3}/.test(range.value),
  );
  const node = mapNode({ entries: listNode(entries, written.place) }, written.place);
  return compileTable(
    node,
    { ...context, title: context.say("Class"), advice: false },
    isPercentile ? { die: D100 } : {},
  );
}
