/** A spreadsheet takes 1-3 for the 3rd of January or the 1st of March, and 11-50 for November 1950. */

type Ends = [low: number, high: number];

const LANGUAGES = "en de fr es pt it nl pl sv da nb fi cs hu ro tr ru uk".split(" ");
const DAY_MS = 86_400_000;

const rising = (a: number, b: number): Ends => [Math.min(a, b), Math.max(a, b)];

function monthsIn(language: string): string[] {
  const { format } = new Intl.DateTimeFormat(language, { month: "short", timeZone: "UTC" });
  return Array.from({ length: 12 }, (_, month) => format(month * 31 * DAY_MS).replace(".", ""));
}

/** Twelve names for each language. Excel's German for March is its own. */
let months: string[] | undefined;

/** A day as spreadsheets count them, as 2024-01-03. */
export function dateOfSerial(serial: number): string {
  return new Date(Date.UTC(1899, 11, 30) + serial * DAY_MS).toISOString().slice(0, 10);
}

/** The ranges that a spreadsheet could have turned into this date, likeliest first. None if it is no date. */
export function rangesInDate(text: string): Ends[] {
  if (/^[2-5]\d{4}$/.test(text)) return rangesInDate(dateOfSerial(Number(text)));
  // With a space, only the German "Jan 20" is a date; "Level 20" should not cost a look at every calendar.
  const named = /^(\d\d?)(?:[-/]|\. ?)(\p{L}{3,6})\.?(?:[-/ ]\d{2,4})?$|^(\p{L}{3,6})\.?[-/ ](\d\d?)$/u.exec(text);
  const name = (named?.[2] ?? named?.[3])?.toLowerCase().replace("mrz", "mar");
  if (name && !(name[3] && text.includes(" "))) {
    const month = ((months ??= LANGUAGES.flatMap(monthsIn)).findIndex((each) => each.toLowerCase() === name) % 12) + 1;
    return month ? [rising(month, Number(named![1] ?? named![4]) || 100)] : [];
  }
  const eastern = /^(\d\d?)[月월] ?(\d\d?)[日일]$/.exec(text);
  if (eastern) return [rising(Number(eastern[1]), Number(eastern[2]))];
  const full = /^(\d{1,4})([-/.])(\d\d?)\2(\d{2,4}|\d)(?:[ T][\d:.]+(?: ?[AP]M|Z)?)?$/.exec(text);
  if (!full) return [];
  const parts = [full[1], full[3], full[4]].map(Number) as [number, number, number];
  const [year, first, second] = parts[0] > 31 ? parts : [parts[2], parts[0], parts[1]];
  const days = rising(first, second);
  const readings: Ends[] = days[0] === 1 ? [days, [days[1], year % 100 || 100]] : [days];
  return year > 99 && year <= 2000 ? readings.reverse() : readings;
}
