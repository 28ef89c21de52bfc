// How a definition plays: its difficulty for the party, and a roll to try.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Difficulty as Grade, DIFFICULTY_LABELS, levelsIn } from "../../../core/bestiary/characters.ts";
import { showPercent, toNumber } from "../../../core/dice/fraction.ts";
import type { Roll } from "../../../core/roll/recorder.ts";
import { capitalised } from "../../../core/text/slug.ts";
import { outline, settingsFile } from "../book/outline.ts";
import { subjectIn } from "../book/subject.ts";
import { engine } from "../engine/client.ts";
import type { Insight } from "../engine/insight.ts";
import { setValue } from "../yaml/edit.ts";

const MOST = { characters: 10, level: 20 };

/** It is only tried out here, until it is put in the settings. */
const tried = signal("4x1");
export const party = computed(() => outline.value?.characters ?? tried.value);

function choose(characters: string, isPrinted: boolean): void {
  tried.value = characters;
  if (isPrinted || outline.peek()?.characters)
    subjectIn(settingsFile.peek(), 0).edit(setValue(["characters"], isPrinted ? characters : undefined));
}

function Count({
  label,
  most,
  value,
  set,
}: {
  label: string;
  most: number;
  value: number;
  set(value: number): void;
}): JSX.Element {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => set(Number(currentTarget.value))}>
      {Array.from({ length: Math.max(most, value) }, (_, index) => (
        <option value={index + 1}>{index + 1}</option>
      ))}
    </select>
  );
}

function BestiaryOffer(): JSX.Element {
  return (
    <p class="aside">
      Difficulty needs each creature's CR. Type it, or{" "}
      <button class="link" onClick={() => subjectIn(settingsFile.peek(), 0).edit(setValue(["bestiary"], "srd-5.1"))}>
        look them up in the 5e SRD
      </button>
      , which also prints their stat blocks.
    </p>
  );
}

export function Difficulty({ bars }: { bars: Insight["difficulty"] }): JSX.Element | null {
  const grades = bars.flatMap(({ outcomes }) =>
    outcomes.flatMap(({ name, chance }) => (chance.top > 0n && name !== "none" ? name : [])),
  );
  const offer = grades.includes("unrated") && !outline.value?.hasBestiary && <BestiaryOffer />;
  if (grades.every((name) => name === "unrated")) return offer || null;
  const [levels, isPrinted] = [levelsIn(party.value)!, Boolean(outline.value?.characters)];
  return (
    <section class="difficulty" aria-label="Difficulty">
      <div class="party">
        <p>
          For{" "}
          <Count
            label="How many characters"
            most={MOST.characters}
            value={levels.length}
            set={(count) => choose(`${count}x${levels[0]}`, isPrinted)}
          />{" "}
          characters of level{" "}
          {new Set(levels).size > 1 ? (
            levels.join(", ")
          ) : (
            <Count
              label="Their level"
              most={MOST.level}
              value={levels[0]!}
              set={(level) => choose(`${levels.length}x${level}`, isPrinted)}
            />
          )}
        </p>
        <label>
          <input type="checkbox" checked={isPrinted} onChange={() => choose(party.value, !isPrinted)} /> Print under
          every table
        </label>
      </div>
      {bars.map(({ column, outcomes, isEstimate }) => (
        <div class="grades">
          {column && <b>{capitalised(column)}</b>}
          {outcomes.map(
            ({ name, chance }) =>
              chance.top > 0n && (
                <span class={name} style={{ flexGrow: toNumber(chance) * 100 }}>
                  {capitalised(DIFFICULTY_LABELS[name as Grade])} {isEstimate && "≈"}
                  {showPercent(chance, 0)}
                </span>
              ),
          )}
        </div>
      ))}
      {offer}
    </section>
  );
}

export function TryRoll({ id, given }: { id: string; given?: Record<string, string> }): JSX.Element {
  const [roll, setRoll] = useState<Roll>();
  const hitPoints = roll?.creatures.flatMap(({ hp }) => hp ?? []).slice(0, 20) ?? [];
  const grade = roll?.xp && roll.difficulty !== "unrated" && DIFFICULTY_LABELS[roll.difficulty!];
  return (
    <div class="try">
      <button onClick={async () => setRoll(await engine.tryRoll(id, party.peek(), given))}>Try a roll</button>
      <output>
        <b>{roll?.text}</b>
        {[hitPoints.length && `hp ${hitPoints.join(", ")}`, grade].map((part) => (part ? ` · ${part}` : ""))}
      </output>
    </div>
  );
}
