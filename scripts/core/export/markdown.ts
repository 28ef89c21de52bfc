import type { Project } from "../compile/project.ts";
import { type Dice, isDigitDice } from "../dice/dice.ts";
import { columnIndex } from "../procedures/table/rule.ts";
import { asPipeTable } from "../read/forms/sheets.ts";
import { dieOf, hasColumns, type Table } from "../tables/table.ts";
import type { Link } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import { columnTitle, fileNameOf, formulaOf, linkedTable, rowsOf, tablesOf, titleOf, wholeText } from "./tables.ts";
import { escapeWords, markdownOf } from "./text.ts";

/** "1d4x" before a link. Dice Roller has that count inside the link's button. */
const REPEATED = /^(?:`dice: ([^`[]+)`|(\d+))[x×]? `dice: \[\[/;

/** Obsidian takes only Latin letters, digits and dashes in a block id. */
function blockIdOf(table: Table, column: number): string {
  const name = slug(table.columns[column]!);
  return hasColumns(table) ? `roll-${/^[a-z][a-z\d-]*$/.test(name) ? name : column + 1}` : "roll";
}

function diceButton(dice: Dice, written: string): string {
  return `\`dice: ${/^[\dd+* -]+$/.test(written) && !isDigitDice(dice) ? written : formulaOf(dice)}\``;
}

function sectionOf(table: Table, column: number, project: Project): string[] {
  const link = ({ link, label }: Link): string => {
    const target = linkedTable(project, link);
    if (!target) return escapeWords(label ?? titleOf(project, link));
    const button = `\`dice: [[${fileNameOf(target)}#^${blockIdOf(target, columnIndex(target, table.columns[column]))}]]\``;
    return label && label !== target.title ? `${escapeWords(label)} (${button})` : button;
  };
  const rows = rowsOf(table, column);
  // Dice Roller misreads a negative range, so such a table is numbered from 1.
  const shift = rows[0] && rows[0].low < 0 ? 1 - rows[0].low : 0;
  const cells = rows.map(({ low, high, entry }) => [
    low === high ? `${low + shift}` : `${low + shift}-${high + shift}`,
    markdownOf(wholeText(entry, table), { link, dice: diceButton }).replace(
      REPEATED,
      entry.repeated ? "`dice: $1$2[[" : "$&",
    ),
  ]);
  const header = [`dice: ${formulaOf(dieOf(table, column), shift)}`, escapeWords(table.heading ?? "Result")];
  return [
    ...(hasColumns(table) ? [`## ${escapeWords(columnTitle(table, column))}`] : []),
    ...(table.modified ? ["Add any bonus to the roll."] : []),
    ...(table.deck ? ["deck: true"] : []),
    `${asPipeTable([header, ...cells])}\n^${blockIdOf(table, column)}`,
  ];
}

/** A note for each table, with a table for each of its columns, as Obsidian's Dice Roller rolls them. */
export function markdownFiles(project: Project): Map<string, string> {
  const link = ({ link, label }: Link): string => escapeWords(label ?? titleOf(project, link));
  return new Map(
    tablesOf(project).map((table) => {
      const about = [table.level && escapeWords(table.level), table.note && markdownOf(table.note, { link })];
      const sections = table.columns.flatMap((_, column) => sectionOf(table, column, project));
      const blocks = [
        table.secret && "---\nsecret: true\n---",
        `# ${escapeWords(table.title)}`,
        ...about,
        ...sections,
      ].filter(Boolean);
      return [`${fileNameOf(table)}.md`, `${blocks.join("\n\n")}\n`];
    }),
  );
}
