/**
 * Every label that the product prints passes through `say`, keyed by its English text, so that a project's `words` can
 * replace it. The bundler collects each literal first argument of `say` or `label` into the list of known labels.
 */
export type Say = (english: string, values?: Record<string, string | number>) => string;

/** English label to the project's own wording. */
export type Words = Record<string, string>;

export function sayWith(words: Words): Say {
  return (english, values) => {
    const wording = Object.hasOwn(words, english) ? words[english]! : english;
    return values ? wording.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot)) : wording;
  };
}

/** Marks a label that is kept as data and passed to `say` later. */
export function label(english: string): string {
  return english;
}
