/** Lengths, weights, sums of money and spans of time, which a number does not count. */

const SHORT = `ft yds? mi m [cm]m kms? lbs? oz kgs? g [gscep]ps? secs? mins? hrs? rds? wks? yrs? hp xp feet inches
  centuries pence pennies denarii damage o['’]clock`;

/** Those of the book's other languages that are no English word, and no creature's name. */
const FOREIGN = `metern? mètres? metr[oi]s? kilometern? kilomètres? [kq]u?il[oóô]metros? chilometri fuß schritte?n?
  pieds pés piedi meilen? lieues? mill[ae]s milhas? miglia leguas? léguas? minuten minut[oi]s? runden? asaltos? rodadas?
  stunden? heures? horas? tagen? jours? d[ií]as? giorn[oi] wochen? semaines? semanas? settiman[ae] pfund livres libras?
  libbre po mo (?:gold|silber|kupfer)(?:münzen?|stücke?) münzen? pièces? (?:monedas?|moedas?|monet[ae]|peças?|piezas?)`;

const UNITS = `foot inch yard mile league fathom pace metre meter kilometre kilometer hex square acre pound ounce ton
  centimetre centimeter ell cubit furlong tonne gram kilo kilogram gallon quart pint litre liter second round turn
  minute hour day night week fortnight month season year decade coin shilling ducat florin guilder dollar credit crown
  mark groat farthing doubloon guinea drachma shekel euro`;

const anyOf = (words: string): string => `(?:${words.split(/\s+/).join("|")})`;
const END = String.raw`(?![\p{L}\p{N}]|['’](?!s\b)\p{L})`;
const GOES_ON = String.raw`(?:\s*(?:$|[^\p{L}\s-])|[\s-]+(?:of|in|and|or|worth|each|per|long|tall|high|wide|deep|old|away|ago|later)${END})`;

/** For words in lower case: one that ignored case would be slow to compile. */
const ALWAYS = new RegExp(
  String.raw`^(?:(?:square|sq\.?|cubic|more) )?(?:['’′″"](?!\p{L})|(?:${anyOf(SHORT)}|${anyOf(FOREIGN)}|${anyOf(UNITS)}e?s|hit points?)${END}(?!-\p{L})` +
    String.raw`|(?:${anyOf(UNITS)}|stone|\p{L}+ damage)${GOES_ON}` +
    // "1 1/2 miles", "1 in 6 chance" and "30 pieces of silver".
    String.raw`|\d/\d|[¼½¾]|in \d|pieces? of (?:gold|silver|copper|platinum|electrum|eight)${END}` +
    // Gold pieces are money, but gold dragons are not.
    String.raw`|(?:gold|silver|copper|platinum|electrum)(?: (?:piece|coin|crown|mark)s?${END}|${GOES_ON}))`,
  "u",
);

/** A unit that describes what follows it, as in "10 foot pit". */
const DESCRIBES =
  /^(?:foot|ft|inch|yard|ell|cubit|mile|metre|meter|pound|ton|gallon|minute|hour|day|week|year)[\s-]+(\p{L}+)/iu;
const ON_FOOT = /^foot[\s-]+(?:soldier|knight|guard|pad|m[ae]n|troop|archer|patrol|warrior|servant)/i;

/** Whether a number before these words measures something. `isRound` is true for a written 5, 10, 15 and so on. */
export function isMeasure(words: string, isRound: boolean): boolean {
  if (ALWAYS.test(words.toLowerCase())) return true;
  const noun = DESCRIBES.exec(words)?.[1];
  if (noun === undefined || ON_FOOT.test(words)) return false;
  // "3 day labourers" are three, but "10 foot poles" are ten feet long.
  return !/[^su]s$|men$|folk$/i.test(noun) || (isRound && /^(?:foot|ft|inch)/i.test(words));
}

const SEVERAL = new RegExp(`^(${anyOf(UNITS)})e?s(?![\\p{L}'’])`, "iu");

/** The words after a 1: "hour of rain" for "hours of rain". */
export function asOneMeasure(words: string): string {
  return words.replace(/^feet\b/, "foot").replace(SEVERAL, "$1");
}
