// A table's entries or a group's members, as rows to type in and tap on.
import { Fragment, type JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { showRanges } from "../../../core/tables/ranges.ts";
import { capitalised } from "../../../core/text/slug.ts";
import type { Subject } from "../book/subject.ts";
import { engine } from "../engine/client.ts";
import type { Insight } from "../engine/insight.ts";
import { Fields } from "../forms/fields.tsx";
import { formOfValues, useSchemas } from "../forms/form.ts";
import type { YamlPath } from "../kind-editor.ts";
import { notify } from "../ui/ask.tsx";
import { addRows, moveRow, removeRow, setRow } from "../yaml/rows.ts";
import { nodeOf, textIn, type YamlMap } from "../yaml/values.ts";
import { Adding } from "./adding.tsx";
import { useRowDrag } from "./drag.ts";
import { Meter } from "./meter.tsx";
import { gridModel, type GridModel, type GridRow, inKeeping, withCountApart } from "./model.ts";
import { plainName, Row, type RowProps } from "./row.tsx";
import { setTableKey, toTallies } from "./tools.tsx";

const ROWS_AT_A_TIME = 120;
const LONG_NAME = 22;
const IN_THE_GRID = ["name", "tallies", "roll"];
const MOST_USED = ["note", "treasure", "pool"];

/** A table of sentences has no use for the columns of numbers and CRs, and needs their room. */
function isWordy({ rows }: GridModel, insight?: Insight): boolean {
  const isCreature = ({ values, entry }: GridRow): unknown => values.number ?? values.cr ?? entry?.count;
  return (
    !insight?.ratings.size &&
    !rows.some(isCreature) &&
    rows.some(({ values }) => textIn(values.name).length > LONG_NAME)
  );
}

function Head({ model: { columns, odds } }: { model: GridModel }): JSX.Element {
  const isSplit = columns.length > 1;
  return (
    <thead>
      <tr>
        <td class="grip" />
        {columns.length === 1 && <th class="roll">Roll</th>}
        <th class="count">Number</th>
        <th class="name">{odds === "none" ? "Member" : "Encounter"}</th>
        <th class="cr">CR</th>
        {columns.map((column) => (
          <>
            {isSplit && <th class="roll">{capitalised(column)}</th>}
            {odds === "tallies" && <th class="tally">Tallies</th>}
            <th class="odds">Odds</th>
          </>
        ))}
        <td class="end" />
      </tr>
    </thead>
  );
}

function Particulars({ model, row, set, remove }: RowProps): JSX.Element {
  const schema = useSchemas()?.[model.odds === "none" ? "member" : "entry"];
  const keys = [
    ...new Set([...(row.values.extra ? ["extra"] : []), ...MOST_USED, ...Object.keys(schema?.properties ?? {})]),
  ].filter((key) => !IN_THE_GRID.includes(key));
  return (
    <tr class="particulars">
      <td colspan={99}>
        <button onClick={remove}>Remove {plainName(textIn(row.values.name))}</button>
        {schema && <Fields form={formOfValues(row.values, set)} schema={schema} path={[]} keys={keys} />}
      </td>
    </tr>
  );
}

export function Grid({
  subject,
  path,
  list,
  insight,
}: {
  subject: Subject;
  path: YamlPath;
  list: string;
  insight?: Insight;
}): JSX.Element {
  const model = gridModel(subject.root, path, list, insight?.innerDice);
  const { rows, columns, table } = model;
  const [[open, setOpen], [first, setFirst]] = [useState<number>(), useState(0)];
  const [holder, wanted] = [useRef<HTMLDivElement>(null), useRef<[at: number | undefined, cell: string]>(undefined)];
  const focus = (at: number | undefined, cell: string): void => {
    const found = holder.current!.querySelector<HTMLElement>(`[data-row="${at}"] [data-cell="${CSS.escape(cell)}"]`);
    (found ?? holder.current!.querySelector<HTMLElement>(".adding input")!).focus();
  };
  useLayoutEffect(() => {
    if (wanted.current) focus(...wanted.current);
    wanted.current = undefined;
  });
  const move = (from: number, to: number): void =>
    void (from !== to && (setOpen(undefined), subject.edit(moveRow(model.path, from, to))));
  const [drag, startDrag] = useRowDrag(move);
  const add = (added: YamlMap[]): void => {
    // Rows may come after a wait, when the table is no longer as it was drawn.
    subject.edit((part) => {
      const now = gridModel(nodeOf(part) ?? subject.root, path, list, insight?.innerDice);
      return addRows(now.path, inKeeping(added, now))(part);
    });
    if (rows.length >= first + ROWS_AT_A_TIME) setFirst(rows.length - (rows.length % ROWS_AT_A_TIME));
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    const { cell } = target.dataset;
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: target.matches("input, textarea") ? 1 : 0 }[event.key];
    if (!step || !cell || event.defaultPrevented || event.isComposing) return;
    event.preventDefault();
    const at = rows.findIndex((row) => String(row.at) === target.closest<HTMLElement>("[data-row]")?.dataset.row);
    const next = rows[(at < 0 ? rows.length : at) + step];
    if (!event.altKey) return void ((next || step > 0) && focus(next?.at, cell));
    if (at < 0 || !next) return;
    target.blur();
    wanted.current = [next.at, cell];
    move(rows[at]!.at, next.at);
  };
  const onPaste = async (event: ClipboardEvent): Promise<void> => {
    const text = event.clipboardData!.getData("text/plain");
    if (!/[\t\n]/.test(text.trim()) || (event.target as Element).closest(".particulars")) return;
    event.preventDefault();
    const pasted = await engine.pastedRows(text);
    if (pasted.length) add(pasted);
    else notify("No rows could be read in that. Copy the names, with any tallies or ranges beside them.");
  };

  const faulty = new Set(subject.problems.filter(({ severity }) => severity === "error").map(({ line }) => line));
  const [filler, tallied] = [table?.entries.find((entry) => entry.filler), model.odds === "ranges" && toTallies(model)];
  const start = first < rows.length ? first : 0;
  return (
    <div
      ref={holder}
      class={`grid ${model.odds} ${columns.length > 1 ? "split" : ""} ${isWordy(model, insight) ? "wordy" : ""}`}
      style={{ "--columns": columns.length }}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
    >
      {model.odds === "tallies" &&
        columns.map((_, column) => (
          <Meter model={model} column={column} setKey={(key, value) => subject.edit(setTableKey(path, key, value))} />
        ))}
      {tallied && (
        <p class="aside">
          This table is written as ranges.{" "}
          <button class="link" onClick={() => subject.edit(tallied)}>
            Turn them into tallies
          </button>
        </p>
      )}
      {rows.length ? (
        <table>
          <Head model={model} />
          <tbody>
            {rows.slice(start, start + ROWS_AT_A_TIME).map((row, index) => {
              const { at, place } = row;
              const props: RowProps = {
                ...{ model, row, isOpen: open === at },
                rating: insight?.ratings.get(textIn(row.values.name)),
                isFaulty: [...faulty].some(
                  (line) => line >= place.line && line < (rows[start + index + 1]?.place.line ?? place.line + 9),
                ),
                dragState:
                  drag?.from === at ? "held" : drag?.to === at ? (at < drag.from ? "above" : "below") : undefined,
                set: (change, gesture) =>
                  subject.edit(setRow(model.path, at, change), gesture && `${path} ${at} ${gesture}`),
                remove: () => {
                  (document.activeElement as HTMLElement).blur();
                  wanted.current = [rows[start + index - 1]?.at, "name"];
                  setOpen(undefined);
                  subject.edit(removeRow(model.path, at));
                },
                toggle: () => setOpen(open === at ? undefined : at),
                startDrag: (event) => startDrag(event, at),
              };
              return (
                <Fragment key={at}>
                  <Row {...props} />
                  {props.isOpen && <Particulars {...props} />}
                </Fragment>
              );
            })}
            {filler && columns.length === 1 && (
              <tr class="filler">
                <td class="grip" />
                <td class="roll">{showRanges(filler.ranges[0]!, table!.die)}</td>
                <td class="count" />
                <td class="name" colspan={5}>
                  Roll again
                </td>
              </tr>
            )}
          </tbody>
        </table>
      ) : (
        <p class="aside">
          {list === "entries"
            ? "Who might the party meet here? Type one and press Enter, or paste rows from a spreadsheet."
            : "Who is in this group? Type one and press Enter."}
        </p>
      )}
      {rows.length > ROWS_AT_A_TIME && (
        <select
          aria-label="Rows shown"
          value={start}
          onChange={({ currentTarget }) => setFirst(Number(currentTarget.value))}
        >
          {Array.from({ length: Math.ceil(rows.length / ROWS_AT_A_TIME) }, (_, page) => page * ROWS_AT_A_TIME).map(
            (from) => (
              <option
                value={from}
              >{`Rows ${from + 1}–${Math.min(rows.length, from + ROWS_AT_A_TIME)} of ${rows.length}`}</option>
            ),
          )}
        </select>
      )}
      <Adding
        label={list === "entries" ? "Add a monster" : "Add a member"}
        add={(values) => add([withCountApart(values)])}
      />
    </div>
  );
}
