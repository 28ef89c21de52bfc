import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { items, outline, selectedItem } from "../book/outline.ts";
import { engine } from "../engine/client.ts";
import type { YamlMap } from "../yaml/values.ts";
import { type KnownCreature, ratingFor, type Suggestion, suggestionsFor } from "./suggestions.ts";

/** The field under a grid. Enter adds what is typed, or the name that the arrows have chosen. */
export function Adding({ label, add }: { label: string; add(values: YamlMap): void }): JSX.Element {
  const [[typed, chosen], setState] = useState<[string, number]>(["", -1]);
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const [[creatures, setCreatures], asked] = [useState<KnownCreature[]>(), useRef<Promise<KnownCreature[]>>(undefined)];
  const allCreatures = (): Promise<KnownCreature[]> =>
    (asked.current ??= engine
      .creatures()
      .catch(() => [])
      .then((all) => (setCreatures(all), all)));
  const tables = items.value.filter(
    (item) => item !== selectedItem.value && !["chapter", "bestiary"].includes(item.kind),
  );
  const offered = isOpen ? suggestionsFor(typed, creatures ?? [], tables) : [];
  const enter = async (suggestion?: Suggestion): Promise<void> => {
    const titled = tables.find(({ title }) => title === typed.trim());
    const name = suggestion?.name ?? (titled ? `[[${titled.id}]]` : typed.trim());
    setState(["", -1]);
    if (!name) return;
    // With no bestiary to look it up in, the entry keeps its creature's CR.
    const cr =
      !titled &&
      !outline.peek()?.hasBestiary &&
      (suggestion?.cr ?? ratingFor(name, creatures ?? (await allCreatures())));
    add({ name, ...(cr && { cr }) });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Enter") void enter(offered[chosen]);
    else if (event.key === "Escape") setOpen(false);
    else if (step && offered.length) setState([typed, Math.max(-1, Math.min(offered.length - 1, chosen + step))]);
    else return;
    event.preventDefault();
  };
  return (
    <div class="adding">
      <div>
        <input
          role="combobox"
          aria-label={label}
          aria-autocomplete="list"
          aria-controls={id}
          aria-expanded={offered.length > 0}
          aria-activedescendant={offered[chosen] && `${id}-${chosen}`}
          autocomplete="off"
          autocapitalize="off"
          enterkeyhint="enter"
          data-cell="name"
          data-unentered
          placeholder={`${label}, such as 2d4 wolves`}
          value={typed}
          onInput={({ currentTarget }) => (setState([currentTarget.value, -1]), setOpen(true), allCreatures())}
          onBlur={() => setOpen(false)}
          onKeyDown={onKeyDown}
        />
        <ul
          id={id}
          role="listbox"
          aria-label="Names"
          hidden={!offered.length}
          onPointerDown={(event) => event.preventDefault()}
        >
          {offered.map((each, index) => (
            <li id={`${id}-${index}`} role="option" aria-selected={index === chosen} onClick={() => enter(each)}>
              <span>{each.label}</span> <small>{each.detail}</small>
            </li>
          ))}
        </ul>
      </div>
      {typed.trim() && <button onClick={() => enter()}>Add</button>}
    </div>
  );
}
