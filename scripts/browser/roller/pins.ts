// The tables that the GM has pinned to the screen.
import { cardsPath, PINS_CHOICE, rebased } from "../../core/site/addresses.ts";
import { element, find, findAll, site } from "../page/document.ts";
import { loadScript } from "../page/load.ts";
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

let drawn: string | undefined;

/** On the screen, brings the pinned tables in and takes the unpinned away. It gives the forms that are new. */
export async function placePins(): Promise<HTMLFormElement[]> {
  const [shelf, ids] = [find(".pinned .deal") as HTMLElement | null, pinned()];
  if (!shelf || drawn === ids.join()) return [];
  drawn = ids.join();
  const cardOf = async (id: string): Promise<string> => {
    const cards = await loadScript<Record<string, string>>(cardsPath(id, Number(shelf.dataset.files)));
    // A table may have left the book since it was pinned.
    return Object.hasOwn(cards, id) ? cards[id]! : "";
  };
  try {
    const cards = await Promise.all(ids.map(cardOf));
    if (drawn !== ids.join()) return [];
    const old = new Map(findAll(".playable", shelf).map((card) => [card.dataset.card, card]));
    const made = (html: string): Element[] => [...element("div", { innerHTML: rebased(html, site.root) }).children];
    shelf.replaceChildren(...ids.flatMap((id, place) => old.get(id) ?? made(cards[place]!)));
  } catch (fault) {
    drawn = undefined;
    shelf.replaceChildren(complaint(fault));
  }
  return findAll<HTMLFormElement>(".roller", shelf).filter((form) => !form.onsubmit);
}
