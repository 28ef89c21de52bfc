/** Small pieces of English for messages. Printed labels go through `say` instead. */

export function listOf(items: readonly (string | number)[], joiner: "and" | "or" = "and"): string {
  const most = 24;
  if (items.length > most) return `${items.slice(0, most).join(", ")} ${joiner} ${items.length - most} more`;
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

export function amount(count: number, one: string, many: string = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? one : many}`;
}

export function quoted(text: string): string {
  const line = text.replace(/\s+/g, " ");
  return `"${line.length > 50 ? `${line.slice(0, 47)}…` : line}"`;
}
