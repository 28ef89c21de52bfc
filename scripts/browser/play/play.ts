import { type Campaign, withoutRoll, withRoll } from "../../core/campaign/campaign.ts";
import { inputWords } from "../../core/campaign/inputs.ts";
import { type DiceSource, randomDice } from "../../core/dice/sources.ts";
import type { Values } from "../../core/procedures/inputs.ts";
import { ruleOf } from "../../core/procedures/kinds.ts";
import { rollDefinition } from "../../core/roll/interpreter.ts";
import { inputsOf } from "../../core/roll/library.ts";
import type { Roll, Step } from "../../core/roll/recorder.ts";
import { findAll } from "../page/document.ts";
import { type LiveForm, page } from "../page/page.ts";
import { say } from "../page/words.ts";
import { complaint } from "../roller/complaint.ts";
import { library, unpack } from "../roller/parcel.ts";
import { lightRows } from "../roller/rows.ts";
import { readTyped, replayDice, withTyped } from "./dice.ts";
import { blocksIn, detailsOf } from "./encounter.ts";
import { valuesIn } from "./form.ts";
import { resultOf } from "./result.ts";

/** A roll that has been made, and the campaign as it will be with it. */
interface Made {
  roll: Roll;
  values: Values;
  time: number;
  campaign: Campaign;
}

const chance = randomDice();

function make({ parcel }: LiveForm, values: Values, dice: DiceSource, replaces?: number): Made {
  const definition = parcel.definitions[0]!;
  const before = withoutRoll(page.store.read(), replaces);
  const drawn = new Map(before.drawn);
  const roll = rollDefinition(definition, values, library, dice, drawn);
  const inputs = inputWords(inputsOf(definition, library), values, say);
  const details = detailsOf(roll, values.characters ?? library.characters);
  const blocks = blocksIn(roll).length ? blocksIn(roll) : undefined;
  const logged = { id: parcel.page, title: definition.title, text: roll.text, inputs, details, blocks };
  const campaign = withRoll(before, logged, drawn, replaces);
  return { roll, values, time: replaces ?? campaign.rolls.at(-1)!.time, campaign };
}

function attempt({ status }: LiveForm, work: () => Roll): Roll | undefined {
  try {
    return work();
  } catch (fault) {
    lightRows([]);
    status.replaceChildren(complaint(fault));
    return undefined;
  }
}

function show(live: LiveForm, { roll, values, time, campaign }: Made): Roll {
  const { form, status, parcel } = live;
  const rollAgain = (step: Step, place: number): void => {
    attempt(live, () => show(live, make(live, values, replayDice(roll.steps, step, chance), time)));
    findAll(".trail button", status)[place]?.focus();
  };
  status.replaceChildren(...resultOf(roll, values.characters ?? library.characters, time, rollAgain));
  page.store.update(() => campaign);
  const row = lightRows(roll.steps).at(-1);
  status.scrollTop = 0;
  // Other procedures are read from their forms, which should stay in view.
  if (form.matches(".panel form") && ruleOf(parcel.definitions[0]!).isReadByRow) {
    // By the next frame, the page knows how much of it the result covers.
    requestAnimationFrame(() => requestAnimationFrame(() => row?.scrollIntoView({ block: "nearest" })));
  }
  status.firstElementChild!.scrollIntoView({ block: "nearest" });
  form.dispatchEvent(new CustomEvent("rolled", { detail: roll }));
  return roll;
}

/** Rolls a form with whatever dice were typed, shows the result and logs it. Its parcels must have been loaded. */
export async function play(live: LiveForm, typed: HTMLInputElement): Promise<Roll | undefined> {
  await unpack(live.parcel);
  const definition = live.parcel.definitions[0]!;
  return attempt(live, () => {
    const values = valuesIn(live.form, definition);
    const { queue, isTotal } = readTyped(typed.value, definition, values.column, say);
    const made = withTyped(queue, chance, say, (dice) => make(live, values, dice));
    if (isTotal) made.roll.steps[0]!.summed = true;
    typed.value = "";
    return show(live, made);
  });
}
