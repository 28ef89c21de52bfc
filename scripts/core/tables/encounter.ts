import type * as z from "zod";
import type { Dice } from "../dice/dice.ts";
import { parseDice } from "../dice/notation.ts";
import { type Node, placeAt } from "../schema/node.ts";
import { type Piece, plain, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import { compileLink, compileLinks, type Compiling, compileText } from "./compiling.ts";
import type { encounterKeys } from "./schema.ts";
import type { Encounter } from "./table.ts";

type Written = z.output<z.ZodObject<typeof encounterKeys>>;

/** Compiles what a table's entry and a group's member have in common. */
export function compileEncounter(written: Written, node: Node, context: Compiling): Encounter {
  const textOf = (key: "name" | "one" | "note"): Text | undefined =>
    written[key] === undefined ? undefined : compileText(written[key], placeAt(node, key), context);
  const text = textOf("name")!;
  const { name, number, cr, source, role, treasure, pool } = written;
  const counted = number ? { count: number } : (leadingCount(text) ?? closingCount(text));
  // An unnamed pool is this entry's alone. Its key holds no position, so a saved count outlasts a reordering.
  const key =
    pool &&
    (pool.name ? slug(pool.name) : `${context.id}/${slug(plain(text, () => ""))}/${slug(number?.notation ?? "")}`);
  return {
    name,
    text,
    ...counted,
    one: textOf("one"),
    cr,
    source,
    role,
    note: textOf("note"),
    treasure: treasure && {
      ...treasure,
      table: treasure.table === undefined ? undefined : compileLink(treasure.table, placeAt(node, "treasure"), context),
    },
    creature: written.creature,
    with: compileLinks(written.with, node, "with", context),
    distinct: written.distinct || undefined,
    pool: pool && { key: key!, ...pool },
    place: node.place,
  };
}

type Counted = { count: Dice; subject: Text } | undefined;

const isStyle = (piece: Piece): boolean => typeof piece !== "string" && ("open" in piece || "close" in piece);
const isDice = (piece: Piece | undefined): piece is Extract<Piece, { dice: Dice }> =>
  typeof piece === "object" && "dice" in piece;

/** `2d4 wolves`, `3 ogres`, `**1d6** rats`; not `10-foot pit`, and not dice that count nothing. */
function leadingCount(text: Text): Counted {
  const at = text.findIndex((piece) => !isStyle(piece));
  const first = text[at];
  const [, digits, words = ""] = typeof first === "string" ? (/^(\d{1,9})(\s.*)?$/s.exec(first) ?? []) : [];
  const count = isDice(first) ? first.dice : digits && parseDice(digits);
  if (!count) return undefined;
  const subject = text.with(at, words).filter((piece) => piece !== "");
  const next = subject.findIndex((piece) => !isStyle(piece));
  const rest = subject[next];
  if (typeof rest !== "string" || !/^\s/.test(rest)) return undefined;
  return { count, subject: subject.with(next, rest.replace(/^\s+([x×] )?/, "")).filter((piece) => piece !== "") };
}

/** `wolves (2d4)`. */
function closingCount(text: Text): Counted {
  const [before, dice, after] = text.slice(-3);
  if (typeof before !== "string" || !before.endsWith("(") || !isDice(dice) || after !== ")") return undefined;
  const subject = [...text.slice(0, -3), before.slice(0, -1).trimEnd()].filter((piece) => piece !== "");
  return subject.length ? { count: dice.dice, subject } : undefined;
}
