import type { JSX } from "preact";
import { showPercent } from "../../../core/dice/fraction.ts";
import { chanceOfEntry } from "../../../core/tables/chance.ts";
import { showRanges } from "../../../core/tables/ranges.ts";
import { DEFAULT_COLUMN, dieOf } from "../../../core/tables/table.ts";
import { slug } from "../../../core/text/slug.ts";
import { items } from "../book/outline.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { TextField } from "../ui/text-field.tsx";
import { isMap, textIn, valueWith, type YamlMap } from "../yaml/values.ts";
import { TallyMarks } from "./marks.tsx";
import { cellOf, type GridModel, type GridRow, talliesOf, withCell, withTallies } from "./model.ts";

export interface RowProps {
  model: GridModel;
  row: GridRow;
  /** Its challenge rating, as the bestiary has it. */
  rating?: string;
  isOpen: boolean;
  isFaulty: boolean;
  dragState?: string;
  set(change: (values: YamlMap) => YamlMap, gesture?: string): void;
  remove(): void;
  toggle(): void;
  startDrag(event: PointerEvent): void;
}

/** A name with each link's title in place of its brackets. */
export function plainName(name: string, lead: string = ""): string {
  return name.replace(/\[\[([^[\]|]*)(?:\|([^[\]]*))?\]\]/g, (_, target: string, label?: string) => {
    const title = items.value.find(({ id }) => id === slug(target))?.title;
    return lead + (label ?? title ?? target);
  });
}

function Tallies({
  model: { columns },
  row: { values },
  set,
  column,
  name,
}: RowProps & { column: string; name: string }): JSX.Element {
  const count = talliesOf(values, column);
  const whose = column === DEFAULT_COLUMN ? name : `${name} (${column})`;
  // A row with no tally at all could never be rolled.
  const least = columns.some((other) => other !== column && talliesOf(values, other)) ? 0 : 1;
  const step = (by: number): void =>
    set((now) => withTallies(now, columns, column, Math.max(least, talliesOf(now, column) + by)));
  const onKeyDown = (event: KeyboardEvent): void => {
    const by = { "+": 1, "=": 1, "-": -1 }[event.key];
    if (!by || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    step(by);
  };
  return (
    <div class="tallies" onKeyDown={onKeyDown}>
      <span class="tap" onClick={() => step(1)}>
        <TallyMarks count={count} />
      </span>
      <TextField
        aria-label={`Tallies of ${whose}`}
        inputmode="numeric"
        tabindex={-1}
        data-cell={`count ${column}`}
        value={String(count)}
        onValue={(text) =>
          /^\d{1,6}$/.test(text) &&
          set((now) => withTallies(now, columns, column, Math.max(least, Number(text))), "tallies")
        }
      />
      <button
        class="square"
        aria-label={`Remove a tally from ${whose}`}
        aria-disabled={count <= least}
        data-cell={`less ${column}`}
        onClick={() => count > least && step(-1)}
      >
        <Icon name="minus" />
      </button>
      <button
        class="square"
        aria-label={`Add a tally to ${whose}`}
        data-cell={`more ${column}`}
        onClick={() => step(1)}
      >
        <Icon name="plus" />
      </button>
    </div>
  );
}

export function Row(props: RowProps): JSX.Element {
  const { model, row, set } = props;
  const { values, entry } = row;
  const { columns, odds, table } = model;
  const [written, isSplit] = [textIn(values.name), columns.length > 1];
  const name = plainName(written);
  const asides = [values.note, ...Object.values(isMap(values.extra) ? values.extra : {})]
    .map((each) => plainName(textIn(each)))
    .filter(Boolean);
  const field = (key: string, label: string, placeholder?: string): JSX.Element => (
    <TextField
      aria-label={`${label} of ${name}`}
      data-cell={key}
      value={textIn(values[key])}
      placeholder={placeholder}
      onValue={(text) => set((now) => valueWith(now, [key], text || undefined) as YamlMap, key)}
    />
  );
  const roll = (column: string, index: number): JSX.Element | string | undefined =>
    odds === "ranges" ? (
      <TextField
        aria-label={`Roll for ${name}${isSplit ? ` (${column})` : ""}`}
        data-cell={`roll ${column}`}
        value={cellOf(values.roll, column)}
        resting={cellOf(values.roll, column).replace(/(?<=\d)-(?=\d)/g, "–")}
        onValue={(text) => text && set((now) => ({ ...now, roll: withCell(now.roll, columns, column, text) }), "roll")}
      />
    ) : (
      entry && showRanges(entry.ranges[index] ?? [], dieOf(table!, index))
    );
  const chance = (index: number): string =>
    entry?.ranges[index]?.length ? showPercent(chanceOfEntry(table!, entry, index), 0) : "";
  return (
    <tr data-row={row.at} data-drag={props.dragState} class={props.isFaulty ? "faulty" : ""}>
      <td class="grip">
        <IconButton
          name="grip"
          label={`Move ${name}`}
          title="Drag, or press Alt and an arrow"
          tabindex={-1}
          data-cell="grip"
          onPointerDown={props.startDrag}
        />
      </td>
      {!isSplit && columns.map((column, index) => <td class="roll">{roll(column, index)}</td>)}
      <td class="count">{field("number", "Number")}</td>
      <td class="name">
        <TextField
          aria-label={`Name of ${name}`}
          data-cell="name"
          isLong
          rows={1}
          spellcheck={false}
          value={written}
          resting={plainName(written, "→ ")}
          onValue={(text) => text && set((now) => ({ ...now, name: text }), "name")}
          onKeyDown={(event) =>
            event.key === "Backspace" &&
            !event.repeat &&
            !event.currentTarget.value &&
            (event.preventDefault(), props.remove())
          }
        />
        {asides.length > 0 && (
          <small class="asides" onClick={props.toggle}>
            {asides.join(" · ")}
          </small>
        )}
      </td>
      <td class="cr">{field("cr", "CR", props.rating)}</td>
      {columns.map((column, index) => (
        <>
          {isSplit && (
            <td class="roll" data-column={column}>
              {roll(column, index)}
            </td>
          )}
          {odds === "tallies" && (
            <td class="tally">
              <Tallies {...props} column={column} name={name} />
            </td>
          )}
          <td class="odds">{chance(index)}</td>
        </>
      ))}
      <td class="end">
        <IconButton
          name={props.isOpen ? "up" : "more"}
          label={`More about ${name}`}
          aria-expanded={props.isOpen}
          data-cell="open"
          onClick={props.toggle}
        />
      </td>
    </tr>
  );
}
