import { type Dice, diceOf } from "../../dice/dice.ts";
import { type Range, rowFinder } from "../../tables/ranges.ts";
import type { Heading, PlayedHeading } from "../../tables/table.ts";
import { capitalised } from "../../text/slug.ts";
import { label } from "../../words/say.ts";
import { number, type Values } from "../inputs.ts";
import { named, type Roller, type Rule } from "../rule.ts";

export interface CostBand {
  name: string;
  /** The totals that give it; none for a natural 1. */
  ranges: Range[];
  cost: string;
  /** How its cost is dealt out, unless the author wrote their own. */
  deal?: "one" | "some" | "all";
}

export interface PlayedQuickFight extends PlayedHeading {
  kind: "quick-fight";
  /** The last is the band of a natural 1. */
  bands: CostBand[];
}

export interface QuickFight extends PlayedQuickFight, Heading {}

const HEAVY_LOSS: Dice = diceOf(1, 4);
const MOST_CHARACTERS = 100;

function readParty(typed: string): string | undefined {
  if (/^[-+]?[\d.]+$/.test(typed))
    return /^\d+$/.test(typed) && Number(typed) >= 1 && Number(typed) <= MOST_CHARACTERS ? typed : undefined;
  const names = typed
    .split(/[,;]/)
    .map((name) => name.trim())
    .filter(Boolean);
  return names.length && names.length <= MOST_CHARACTERS ? names.join(", ") : undefined;
}

function partyOf({ party = "" }: Values, roller: Roller): string[] {
  if (!/^\d+$/.test(party)) return party.split(", ");
  return Array.from({ length: Number(party) }, (_, index) => roller.say("Character {number}", { number: index + 1 }));
}

/** Deals a band's cost out to the party, and says who pays. */
function dealCost({ deal, cost }: CostBand, party: readonly string[], roller: Roller): string {
  const { say } = roller;
  const anyone = (): number =>
    party.length > 1 ? roller.detail(diceOf(1, party.length), (face) => party[face - 1]!) - 1 : 0;
  if (!deal) return say(cost);
  if (deal === "all") return say("Everyone loses a hit die, and {name} makes a death save", { name: party[anyone()]! });
  const lost = party.map(() => 0);
  const hitDice = deal === "one" ? 1 : roller.detail(HEAVY_LOSS, (count) => say("Hit dice lost: {count}", { count }));
  for (let die = 0; die < hitDice; die++) lost[anyone()]!++;
  const tell = (name: string, count: number): string =>
    count > 1 ? say("{name} loses {count} hit dice", { name, count }) : say("{name} loses a hit die", { name });
  return party.flatMap((name, index) => (lost[index] ? [tell(name, lost[index])] : [])).join(", ");
}

export const quickFight: Rule<PlayedQuickFight> = {
  inputs: (_, say) => [
    number("proficiency", say("Proficiency"), [-20, 40], { initial: "2" }),
    number("advantages", say("Advantages"), [0, 100], { initial: "0" }),
    number("disadvantages", say("Disadvantages"), [0, 100], { initial: "0" }),
    {
      name: "party",
      label: say("Party"),
      control: "text",
      initial: "4",
      takes: label("a size, or names with commas between"),
      read: readParty,
    },
  ],

  outcomes: ({ bands }) => named(bands.map(({ name }) => name)),

  decide({ bands, title }, values, roller) {
    // Any advantage cancels any disadvantage, and neither stacks.
    const edge = Math.sign(Number(values.advantages)) - Math.sign(Number(values.disadvantages));
    const kept = (faces: number[]): number => (edge < 0 ? Math.min(...faces) : Math.max(...faces));
    const totalOf = (faces: number[]): number => kept(faces) + Number(values.proficiency);
    const bandAt = rowFinder(bands.map(({ ranges }) => ranges));
    const nameOf = (row: number): string => capitalised(roller.say(bands[row]!.name));
    const row = roller.byFaces(
      diceOf(edge ? 2 : 1, 20),
      (faces) => (kept(faces) === 1 ? bands.length - 1 : Math.max(0, bandAt(totalOf(faces)))),
      (row, faces) => ({
        says: `${title} (${kept(faces)} + ${values.proficiency}): ${nameOf(row)}`,
        row,
        total: totalOf(faces),
        bonus: Number(values.proficiency) || undefined,
      }),
    );
    const band = bands[row]!;
    return {
      outcome: band.name,
      next: [{ result: `${nameOf(row)}: ${dealCost(band, partyOf(values, roller), roller)}` }],
    };
  },
};
