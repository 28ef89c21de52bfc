import { parseDice } from "../dice/notation.ts";
import { slug } from "../text/slug.ts";
import { xpOfChallenge } from "../tables/challenge.ts";
import type { Figures } from "./figures.ts";
import type { SrdEdition, StatBlock } from "./stat-block.ts";

/** The licence asks for these very words, so they are not translated. */
export const ATTRIBUTIONS: Record<SrdEdition, string> = {
  "srd-5.1":
    'This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.',
  "srd-5.2":
    'This work includes material from the System Reference Document 5.2 ("SRD 5.2") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.',
};

const DATA: Record<SrdEdition, () => Promise<{ default: unknown }>> = {
  "srd-5.1": () => import("./srd/srd-5.1.json", { with: { type: "json" } }),
  "srd-5.2": () => import("./srd/srd-5.2.json", { with: { type: "json" } }),
};

const loading: Partial<Record<SrdEdition, Promise<StatBlock[]>>> = {};

/** An edition's creatures, from A to Z. It is loaded only for a project that asks for it. */
export function loadSrd(edition: SrdEdition): Promise<StatBlock[]> {
  return (loading[edition] ??= DATA[edition]().then((data) =>
    (data.default as Figures[]).map((figures) => {
      const { name, cr, hp } = figures;
      return { key: slug(name), name, cr, xp: xpOfChallenge(cr), hp: parseDice(hp), srd: { edition, figures } };
    }),
  ));
}
