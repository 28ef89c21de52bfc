import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { restorations } from "../book/files.ts";

type InputProps = Omit<JSX.IntrinsicElements["input"], "value" | "ref">;

export interface TextFieldProps extends InputProps {
  value: string;
  /** Shown in the value's place while the field is at rest. */
  resting?: string;
  isLong?: boolean;
  rows?: number;
  onValue(value: string): void;
}

/** Each keystroke goes into the book, but the field keeps the words just as they are typed until it is left. */
export function TextField({ value, resting, isLong, onValue, onFocus, onBlur, ...rest }: TextFieldProps): JSX.Element {
  const [typed, setTyped] = useState<{ text?: string; restoration: number }>();
  const restoration = restorations.value;
  const Tag = (isLong ? "textarea" : "input") as "input";
  return (
    <Tag
      autocomplete="off"
      {...(rest as object)}
      value={typed ? ((typed.restoration === restoration ? typed.text : undefined) ?? value) : (resting ?? value)}
      onFocus={(event) => {
        setTyped({ restoration });
        onFocus?.(event);
      }}
      onBlur={(event) => {
        setTyped(undefined);
        onBlur?.(event);
      }}
      onInput={({ currentTarget: { value: text } }) => {
        setTyped({ text, restoration });
        onValue(text.trim());
      }}
    />
  );
}
