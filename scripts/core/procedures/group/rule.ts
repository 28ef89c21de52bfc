import type { Heading } from "../../tables/table.ts";
import { type Member, named, type Rule } from "../rule.ts";

export interface Group extends Heading {
  kind: "group";
  members: Member[];
}

export const group: Rule<Group> = {
  inputs: () => [],
  outcomes: ({ title }) => named([title]),
  decide: ({ title, members }) => ({ outcome: title, next: members.map((member) => ({ member })) }),
};
