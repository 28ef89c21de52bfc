import type { Logged } from "../../core/campaign/campaign.ts";
import { definitionPath } from "../../core/site/addresses.ts";
import { element, find, findAll, site, top } from "../page/document.ts";
import { page } from "../page/page.ts";
import { say } from "../page/words.ts";
import { lossesOf, showSupplies } from "./pools.ts";
import { resultWords } from "./result-words.ts";
import { lightRows } from "./rows.ts";
import { statBlocksOf } from "./stat-blocks.ts";

const MOST_BESIDE_A_TABLE = 30;

let clock: Intl.DateTimeFormat | undefined;

function dateOf(time: number): string {
  return (clock ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" })).format(time);
}

/** A roll as one line, which can be read apart from the page. */
export function lineOf({ time, title, inputs, text, details }: Logged): string {
  return `${dateOf(time)} · ${title}${inputs ? ` (${inputs})` : ""}: ${text}${details ? ` · ${details}` : ""}`;
}

/** The rolls whose stat blocks the reader has opened, by their times. They stay open when the log is drawn again. */
const opened = new Set<number>();

/** So that a fight can go on after something else has been rolled. */
function blocksOf({ time, blocks }: Logged): HTMLElement | string {
  if (!blocks) return "";
  const fold = element("details", { open: opened.has(time) }, element("summary", {}, say("Stat blocks")));
  fold.ontoggle = () => {
    opened[fold.open ? "add" : "delete"](time);
    if (fold.children.length < 2) fold.append(statBlocksOf(blocks));
  };
  return fold;
}

function itemOf(roll: Logged): HTMLElement {
  const { time, id, title, inputs, text, details } = roll;
  const link = element("a", { href: site.root + definitionPath(id) }, title);
  const date = element("time", { dateTime: new Date(time).toISOString() }, dateOf(time));
  const aside = (words?: string): Node | string => (words ? element("small", {}, ` ${words} `) : "");
  const heading = element("small", {}, link, " ", date, " ");
  return element(
    "li",
    {},
    heading,
    aside(inputs),
    element("span", { className: text === say("No encounter") ? "said quiet" : "said" }, ...resultWords(text)),
    aside(details),
    blocksOf(roll),
    ...lossesOf(roll),
  );
}

/** A result goes when its roll leaves the log, whichever tab took it back. */
function showResults(rolls: readonly Logged[]): void {
  for (const losses of findAll(".losses")) {
    const roll = rolls.findLast(({ time }) => time === Number(losses.dataset.time));
    if (roll) losses.replaceChildren(...lossesOf(roll));
    else {
      losses.closest("[role=status]")!.replaceChildren();
      lightRows([]);
    }
  }
}

/** Controls are drawn afresh, so the focus goes to the one that stands where the old one stood. */
function keepingFocus(draw: () => void): void {
  const focused = (top.getRootNode() as Document).activeElement;
  const list = focused?.closest(".losses, .rolls, .pools");
  const controls = (): HTMLElement[] => (list ? findAll("a, button, input", list) : []);
  const place = controls().indexOf(focused as HTMLElement);
  // A field that goes while it has the focus reports a change that has been dealt with.
  if (list) (focused as HTMLElement).onchange = null;
  draw();
  controls()[place]?.focus({ preventScroll: true });
}

export function showLog(): void {
  const { rolls, drawn } = page.store.read();
  const shown = find(".page-log") ? rolls : rolls.slice(-MOST_BESIDE_A_TABLE);
  keepingFocus(() => {
    for (const list of findAll(".rolls")) list.replaceChildren(...shown.map(itemOf).reverse());
    showResults(rolls);
    showSupplies(new Map(drawn));
  });
  for (const warning of findAll(".fleeting")) warning.hidden = !page.store.isFleeting;
}
