import type { Definition } from "../procedures/kinds.ts";
import type { Table } from "../tables/table.ts";

/** 1 is A, 27 is AA. */
function letters(position: number): string {
  return position ? letters(Math.floor((position - 1) / 26)) + String.fromCharCode(65 + ((position - 1) % 26)) : "";
}

/** Numbers tables in the order printed, around the pinned ones. A table's subtables are B, C and so on. */
export function numberTables(
  inOrder: readonly Table[],
  definitions: ReadonlyMap<string, Definition>,
): Map<string, string> {
  const numbers = new Map<string, string>();
  const pinned = new Set(inOrder.map((table) => table.pinnedNumber));
  const parentOf = (table: Table): Table | undefined =>
    table.pinnedNumber ? undefined : (definitions.get(table.parent ?? "") as Table | undefined);
  let last = 0;
  for (const table of inOrder.filter((each) => !parentOf(each))) {
    if (!table.pinnedNumber)
      do last++;
      while (pinned.has(last));
    numbers.set(table.id, String(table.pinnedNumber ?? last));
  }
  const counts = new Map<Table, number>();
  for (const table of inOrder.filter(parentOf)) {
    let top = table;
    while (parentOf(top)) top = parentOf(top)!;
    counts.set(top, (counts.get(top) ?? 1) + 1);
    numbers.set(table.id, `${numbers.get(top.id) ?? ""}${letters(counts.get(top)!)}`);
  }
  return numbers;
}
