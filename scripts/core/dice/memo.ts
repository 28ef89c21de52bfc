const [MOST_KEPT, LONGEST_KEPT] = [20_000, 200];

/** The same function, which reads each text only once: a book has few different names, dice and ranges, each many times. */
export function memoised<Result>(read: (text: string) => Result): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    if (text.length > LONGEST_KEPT) return read(text);
    if (known.size > MOST_KEPT) known.clear();
    return (known.has(text) ? known : known.set(text, read(text))).get(text)!;
  };
}
