/** A heading that makes a sheet's rows creatures. */
export const STATS_COLUMN = /^(?:a?ac|armou?r class|hp|hit (?:points|protection|dice)|hd|thac0)\b/i;

/** The headings of the columns that mean what a creature's own keys do. */
export const OWN_COLUMNS = {
  hp: /^(?:hp|hit points|hit protection)\.?$/i,
  hd: /^(?:hd|hit dice)\.?$/i,
  cr: /^(?:cr|challenge(?: rating)?)$/i,
  xp: /^xp$/i,
  text: /^(?:description|notes?)$/i,
};

export type OwnColumn = keyof typeof OWN_COLUMNS;
