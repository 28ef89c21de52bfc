import type { Heading, PlayedHeading } from "../../tables/table.ts";
import { type Member, named, type PlayedMember, type Rule } from "../rule.ts";

export interface PlayedGroup extends PlayedHeading {
  kind: "group";
  members: PlayedMember[];
}

export interface Group extends PlayedGroup, Heading {
  members: Member[];
}

export const group: Rule<PlayedGroup> = {
  isWhole: true,
  inputs: () => [],
  outcomes: ({ title }) => named([title]),
  decide: ({ title, members }) => ({ outcome: title, next: members.map((member) => ({ member })) }),
};
