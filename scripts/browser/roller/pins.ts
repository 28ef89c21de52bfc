// The tables that the GM has pinned to the screen.
import { definitionPath, PINS_CHOICE, rebased } from "../../core/site/addresses.ts";
import { element, find, findAll, site } from "../page/document.ts";
import { loadPage } from "../page/load.ts";
import { page } from "../page/page.ts";
import { complaint } from "./complaint.ts";

const pinned = (): string[] => page.choices.get(PINS_CHOICE)?.split(" ").filter(Boolean) ?? [];

export function showPins(): void {
  const ids = pinned();
  for (const button of findAll("[data-pin]")) {
    const id = button.dataset.pin!;
    button.ariaPressed = String(ids.includes(id));
    button.onclick = () => {
      const others = pinned().filter((each) => each !== id);
      page.choices.set(PINS_CHOICE, (pinned().includes(id) ? others : [...others, id]).join(" "));
    };
  }
}

/** A card, made of the parts of a definition's own page. Nothing, if that has left the book since it was pinned. */
async function cardOf(id: string): Promise<HTMLElement[]> {
  const source = new DOMParser().parseFromString(rebased(await loadPage(definitionPath(id)), site.root), "text/html");
  const [form] = findAll(".panel .roller", source);
  if (!form) return [];
  const card = document.importNode(find(".playable", find<HTMLTemplateElement>(".pinned template").content), true);
  const [own, pin, heading] = [find(".roller", card), find(".pin", card), find("article h1", source)];
  card.dataset.card = pin.dataset.pin = id;
  own.dataset.die = find<HTMLInputElement>(".typed input", form).placeholder;
  pin.ariaLabel = pin.ariaLabel!.replace("{title}", () => heading.lastChild!.textContent!.trim());
  find(".roll-title", card).append(...heading.childNodes);
  find("script", own).textContent = find("script", form).textContent;
  own.append(...findAll(".inputs", form));
  card.append(...findAll("article > .definition", source));
  return [card];
}

let drawn: string | undefined;

/** On the screen, brings the pinned tables in and takes the unpinned away. */
export function placePins(start: (forms: HTMLFormElement[]) => void): void {
  const [shelf, ids] = [find(".pinned .deal") as HTMLElement | null, pinned()];
  if (!shelf || drawn === ids.join()) return;
  drawn = ids.join();
  const old = new Map(findAll("[data-pinned]", shelf).map((place) => [place.dataset.pinned, place]));
  // Each fills its own place, so that one which is slow or gone holds up no other.
  const placeFor = (id: string): HTMLElement => {
    const place = element("div", {});
    place.dataset.pinned = id;
    const fill = (cards: HTMLElement[]): void => {
      place.append(...cards);
      start(findAll(".roller", place));
    };
    cardOf(id).then(fill, (fault) => place.append(complaint(fault)));
    return place;
  };
  shelf.replaceChildren(...ids.map((id) => old.get(id) ?? placeFor(id)));
}
