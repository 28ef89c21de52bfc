import * as z from "zod";
import { showChallenge, xpOfChallenge } from "../../tables/challenge.ts";
import { parseHitDice, parseHitPoints, parseXp } from "../../bestiary/hit-points.ts";
import type { StatBlock } from "../../bestiary/stat-block.ts";
import { quoted } from "../../problems/phrases.ts";
import { error, type Place } from "../../problems/problem.ts";
import { showPlace } from "../../problems/show.ts";
import { checked } from "../../schema/checked.ts";
import { field, flag, headingKeys, keys, mapOf, text } from "../../schema/fields.ts";
import { childOf, type Node, placeAt } from "../../schema/node.ts";
import { type Compiling, compileText } from "../../tables/compiling.ts";
import { namesOf } from "../../tables/schema.ts";
import { withoutComments } from "../../text/markdown-comments.ts";
import { slug } from "../../text/slug.ts";
import { withLinksAsWords } from "../../text/wikilinks.ts";
import { type Compiler, compiler } from "../compiler.ts";
import type { Bestiary } from "./rule.ts";
import { secretPartsOf } from "./secret-stats.ts";

const hitDice = field(
  (written) => parseHitDice(written) && written,
  "Write how many d8, up to 100, and any bonus: 3, 3+1, 1-1 or 1/2.",
);

const creatureSchema = keys({
  name: text.describe("The name of one. Entries find it in any case, singular or plural."),
  plural: text.optional().describe("The name of several, where English rules don't give it."),
  hp: field(parseHitPoints, "Write a number or up to 100 dice, such as 14 or 3d8+1.").optional(),
  hd: hitDice.optional().describe("Hit dice, in place of hp: 3+1 is 3d8+1."),
  cr: text.optional().describe("The challenge rating: 0, 1/8, 1/4, 1/2, or 1 to 30."),
  xp: field(parseXp, "Write a whole number, such as 200.").optional().describe("Its XP, in place of a CR's."),
  stats: mapOf(z.union([text, z.array(text)]))
    .optional()
    .describe("Your game's own figures, each with its label."),
  text: text.optional().describe("Printed under its stats.").meta({ format: "prose" }),
  secret: flag.optional().describe("Only the GM's edition has its stats."),
});

const ownKeys = {
  ...headingKeys,
  secret_columns: namesOf(text).optional().describe("The stats that only the GM's edition has."),
};

const schema = keys({ ...ownKeys, creatures: z.array(creatureSchema).optional() });

/** Each creature is checked by itself, so that one slip doesn't hide the others. */
const heading = keys({ ...ownKeys, creatures: z.unknown().optional() });

export const bestiary: Compiler<Bestiary> = {
  ...compiler<Bestiary, z.output<typeof heading>>(
    heading,
    ({ secret_columns: headings = [] }, { node, context, report }) => {
      if (!itemsOf(node).length)
        report(
          ["creatures"],
          "no-entries",
          `"${context.title}" has no list of creatures.`,
          'Write "creatures:", and under it a line that starts with "- name:" for each.',
        );
      const creatures = compileCreatures(node, context);
      const unknown = headings.filter((name) => !creatures.some((block) => secretPartsOf(block, [name])));
      for (const name of unknown)
        report(
          ["secret_columns"],
          "unknown-column",
          `No creature has a stat ${quoted(name)}.`,
          "Correct the name, or remove it.",
        );
      // A slip in a name must not publish the stat, even in a draft.
      for (const block of headings.length ? creatures : [])
        Object.assign(block, unknown.length ? { secret: true } : { secretParts: secretPartsOf(block, headings) });
      return { kind: "bestiary", creatures };
    },
    ["creatures"],
  ),
  schema,
};

function itemsOf(bestiary: Node): Node[] {
  const list = childOf(bestiary, "creatures");
  return list?.kind === "list" ? list.items : [];
}

function compileCreatures(bestiary: Node, context: Compiling): StatBlock[] {
  const places = new Map<string, Place>();
  return itemsOf(bestiary).flatMap((node) => {
    const block = compileCreature(node, context);
    const [first, place] = [block && places.get(block.key), placeAt(node, "name")];
    if (first) {
      const fact = `${quoted(block!.name)} is also written at ${showPlace(first)}.`;
      context.problems.push(error(place, "duplicate", fact, "Rename or remove one."));
    } else if (block) places.set(block.key, place);
    return first ? [] : (block ?? []);
  });
}

function compileCreature(node: Node, context: Compiling): StatBlock | undefined {
  const written = checked(creatureSchema, node, context.problems);
  if (!written) return undefined;
  const report = (key: string, fact: string, fix: string): void =>
    void context.problems.push(error(placeAt(node, key), "bad-value", fact, fix));
  const name = withLinksAsWords(withoutComments(written.name)).trim();
  const { plural, hd, cr, hp = hd === undefined ? undefined : parseHitDice(hd) } = written;
  const xp = written.xp ?? (cr === undefined ? undefined : xpOfChallenge(cr));
  if (cr !== undefined && xp === undefined)
    report("cr", `"cr" can't be ${quoted(cr)}.`, 'Write 0, 1/8, 1/4, 1/2 or 1 to 30. On another scale, add its "xp".');
  if (!slug(name)) report("name", `${quoted(written.name)} has no letter or digit.`, "Give the creature a name.");
  const paragraphs = written.text === undefined ? undefined : paragraphsOf(withoutComments(written.text));
  return {
    ...{ key: slug(name), name, plural, hp, hd, xp, cr: cr && showChallenge(cr), from: context.id, place: node.place },
    secret: written.secret || undefined,
    stats: statsIn(childOf(node, "stats")),
    text: paragraphs?.map((paragraph) => compileText(paragraph, placeAt(node, "text"), context)),
  };
}

const paragraphsOf = (words: string): string[] => words.split(/\n\s*\n/).flatMap((each) => each.trim() || []);

/** Read from the node, which has them in the author's order. A link there is only words, as in a title. */
function statsIn(node: Node | undefined): StatBlock["stats"] {
  const words = (each: Node): string =>
    each.kind === "text"
      ? withLinksAsWords(withoutComments(each.value)).trim()
      : each.kind === "list"
        ? each.items.map(words).join(", ")
        : "";
  const pairs = node?.kind === "map" ? node.pairs : [];
  return pairs.map(([label, value]): [string, string] => [words(label), words(value)]).filter(([, value]) => value);
}
