import { showCount, showDie } from "../../dice/dice.ts";
import { showRanges } from "../../tables/ranges.ts";
import type { Table } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { soleLink } from "../../text/pieces.ts";
import type { Member } from "../rule.ts";
import { poolMarkHtml, poolsOf } from "../table/pools.ts";
import { treasureLabel } from "../table/view.ts";
import type { Printing, View } from "../view.ts";
import type { Group } from "./rule.ts";

export const groupView: View<Group> = ({ members }, printing) => {
  const each = members.map((member) => memberHtml(member, printing));
  const membersHtml =
    each.length < 2
      ? each.join("")
      : printing.sayHtml("{list} and {last}", { list: each.slice(0, -1).join(", "), last: each.at(-1)! });
  return { membersHtml, usersHtml: printing.users(), pools: poolsOf(members, printing) };
};

function memberHtml(member: Member, printing: Printing): Html {
  const { count, subject = member.text, level, classes, cr, role, source, note, treasure } = member;
  const { sayHtml } = printing;
  const link = soleLink(subject);
  const table = link && printing.reference(link);
  const facts = [
    table && (count && count.notation !== "1" ? sayHtml("each from {table}", { table }) : table),
    cr && `${sayHtml("CR")}&nbsp;${escapeHtml(cr)}`,
    level && sayHtml("level {level}", { level: showCount(level) }),
    classes && classesHtml(classes, printing),
    role && escapeHtml(role),
    treasure && `${sayHtml("treasure")} ${treasureLabel(member)}`,
    source && escapeHtml(source),
    note && printing.text(note),
  ].filter(Boolean);
  const one = count?.notation === "1" && member.one;
  const name = one ? printing.text(one) : link ? printing.title(link) : printing.text(subject);
  return `${count ? `${showCount(count)}&nbsp;` : ""}${name}${poolMarkHtml(member, printing)}${facts.length ? ` (${facts.join("; ")})` : ""}`;
}

function classesHtml({ die, entries }: Table, printing: Printing): Html {
  if (entries.length === 1) return printing.text(entries[0]!.text);
  const each = entries.map(
    ({ text, ranges }) => `${printing.text(text)}&nbsp;<span class="whole">${showRanges(ranges[0]!, die)}</span>`,
  );
  return `${showDie(die)}: ${each.join(", ")}`;
}
