import type { Project } from "../compile/project.ts";
import { digestOf } from "../files/bytes.ts";
import { columnIndex } from "../procedures/table/rule.ts";
import { dieOf, hasColumns, type Table } from "../tables/table.ts";
import { type Link, type Piece, soleLink, type Text } from "../text/pieces.ts";
import { slug } from "../text/slug.ts";
import { columnTitle, fileNameOf, formulaOf, linkedTable, rowsOf, tablesOf, titleOf, wholeText } from "./tables.ts";

/** Foundry refuses a stamp later than its own build, and takes a file with none for one older than version 10. */
const STATS = { coreVersion: "13.341" };

/** Sixteen letters and digits that are the same at each export, so that a new import replaces the old. */
function idOf(...names: (string | number)[]): string {
  return digestOf([names.join("\n")]);
}

function tableId(table: Table, column: number): string {
  return idOf(table.id, table.columns[column]!);
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&${{ "&": "amp", "<": "lt", ">": "gt" }[mark] ?? "quot"};`);
}

/** Foundry runs `[[…]]` and `@Macro[…]` wherever it finds them; spaces of no width keep an author's brackets text. */
function escapeWords(words: string): string {
  return escapeHtml(words).replace(/[[{]/g, "\u200b$&\u200b");
}

function rollTableOf(table: Table, column: number, project: Project): object {
  const uuidOf = ({ link }: Link): string | undefined => {
    const target = linkedTable(project, link);
    return target && `RollTable.${tableId(target, columnIndex(target, table.columns[column]))}`;
  };
  const nameOf = ({ link, label }: Link): string => label ?? titleOf(project, link);
  const htmlOfPiece = (piece: Piece): string => {
    if (typeof piece === "string") return escapeWords(piece);
    if ("code" in piece) return `<code>${escapeWords(piece.code)}</code>`;
    if ("open" in piece) return piece.href ? `<a href="${escapeHtml(piece.href)}">` : `<${piece.open}>`;
    if ("close" in piece) return `</${piece.close}>`;
    if ("dice" in piece)
      return `[[/r ${formulaOf(piece.dice)}]]${piece.written === formulaOf(piece.dice) ? "" : `{${piece.written}}`}`;
    const uuid = uuidOf(piece);
    return uuid
      ? `@UUID[${uuid}]{${escapeWords(nameOf(piece).replaceAll("{", "(").replaceAll("}", ")"))}}`
      : escapeWords(nameOf(piece));
  };
  const htmlOf = (text: Text): string => text.map(htmlOfPiece).join("");
  const _id = tableId(table, column);
  const results = rowsOf(table, column).map(({ low, high, entry }, index) => {
    const text = wholeText(entry, table);
    const link = soleLink(text);
    const documentUuid = link && uuidOf(link);
    const content = documentUuid
      ? { type: "document", name: nameOf(link), description: "", documentUuid }
      : { type: "text", name: "", description: htmlOf(text) };
    return {
      _id: idOf(_id, index),
      ...content,
      range: [low, high],
      weight: high - low + 1,
      drawn: false,
      _stats: STATS,
    };
  });
  return {
    _id,
    name: columnTitle(table, column),
    description: [table.level && [table.level], table.note]
      .map((text) => (text ? `<p>${htmlOf(text)}</p>` : ""))
      .join(""),
    formula: formulaOf(dieOf(table, column)),
    replacement: !table.deck,
    displayRoll: true,
    results,
    flags: table.modified || table.secret ? { tallybook: { modified: table.modified, secret: table.secret } } : {},
    _stats: STATS,
  };
}

/** Import Data gives a table a new id, which breaks the links to it. A macro can keep the ids. */
function macroOf(tables: readonly object[]): string {
  return `// Paste all of this into a new macro of the type Script, and run it. It replaces the tables of an earlier run.
const tables = [
${tables.map((table) => JSON.stringify(table)).join(",\n")}
];
const earlier = tables.map((table) => table._id).filter((id) => game.tables.has(id));
await RollTable.deleteDocuments(earlier);
await RollTable.createDocuments(tables, { keepId: true });
ui.notifications.info(\`Imported \${tables.length} tables.\`);
`;
}

/** A RollTable in the shape of Foundry VTT 13 for each table and column, and a macro that makes them all. */
export function foundryFiles(project: Project): Map<string, string> {
  const all = tablesOf(project).flatMap((table) =>
    table.columns.map((name, column) => ({
      file: `${fileNameOf(table)}${hasColumns(table) ? `.${slug(name) || column + 1}` : ""}.json`,
      rollTable: rollTableOf(table, column, project),
    })),
  );
  const files = new Map(all.map(({ file, rollTable }) => [file, `${JSON.stringify(rollTable, null, 2)}\n`]));
  return files.set("import-all.js", macroOf(all.map(({ rollTable }) => rollTable)));
}
