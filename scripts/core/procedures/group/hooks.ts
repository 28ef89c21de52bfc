import { playedEncounter, playedHeading, playedTable, type Whole } from "../../tables/played.ts";
import { label } from "../../words/say.ts";
import type { OwnHooks } from "../hook.ts";
import type { PlayedMember } from "../rule.ts";
import type { Group, PlayedGroup } from "./rule.ts";

export const groupHooks: OwnHooks<Group, PlayedGroup> = {
  played: ({ kind, members, ...heading }): Whole<PlayedGroup> => ({
    ...playedHeading(heading),
    kind,
    members: members.map((member): Whole<PlayedMember> => ({
      ...playedEncounter(member),
      chance: member.chance,
      level: member.level,
      classes: member.classes && playedTable(member.classes),
    })),
  }),
  showsOdds: () => false,
  gatheredIn: { slug: "groups", title: label("Groups") },
};
