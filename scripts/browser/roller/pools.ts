// What is left of the pools and the decks, and the ways to change it by hand.
import { type Logged, refilled, withDrawn, withLost } from "../../core/campaign/campaign.ts";
import type { PoolOrDeck } from "../../core/site/supplies.ts";
import { element, findAll, iconButton } from "../page/document.ts";
import { page } from "../page/page.ts";
import { say } from "../page/words.ts";
import { supplies } from "./parcel.ts";
import { rowSelector } from "./rows.ts";

type Counts = ReadonlyMap<string, number>;

function leftOf({ key, size, cards }: PoolOrDeck, drawn: Counts): number {
  return Math.max(0, size - (cards?.filter(([card]) => drawn.has(card)).length ?? drawn.get(key) ?? 0));
}

/** Changes how many have gone from a pool, counting from what is stored and not from what is shown. */
function tick(key: string, size: number, change: (gone: number) => number): void {
  page.store.act((campaign) => {
    const gone = Math.min(size, new Map(campaign.drawn).get(key) ?? 0);
    return withDrawn(campaign, key, Math.min(size, change(gone)));
  });
}

/** In a large pool, one box stands for several. */
function showBoxes(boxes: HTMLElement, drawn: Counts): void {
  const [key, size, all] = [boxes.dataset.pool!, Number(boxes.dataset.size), [...boxes.children]];
  const gone = Math.min(size, drawn.get(key) ?? 0);
  all.forEach((box, index) => box.classList.toggle("ticked", (index + 1) * size <= gone * all.length));
  Object.assign(boxes, { role: "slider", tabIndex: 0, ariaValueMin: 0, ariaValueMax: size, ariaValueNow: gone });
  if (supplies.has(key)) boxes.ariaLabel = say("Lost: {name}", { name: supplies.get(key)!.name });
  boxes.onclick = ({ clientX, clientY }) => {
    // A finger is wider than a box, so the nearest counts.
    const distances = all.map((box) => {
      const { x, y, width, height } = box.getBoundingClientRect();
      return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
    });
    const index = distances.indexOf(Math.min(...distances));
    tick(key, size, () => Math.ceil(((index + (all[index]!.matches(".ticked") ? 0 : 1)) * size) / all.length));
  };
  boxes.onkeydown = (event) => {
    const step = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, Home: -size, End: size }[event.key];
    if (!step) return;
    event.preventDefault();
    tick(key, size, (now) => now + step);
  };
}

function buttonsFor({ key, name, size, cards }: PoolOrDeck): HTMLElement[] {
  const shuffle = (): unknown => page.store.act((campaign) => refilled(campaign, (card) => card.startsWith(`${key}:`)));
  if (cards) return [iconButton("again", say("Reshuffle {name}", { name }), shuffle)];
  return [
    iconButton("less", say("One fewer left: {name}", { name }), () => tick(key, size, (gone) => gone + 1)),
    iconButton("more", say("One more left: {name}", { name }), () => tick(key, size, (gone) => gone - 1)),
  ];
}

function lineFor(supply: PoolOrDeck, drawn: Counts): (HTMLElement | string)[] {
  const { name, size } = supply;
  const words = say("{name}: {left} of {size} left", { name, left: leftOf(supply, drawn), size });
  return [element("span", {}, words), ...buttonsFor(supply)];
}

/** The log's page has a place for every pool and deck. Other pages list those that they can draw on, once touched. */
export function showSupplies(drawn: Counts): void {
  for (const line of findAll("[data-supply]"))
    line.replaceChildren(...lineFor(supplies.get(line.dataset.supply!)!, drawn));
  const touched = [...supplies.values()].filter((supply) => leftOf(supply, drawn) < supply.size);
  for (const list of findAll(".log .pools"))
    list.replaceChildren(...touched.map((supply) => element("li", {}, ...lineFor(supply, drawn))));
  for (const boxes of findAll("[data-pool]")) showBoxes(boxes, drawn);
  for (const row of findAll(".dealt")) row.classList.remove("dealt");
  for (const { id, cards = [] } of touched)
    for (const [card, row] of cards)
      if (drawn.has(card)) for (const dealt of findAll(rowSelector(id, row))) dealt.classList.add("dealt");
}

/** For each pool that a roll met, a way to say how many were really lost. */
export function lossesOf({ time, drew, met = drew }: Logged): HTMLElement[] {
  return met.flatMap(([key, most]) => {
    const name = supplies.get(key)?.name;
    if (name === undefined) return [];
    const [lost, label] = [new Map(drew).get(key) ?? 0, say("Lost: {name}", { name })];
    const set = (count: number): void => page.store.update((campaign) => withLost(campaign, time, key, count || 0));
    const field = element("input", {
      type: "number",
      inputMode: "numeric",
      min: "0",
      max: `${most}`,
      value: `${lost}`,
    });
    field.onchange = () => set(field.valueAsNumber);
    const none = element("button", { type: "button", className: "plain-button", ariaPressed: `${!lost}` }, say("None"));
    none.onclick = () => set(lost ? 0 : most);
    // Enter in the field must not roll the form around it.
    field.setAttribute("form", "");
    return element(
      "div",
      { className: "loss", role: "group", ariaLabel: label },
      element("span", { ariaHidden: "true" }, label),
      iconButton("less", say("One fewer lost"), () => set(lost - 1)),
      Object.assign(field, { ariaLabel: label }),
      iconButton("more", say("One more lost"), () => set(lost + 1)),
      none,
    );
  });
}
