// What is chosen for a whole table: its die, day and night, and tallies in place of ranges.
import type { JSX } from "preact";
import { isFlat } from "../../../core/dice/distribution.ts";
import { nodeAt, textAt } from "../../../core/schema/node.ts";
import { DEFAULT_COLUMN, diceOfTable, dieOf } from "../../../core/tables/table.ts";
import type { Subject } from "../book/subject.ts";
import type { YamlPath } from "../kind-editor.ts";
import { inTurn, setValue, underEntries, type YamlEdit } from "../yaml/edit.ts";
import { setRows } from "../yaml/rows.ts";
import { cellOf, facesOf, gridModel, type GridModel, talliesOf } from "./model.ts";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "d%", "2d6", "3d6", "d66"];
const TIMES = ["day", "night"];

export function setTableKey(path: YamlPath, key: string, value: string | undefined): YamlEdit {
  return inTurn(underEntries(path), setValue([...path, key], value));
}

function toggledTimes({ path, columns, odds }: GridModel): YamlEdit {
  const isSplit = columns[0] !== DEFAULT_COLUMN;
  return setRows(path, (values) => {
    if (odds === "ranges") {
      const roll = cellOf(values.roll, columns[0]!) || "–";
      return { ...values, roll: isSplit ? roll : Object.fromEntries(TIMES.map((time) => [time, roll])) };
    }
    const most = Math.max(...columns.map((column) => talliesOf(values, column)));
    return most
      ? { ...values, tallies: isSplit ? most : Object.fromEntries(TIMES.map((time) => [time, most])) }
      : values;
  });
}

/** Gives each row a tally for each face that it has. Nothing if that would change the odds. */
export function toTallies({ path, rows, columns, table }: GridModel): YamlEdit | undefined {
  if (!table || table.modified || !diceOfTable(table).every(isFlat) || !rows.every(({ entry }) => entry))
    return undefined;
  return setRows(path, (values, index) => {
    const { roll, ...rest } = values;
    const faces = columns.map((column, at) => [column, facesOf(rows[index]!.entry, at, dieOf(table, at))] as const);
    if (!faces.some(([, count]) => count)) return values;
    return { ...rest, tallies: columns[0] === DEFAULT_COLUMN ? faces[0]![1] : Object.fromEntries(faces) };
  });
}

export function TableTools({ subject, path }: { subject: Subject; path: YamlPath }): JSX.Element {
  const model = gridModel(subject.root, path, "entries");
  const written = textAt(nodeAt(subject.root, ...path)!, "die") ?? "";
  const isSplit = model.columns[0] !== DEFAULT_COLUMN;
  const isOfTimes = !isSplit || model.columns.every((column) => TIMES.includes(column.toLowerCase()));
  return (
    <>
      <select
        aria-label="Die"
        value={written}
        onChange={({ currentTarget }) => subject.edit(setTableKey(path, "die", currentTarget.value || undefined))}
      >
        {[...new Set(["", ...DICE, written])].map((die) => (
          <option value={die}>{die || (model.table?.dice ? "By column" : "Any die")}</option>
        ))}
      </select>
      {isOfTimes && (
        <button aria-pressed={isSplit} disabled={!model.rows.length} onClick={() => subject.edit(toggledTimes(model))}>
          Day and night
        </button>
      )}
    </>
  );
}
