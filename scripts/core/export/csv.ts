import type { Project } from "../compile/project.ts";
import { showCount } from "../dice/dice.ts";
import type { Range } from "../tables/ranges.ts";
import { dieOf, type Entry, hasColumns, type Table } from "../tables/table.ts";
import type { Link, Text } from "../text/pieces.ts";
import { fileNameOf, linkedTable, numberOf, tablesOf, titleOf, treasureOf, writtenDie } from "./tables.ts";
import { escapeWords, markdownOf } from "./text.ts";

/** Without it, Excel takes the file for the computer's own encoding. */
const BYTE_ORDER_MARK = "\ufeff";

type Column = [header: string, value: (entry: Entry) => string | undefined];

/** A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. */
export function neverFormula(text: string): string {
  return /^'*[-=+@]/.test(text) ? `'${text}` : text;
}

function field(value: string): string {
  const safe = neverFormula(value.replace(/\s+/g, " ").trim());
  return /[",;|]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** With an en dash and a true minus, which no spreadsheet takes for a date or a sum. */
function rangeText({ low, high, open }: Range): string {
  const [from, to] = [low, high].map((end) => String(end).replace("-", "−")) as [string, string];
  if (open) return open === "above" ? `${from}+` : `${to} or less`;
  return low === high ? from : `${from}${low < 0 ? " to " : "–"}${to}`;
}

/** Columns on different dice are written as one, with slashes between them. */
function slashed(columns: readonly Column[]): Column {
  return [
    columns.map(([header]) => header).join(" / "),
    (entry) => columns.map(([, value]) => value(entry)).join(" / "),
  ];
}

function csvOf(table: Table, project: Project): string {
  const markdown = (text: Text | undefined): string | undefined =>
    text &&
    markdownOf(text, {
      link({ link, label }) {
        const target = linkedTable(project, link);
        return target
          ? `[[${fileNameOf(target)}${label ? `|${label}` : ""}]]`
          : escapeWords(label ?? titleOf(project, link));
      },
    });
  const linksOf = (links: Link[]): string =>
    links
      .flatMap(({ link }) => linkedTable(project, link) ?? [])
      .map((target) => `[[${fileNameOf(target)}]]`)
      .join(", ");
  const rolls = table.columns.map((name, index): Column => {
    const die = `${writtenDie(dieOf(table, index))}${table.modified ? " + bonus" : ""}`;
    return [
      hasColumns(table) && name !== die ? `${name} (${die})` : die,
      (entry) => entry.ranges[index]!.map(rangeText).join(", ") || "—",
    ];
  });
  const columns: Column[] = [
    ...(table.dice ? [slashed(rolls)] : rolls),
    [table.heading ?? "Name", (entry) => markdown(entry.text)],
    ["One", (entry) => markdown(entry.one)],
    ["Number", (entry) => numberOf(entry) && showCount(entry.count!) + (entry.repeated ? "x" : "")],
    // 1/8 would become the 8th of January.
    ["CR", (entry) => entry.cr?.replace("/", "⁄")],
    ["Role", (entry) => entry.role],
    ["Source", (entry) => entry.source],
    ["Treasure", (entry) => entry.treasure && `${treasureOf(entry)} ${linksOf([entry.treasure.table ?? []].flat())}`],
    ["With", (entry) => entry.with && (linksOf(entry.with) || "none")],
    ["Distinct", (entry) => entry.distinct && "yes"],
    ["Pool", ({ pool }) => pool && `${pool.size} ${pool.name ?? ""}`],
    ["Special", (entry) => entry.special && "yes"],
    ["Again", (entry) => entry.again?.toString()],
    ["Icon", (entry) => (/^[a-z\d-]+$/.test(entry.icon ?? "") ? entry.icon : undefined)],
    ["Roams", (entry) => entry.roams],
    ["Active", (entry) => entry.active],
    ["Lair", (entry) => entry.lair],
    ["Note", (entry) => markdown(entry.note)],
    ...table.extras.map((heading, index): Column => [heading, (entry) => markdown(entry.extra?.[index])]),
  ];
  const used = columns.filter(([, value]) => table.entries.some(value));
  const keyLines = (["secret", "deck", "separate"] as const).map((key) => (table[key] ? `${key}: true` : ""));
  const above = [table.title, markdown(table.note) ?? "", ...keyLines]
    .filter(Boolean)
    .map((text) => used.map((_, index) => (index ? "" : text)));
  const rows = [
    ...above,
    used.map(([header]) => header),
    ...table.entries.map((entry) => used.map(([, value]) => value(entry) ?? "")),
  ];
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");
}

/** A file for each table: its title, its note, a header, and a row for each entry. */
export function csvFiles(project: Project): Map<string, string> {
  return new Map(tablesOf(project).map((table) => [`${fileNameOf(table)}.csv`, csvOf(table, project)]));
}
