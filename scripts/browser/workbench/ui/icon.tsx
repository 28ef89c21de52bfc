import type { JSX } from "preact";

const PATHS = {
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  cross: "M6 6l12 12M18 6L6 18",
  down: "M7 10l5 5 5-5",
  up: "M7 14l5-5 5 5",
  more: "M5 12h.5m6.2 0h.5m6.3 0h.5",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-2",
  redo: "M15 5l5 5-5 5m5-5H10a5 5 0 000 10h2",
};

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({
  name,
  label,
  ...rest
}: { name: keyof typeof PATHS; label: string } & JSX.IntrinsicElements["button"]): JSX.Element {
  return (
    <button class="square quiet" aria-label={label} title={label} {...rest}>
      <Icon name={name} />
    </button>
  );
}
