import { isChain, isWide, spansOf } from "./columns.ts";
import { coversUsualDie, dieNearby, dieOfList, dieToRoll } from "./die.ts";
import { type Block, columnOf, type Grid } from "./grid.ts";
import { dieIn, isMeasure, meaningOf, namesRoll, withoutDie } from "./headers.ts";
import { canStart } from "./spans.ts";
import { arePercentages, findTallyColumns } from "./tallies.ts";

/** Among prose most tables are only for reading. One is rolled when its numbers, its header or the words above say so. */
export function isRollable(block: Block, grid: Grid): boolean {
  const { header = [], body, rolls } = block;
  const words = `${grid.title ?? ""}\n${block.title ?? ""}\n${grid.intro ?? ""}`;
  if (body[0]!.length === rolls.length && rolls.length < 2) return false;
  if (rolls.length) {
    const spans = spansOf(columnOf(body, rolls[0]!));
    if (rolls.some((column) => namesRoll(header[column])) || rolls.length > 1) return true;
    if (spans.length < 2 || !body.some((row) => row.some((cell) => /\p{L}{2}|\p{Lo}|^\p{L}$/u.test(cell.bare))))
      return false;
    if (dieNearby(spans, words) || (spans.some(isWide) && spans.some(canStart) && isChain(spans))) return true;
    // After their text and in no order, single numbers are scores, even where they happen to reach a die's ends.
    const falls = spans.some(({ low }, index) => index > 0 && low > 0 && low < spans[index - 1]!.low);
    if (rolls[0]! > 0 && falls && !spans.some(isWide)) return false;
    const isUnlabelled = !header[rolls[0]!]?.text || meaningOf(header[rolls[0]!]) === "number";
    return isChain(spans)
      ? (isUnlabelled && spans.length > 2) || (spans.length > 3 && coversUsualDie(spans))
      : spans.some(isWide) && coversUsualDie(spans);
  }
  const [tallies] = findTallyColumns(block);
  if (tallies !== undefined) {
    const cells = columnOf(body, tallies);
    if (cells.some((cell) => /[%/]|in/.test(cell.bare))) return arePercentages(cells);
    // The weight of gear is no tally.
    const isGear =
      /^weight/i.test(header[tallies]?.bare ?? "") &&
      !header.some((cell) => /^(?:name|encounter|monster|creature|result)/i.test(cell.bare));
    return !isGear && !header.some((cell) => isMeasure(cell) && meaningOf(cell) !== "cr");
  }
  if (/^dice:/i.test(header[0]?.bare ?? "")) return true;
  // Rows may be left for the reader to count, or be numbered in a way that isn't text.
  const told =
    (!withoutDie(header[0]?.bare ?? "") && dieIn(header[0]?.bare ?? "")) ||
    dieToRoll(grid.intro ?? "", grid.title ?? "");
  if (told && body.length > 2 && dieOfList(body.length, told.notation)) return true;
  const isList = body[0]!.length === 1;
  return (
    isList &&
    body.length > 1 &&
    Boolean(grid.named || meaningOf(header[0]) === "name" || dieOfList(body.length, `${words}\n${header[0]?.bare}`))
  );
}
