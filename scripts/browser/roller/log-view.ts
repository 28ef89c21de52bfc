import { encountersOf } from "../../core/procedures/kinds.ts";
import { wordsOf } from "../../core/roll/library.ts";
import { definitionPath } from "../../core/site/addresses.ts";
import { element, find, findAll, site } from "../page/document.ts";
import { say } from "../page/words.ts";
import { EMPTY_LOG, type Logged, LogStore, type SavedLog, withoutRoll } from "./log.ts";
import { library } from "./parcel.ts";

/** Sites on one host share their storage, so each has a key of its own. */
export const store = new LogStore(`tallybook-log:${new URL(site.root, location.href).pathname}`);

const MOST_BESIDE_A_TABLE = 30;

const clock = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
/** What "Clear" took away, while it is the last thing done. */
let cleared: SavedLog | undefined;

function itemOf({ time, id, title, text }: Logged): HTMLElement {
  const link = element("a", { href: site.root + definitionPath(id) }, title);
  return element("li", {}, element("small", {}, link, ` ${clock.format(time)} `), text);
}

/** Ticks the pools' boxes, and says what is left of each that this page can draw on. */
function showPools(drawn: ReadonlyMap<string, number>): void {
  const lines = new Map<string, string>();
  for (const { pool, subject, text } of [...library.definitions.values()].flatMap(encountersOf)) {
    if (!pool || !drawn.has(pool.key)) continue;
    const [name, left] = [pool.name ?? wordsOf(library, subject ?? text), pool.size - drawn.get(pool.key)!];
    lines.set(pool.key, say("{name}: {left} of {size} left", { name, left: Math.max(0, left), size: pool.size }));
  }
  find(".pools").replaceChildren(...[...lines.values()].map((line) => element("li", {}, line)));
  for (const { dataset, children } of findAll("[data-pool]")) {
    // In a large pool, one box stands for several.
    const full = ((drawn.get(dataset.pool!) ?? 0) * children.length) / Number(dataset.size);
    [...children].forEach((box, index) => box.classList.toggle("ticked", index + 1 <= full));
  }
}

export function showLog(): void {
  const { rolls, drawn } = store.read();
  const shown = document.body.matches(".page-log") ? rolls : rolls.slice(-MOST_BESIDE_A_TABLE);
  find(".rolls").replaceChildren(...shown.map(itemOf).reverse());
  showPools(new Map(drawn));
}

export function saveLog(log: SavedLog): void {
  cleared = undefined;
  store.write(log);
  showLog();
}

async function copy(button: HTMLElement): Promise<void> {
  const value = store
    .read()
    .rolls.map(({ title, text }) => `${title}: ${text}`)
    .join("\n");
  try {
    await navigator.clipboard.writeText(value);
  } catch {
    // Plain HTTP has no clipboard, but a selection can still be copied.
    const area = element("textarea", { value, readOnly: true });
    button.after(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    button.focus();
    if (!isCopied) return;
  }
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), 1500);
}

/** Makes the log's buttons work. `onTakenBack` is called when rolls have left the log. */
export function startLog(onTakenBack: () => void): void {
  find(".copy").onclick = () => copy(find(".copy"));
  find(".undo").onclick = () => {
    const log = store.read();
    saveLog(cleared && !log.rolls.length ? cleared : withoutRoll(log, log.rolls.at(-1)?.time));
    onTakenBack();
  };
  find(".clear").onclick = () => {
    const log = store.read();
    if (!log.rolls.length && !log.drawn.length) return;
    saveLog(EMPTY_LOG);
    cleared = log;
    onTakenBack();
  };
  for (const event of ["storage", "pageshow"]) addEventListener(event, showLog);
}
