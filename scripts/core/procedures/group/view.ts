import { showCount, showDie } from "../../dice/dice.ts";
import { countLabel } from "../../tables/counted.ts";
import { showRanges } from "../../tables/ranges.ts";
import type { Table } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { soleLink } from "../../text/pieces.ts";
import type { Member } from "../rule.ts";
import { poolMarkHtml, poolsOf } from "../table/pools.ts";
import { challengesHtml, linkedName, pagesHtml, remarksOn, treasureHtml } from "../table/view-columns.ts";
import type { Printing, View } from "../view.ts";
import type { Group } from "./rule.ts";

export const groupView: View<Group> = ({ id, members }, printing) => {
  const each = members.map((member) => memberHtml(member, id, printing));
  const membersHtml =
    each.length < 2
      ? each.join("")
      : printing.sayHtml("{list} and {last}", { list: each.slice(0, -1).join(", "), last: each.at(-1)! });
  return { membersHtml, usersHtml: printing.users(), pools: poolsOf(members, printing) };
};

const whole = (html: Html): Html => html && `<span class="whole">${html}</span>`;

function memberHtml(member: Member, id: string, printing: Printing): Html {
  const { count, subject = member.text, chance, level, classes, role, source, note, treasure } = member;
  const { sayHtml } = printing;
  const link = soleLink(subject);
  const table = link && printing.reference(link);
  const [cr, page] = [challengesHtml(member, printing), pagesHtml(member, id, printing)];
  const facts = [
    chance !== undefined && sayHtml("{percent}% chance", { percent: chance }),
    table && (count && count.notation !== "1" ? sayHtml("each from {table}", { table }) : table),
    ...remarksOn(member, printing),
    [cr && sayHtml("CR {cr}", { cr }), page && sayHtml("p. {page}", { page })].filter(Boolean).map(whole).join(", "),
    level && sayHtml("level {level}", { level: showCount(level) }),
    classes && classesHtml(classes, printing),
    role && escapeHtml(role),
    treasure && `${sayHtml("treasure")} ${treasureHtml(member, true, printing)}`,
    source && whole(escapeHtml(source)),
    note && printing.text(note),
  ].filter(Boolean);
  const one = count?.notation === "1" && !member.parts && member.one;
  const name = link ? printing.title(link) : linkedName(member, printing.text(one || subject), id, printing);
  const number = count ? `${escapeHtml(countLabel(member))}&nbsp;` : "";
  return `${number}${name}${poolMarkHtml(member, printing)}${facts.length ? ` (${facts.join("; ")})` : ""}`;
}

function classesHtml({ die, entries }: Table, printing: Printing): Html {
  if (entries.length === 1) return printing.text(entries[0]!.text);
  const each = entries.map(({ text, ranges }) => `${printing.text(text)}&nbsp;${whole(showRanges(ranges[0]!, die))}`);
  return `${showDie(die)}: ${each.join(", ")}`;
}
