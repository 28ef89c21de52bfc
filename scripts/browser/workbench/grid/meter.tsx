import type { JSX } from "preact";
import { type Dice, showDie } from "../../../core/dice/dice.ts";
import { isFlat, resultsOf } from "../../../core/dice/distribution.ts";
import { showRanges } from "../../../core/tables/ranges.ts";
import { DEFAULT_COLUMN, dieOf } from "../../../core/tables/table.ts";
import { sum, USUAL_FACES } from "../../../core/tables/tallies.ts";
import { capitalised } from "../../../core/text/slug.ts";
import { type GridModel, talliesOf } from "./model.ts";

const MOST_CELLS = 30;
/** With no die named, nobody wants to be told to add or remove more tallies than this. */
const MOST_ADVISED = 8;

/** With no die named, the next usual one; but a few tallies past 20 are too many for a d20, not too few for d%. */
function facesWanted({ isDieFixed }: GridModel, die: Dice, total: number): number {
  const chosen = resultsOf(die).length;
  if (isDieFixed || chosen === total || (chosen % total === 0 && total <= 20 && chosen <= 20)) return chosen;
  return total > 20 && total < 25 ? 20 : (USUAL_FACES.find((faces) => faces >= total) ?? 100);
}

function isFar({ isDieFixed }: GridModel, total: number, faces: number): boolean {
  return !isDieFixed && Math.abs(faces - total) > MOST_ADVISED;
}

function Remedy({
  model,
  column,
  total,
  faces,
  setKey,
}: MeterProps & { total: number; faces: number }): JSX.Element | null {
  const die = dieOf(model.table!, column);
  const spare = model.table!.entries.find(({ filler }) => filler)?.ranges[column];
  if (!model.isUnfitted)
    return (
      <>
        {isFar(model, total, faces) ? "It is" : "Until then it is"}{" "}
        {spare?.length
          ? `rolled on ${showDie(die)}, and ${showRanges(spare, die)} is “Roll again”`
          : `fitted to ${showDie(die)}`}
        .
      </>
    );
  const results = resultsOf(die);
  const left = total < faces && [{ low: results[faces - (faces % total)]!, high: results.at(-1)! }];
  return (
    <>
      Or{" "}
      <button class="link" onClick={() => setKey("fit", left ? "reroll" : "scale")}>
        {left ? `make ${showRanges(left, die)} “Roll again”` : `squeeze them onto ${showDie(die)}`}
      </button>
      , or{" "}
      <button class="link" onClick={() => setKey("die", undefined)}>
        let any die do
      </button>
      .
    </>
  );
}

interface MeterProps {
  model: GridModel;
  column: number;
  setKey(key: string, value: string | undefined): void;
}

/** How far one column's tallies go to fill the die. */
export function Meter(props: MeterProps): JSX.Element | null {
  const { model, column } = props;
  const name = model.columns[column]!;
  const tallies = model.rows.map(({ values }) => talliesOf(values, name)).filter(Boolean);
  const total = sum(tallies);
  const die = model.table && dieOf(model.table, column);
  if (!total || !die || !isFlat(die)) return null;
  const faces = facesWanted(model, die, total);
  const isFilled = faces % total === 0;
  const [each, length] = [isFilled ? faces / total : 1, Math.max(faces, total)];
  const bars = [
    ...tallies.map((count, index) => [count * each, `shade-${index % 2}`] as const),
    [length - total * each, "spare"] as const,
  ];
  let dealt = 0;
  return (
    <div class="meter">
      <div class={`cells ${length > MOST_CELLS ? "fine" : ""}`} style={{ "--bars": bars.length }} aria-hidden="true">
        {bars.flatMap(([count, shade]) =>
          length > MOST_CELLS
            ? count
              ? [<i class={shade} style={{ flexGrow: count }} />]
              : []
            : Array.from({ length: count }, () => <i class={++dealt > faces ? "over" : shade} />),
        )}
      </div>
      <p aria-live="polite">
        {name !== DEFAULT_COLUMN && `${capitalised(name)}: `}
        {isFilled ? (
          <>
            <b>
              {total === faces
                ? `${total} of ${faces}.`
                : `${total} ${total > 1 ? "tallies" : "tally"}, at ${each} faces each.`}
            </b>{" "}
            That fills {showDie(die)}.
          </>
        ) : (
          <>
            <b>
              {isFar(model, total, faces)
                ? `${total} tallies`
                : `${total} of ${faces}: ${total < faces ? "add" : "remove"} ${Math.abs(faces - total)}`}
            </b>
            . <Remedy {...props} total={total} faces={faces} />
          </>
        )}
      </p>
    </div>
  );
}
