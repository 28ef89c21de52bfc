import type { Encounter, Pool } from "../../tables/table.ts";
import { escapeHtml, type Html } from "../../text/html.ts";
import { capitalised } from "../../text/slug.ts";
import type { Printing } from "../view.ts";

const MOST_INLINE = 6;
const MOST_BOXES = 200;

/** A few boxes stand beside the name. */
export const isInline = (pool: Pool): boolean => !pool.name && pool.size <= MOST_INLINE;

function boxesHtml(pool: Pool, boxes: number, { say }: Printing): Html {
  const label = escapeHtml(say("{count} tick boxes", { count: boxes }));
  return `<span class="boxes" role="img" aria-label="${label}" data-size="${pool.size}" data-pool="${escapeHtml(pool.key)}">${"<i></i>".repeat(boxes)}</span>`;
}

/** What follows the name of an entry with a pool: its few tick boxes, or a mark that points to them below. */
export function poolMarkHtml({ pool }: Encounter, printing: Printing): Html {
  if (!pool) return "";
  return isInline(pool)
    ? `<span class="whole">&nbsp;${boxesHtml(pool, pool.size, printing)}</span>`
    : `<span class="mark">${printing.pool(pool.key).mark}</span>`;
}

/** The larger pools of a table or a group, to print beneath it. */
export function poolsOf(encounters: readonly Encounter[], printing: Printing): { labelHtml: Html; boxesHtml: Html }[] {
  const pooled = new Map(
    encounters.flatMap((each) => (each.pool && !isInline(each.pool) ? [[each.pool.key, each] as const] : [])),
  );
  return [...pooled.values()].map(({ pool, subject, text }) => {
    const { key, name, size } = pool!;
    const { mark, keeper } = printing.pool(key);
    const label = `${mark} ${name ? escapeHtml(capitalised(name)) : printing.name(subject ?? text)} (${size})`;
    if (keeper && !printing.alone) return { labelHtml: `${label}: ${printing.reference(keeper)}`, boxesHtml: "" };
    const each = Math.ceil(size / MOST_BOXES);
    const scale = each > 1 ? `, ${printing.sayHtml("{count} to a box", { count: each })}` : "";
    return { labelHtml: label + scale, boxesHtml: boxesHtml(pool!, Math.ceil(size / each), printing) };
  });
}
