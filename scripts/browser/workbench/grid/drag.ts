import { useState } from "preact/hooks";

interface Drag {
  from: number;
  to: number;
}

/** Dragging a grid's row by its grip, with a mouse, a pen or a finger. Rows are known by `data-row`. */
export function useRowDrag(
  move: (from: number, to: number) => void,
): [Drag | undefined, (event: PointerEvent, from: number) => void] {
  const [drag, setDrag] = useState<Drag>();
  const start = (event: PointerEvent, from: number): void => {
    const grip = event.currentTarget as HTMLElement;
    const rows = [...grip.closest("tbody")!.querySelectorAll<HTMLElement>(":scope > [data-row]")];
    let to = from;
    grip.setPointerCapture(event.pointerId);
    grip.onpointermove = ({ clientY }) => {
      const row = rows.findLast((each) => each.getBoundingClientRect().top <= clientY) ?? rows[0]!;
      row.scrollIntoView({ block: "nearest" });
      if (to !== (to = Number(row.dataset.row))) setDrag({ from, to });
    };
    grip.onpointerup = grip.onpointercancel = ({ type }) => {
      grip.onpointermove = grip.onpointerup = grip.onpointercancel = null;
      setDrag(undefined);
      if (type === "pointerup") move(from, to);
    };
    setDrag({ from, to });
  };
  return [drag, start];
}
