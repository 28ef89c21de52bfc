import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { slug } from "../../../core/text/slug.ts";
import { items, outline, selectedItem } from "../book/outline.ts";
import { engine } from "../engine/client.ts";
import { useLatest } from "../ui/hooks.ts";
import type { YamlMap } from "../yaml/values.ts";
import { type Suggestion, suggestionsFor } from "./suggestions.ts";

/** The field under a grid. Enter adds what is typed, or the name that the arrows have chosen. */
export function Adding({ label, add }: { label: string; add(values: YamlMap): void }): JSX.Element {
  const [[typed, chosen], setState] = useState<[string, number]>(["", -1]);
  const [isOpen, setOpen] = useState(false);
  const id = useId();
  const creatures = useLatest(async () => (typed ? engine.creatures() : undefined), [Boolean(typed)]);
  const tables = items.value.filter(
    (item) => item !== selectedItem.value && !["chapter", "bestiary"].includes(item.kind),
  );
  const offered = isOpen ? suggestionsFor(typed, creatures ?? [], tables) : [];
  const enter = (suggestion?: Suggestion): void => {
    const name = suggestion?.name ?? typed.trim();
    // With no bestiary to look it up in, the entry keeps the CR that it was offered with.
    const cr =
      !outline.peek()?.hasBestiary && (suggestion ?? offered.find((each) => slug(each.name) === slug(name)))?.cr;
    if (name) add({ name, ...(cr && { cr }) });
    setState(["", -1]);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (event.key === "Enter") enter(offered[chosen]);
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
          onInput={({ currentTarget }) => (setState([currentTarget.value, -1]), setOpen(true))}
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
