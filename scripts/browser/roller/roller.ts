import { type DiceSource, randomDice } from "../../core/dice/sources.ts";
import type { Values } from "../../core/procedures/inputs.ts";
import { rollDefinition } from "../../core/roll/interpreter.ts";
import type { Roll, Step } from "../../core/roll/recorder.ts";
import { find, findAll } from "../page/document.ts";
import { say } from "../page/words.ts";
import { readTyped, replayDice, withTyped } from "./dice.ts";
import { complaint, valuesIn } from "./form.ts";
import { saveLog, showLog, store } from "./log-view.ts";
import { combined, type SavedLog, withoutRoll, withRoll } from "./log.ts";
import { library, parcelIn, unpack } from "./parcel.ts";
import { lightRows, resultOf } from "./result.ts";

/** A roll that has been made, and the log as it will be with it. */
interface Made {
  roll: Roll;
  values: Values;
  time: number;
  log: SavedLog;
}

const chance = randomDice();

/** Makes one definition's form roll. */
export function startRoller(form: HTMLFormElement): void {
  const parcel = parcelIn(form);
  const definition = parcel.definitions[0]!;
  const status = find("[role=status]", form);
  const field = find<HTMLInputElement>(".typed input", form);
  // A page of its own loads what it can reach at once; one of many in a chapter waits until it is wanted.
  const isAlone = form.matches(".panel form");
  let isReady = false;
  let summed: number[] | undefined;

  async function prepare(): Promise<void> {
    await unpack(parcel);
    isReady = true;
    showLog();
  }

  function make(values: Values, dice: DiceSource, replaces?: number): Made {
    const before = withoutRoll(store.read(), replaces);
    const drawn = new Map(before.drawn);
    const roll = rollDefinition(definition, values, library, dice, drawn);
    const time = replaces ?? Math.max(Date.now(), (before.rolls.at(-1)?.time ?? 0) + 1);
    const drew = combined(drawn, before.drawn, -1);
    const log = withRoll(before, { time, id: parcel.page, title: definition.title, text: roll.text, drew });
    return { roll, values, time, log };
  }

  function show({ roll, values, time, log }: Made): void {
    const rollAgain = (step: Step): Promise<void> =>
      attempt(() => {
        show(make(values, replayDice(roll.steps, step, chance), time));
        findAll("button", status)[roll.steps.indexOf(step)]?.focus();
      });
    saveLog(log);
    status.replaceChildren(...resultOf(roll, summed, rollAgain));
    const row = lightRows(roll.steps).at(-1);
    if (!isAlone) return;
    document.documentElement.style.setProperty("--dock", `${status.parentElement!.offsetHeight}px`);
    // Other procedures are read from their forms, which should stay in view.
    if (definition.kind === "table" || definition.kind === "chart") row?.scrollIntoView({ block: "nearest" });
  }

  async function attempt(work: () => void): Promise<void> {
    try {
      if (!isReady) await prepare();
      work();
    } catch (fault) {
      lightRows([]);
      status.replaceChildren(complaint(fault));
    }
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    void attempt(() => {
      const { queue, isTotal } = readTyped(field.value, definition, say);
      const made = withTyped(queue, chance, say, (dice) => make(valuesIn(form, definition), dice));
      summed = isTotal && made.roll.steps[0]!.faces;
      field.value = "";
      show(made);
    });
  };
  // A failure is reported when a roll needs what is missing.
  const warm = (): unknown => isReady || prepare().catch(() => {});
  if (isAlone) warm();
  else for (const event of ["pointerenter", "focusin"]) form.addEventListener(event, warm);
}
