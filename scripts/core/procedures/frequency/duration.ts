/** A span of game time. Units that we know are measured in seconds; an author's own, such as "watch", in themselves. */
export interface Duration {
  written: string;
  amount: number;
  unit: string;
}

const SECONDS: [RegExp, number][] = [
  [/^(s|sec|second)$/, 1],
  [/^(r|rd|round)$/, 6],
  [/^(m|min|minute)$/, 60],
  [/^(h|hr|hour)$/, 3600],
  [/^(d|day)$/, 86_400],
  [/^(w|wk|week)$/, 604_800],
];

export function parseDuration(written: string): Duration | undefined {
  const [, digits = "1", word] = /^(?:(\d{1,6}(?:\.\d{1,3})?) ?|an? )?(\p{L}+)\.?$/u.exec(written.toLowerCase()) ?? [];
  if (!word || !Number(digits)) return undefined;
  const unit = word.replace(/(?<=ch)es$|(?<=.)s$/, "");
  const seconds = SECONDS.find(([names]) => names.test(unit))?.[1];
  return {
    written,
    amount: Math.round(Number(digits) * (seconds ?? 1) * 1000) / 1000,
    unit: seconds ? "second" : unit,
  };
}
