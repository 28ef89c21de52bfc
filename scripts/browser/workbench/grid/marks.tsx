import type { JSX } from "preact";

const MOST_DRAWN = 15;
const [STROKE, GATE] = [5, 29];

/** Strokes in gates of five. */
export function TallyMarks({ count }: { count: number }): JSX.Element {
  const drawn = count > MOST_DRAWN ? 5 : count;
  const strokes = Array.from({ length: drawn }, (_, index) => {
    const [gate, nth] = [Math.floor(index / 5) * GATE, index % 5];
    return nth === 4 ? `M${gate + 1} 16l21-11` : `M${gate + 4.5 + nth * STROKE} ${2 + (index % 2)}l-.8 16`;
  });
  const width = Math.floor(drawn / 5) * GATE + (drawn % 5) * STROKE + 2;
  return (
    <svg class="marks" viewBox={`0 0 ${width} 21`} width={width} height={21} aria-hidden="true">
      <path d={strokes.join("")} />
    </svg>
  );
}
