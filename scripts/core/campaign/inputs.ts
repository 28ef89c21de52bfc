import type { Input, Values } from "../procedures/inputs.ts";
import type { Say } from "../words/say.ts";

/** What a roll was told, for the log: "Area: Fen · Time: night". A switch that is off and a zero say nothing. */
export function inputWords(inputs: readonly Input[], values: Values, say: Say): string | undefined {
  const words = inputs.flatMap(({ name, label, control, options, initial }) => {
    const value = values[name];
    if (!value || (value === initial && /^(0|false)$/.test(value))) return [];
    if (control === "toggle" && value === "true") return label;
    return `${label}: ${say(options?.find((option) => option.value === value)?.label ?? value)}`;
  });
  return words.join(" · ") || undefined;
}
