import type { Hex } from "../../core/procedures/map/hex.ts";
import {
  between,
  centreOf,
  gapBetween,
  hexUnder,
  type Point,
  RADIUS,
  spotOf,
} from "../../core/procedures/map/draw/plane.ts";

/** Pixels for each unit of the plane, at the closest. */
const MOST_ZOOM = 1.6;
/** A mouse that moves less than this is clicking. */
const SLIP_PX = 5;

const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => [clientX, clientY];

/** The part of a map that is in view. The browser scrolls it; this adds zooming, and dragging with a mouse. */
export class MapWindow {
  private readonly frame: HTMLElement;
  private readonly plane: HTMLElement;
  private readonly box: DOMRect;

  constructor(frame: HTMLElement, marks: SVGSVGElement, onTap: (hex: Hex) => void) {
    [this.frame, this.plane, this.box] = [frame, marks.parentElement!, marks.viewBox.baseVal];
    const wasDragged = this.startDragging();
    frame.onclick = (event) => {
      const hex = wasDragged() ? undefined : this.hexAt(pointOf(event));
      if (hex) onTap(hex);
    };
    const onWheel = (event: WheelEvent): void => {
      // A pinch on a touchpad comes as the wheel with Ctrl.
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100), pointOf(event));
    };
    frame.addEventListener("wheel", onWheel, { passive: false });
    this.startPinching();
  }

  private hexAt([x, y]: Point): Hex | undefined {
    const { left, top, width } = this.plane.getBoundingClientRect();
    const scale = width / this.box.width;
    return hexUnder([this.box.x + (x - left) / scale, this.box.y + (y - top) / scale]);
  }

  private middle(): Point {
    const { left, top, width, height } = this.frame.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
  }

  /** The factor, held between showing the whole map and the closest view. */
  private allowed(factor: number): number {
    const { frame, plane, box } = this;
    const whole = Math.min(frame.clientWidth, (frame.clientHeight * box.width) / box.height);
    return Math.max(whole, Math.min(plane.offsetWidth * factor, box.width * MOST_ZOOM)) / plane.offsetWidth;
  }

  /** What was under the point `from` ends up under `to`. */
  zoom(wanted: number, from: Point = this.middle(), to: Point = from): void {
    const [before, factor] = [this.plane.getBoundingClientRect(), this.allowed(wanted)];
    this.plane.style.width = `${before.width * factor}px`;
    const after = this.plane.getBoundingClientRect();
    this.frame.scrollBy(
      after.left + (from[0] - before.left) * factor - to[0],
      after.top + (from[1] - before.top) * factor - to[1],
    );
  }

  /** Brings a hex to the middle, unless it is in view. */
  reveal(hex: Hex): void {
    const { frame, box } = this;
    const [{ left, top, width }, [x, y]] = [this.plane.getBoundingClientRect(), centreOf(spotOf(hex))];
    const [scale, middle] = [width / box.width, this.middle()];
    const [right, down] = [left + (x - box.x) * scale - middle[0], top + (y - box.y) * scale - middle[1]];
    const isOut = (off: number, room: number): boolean => Math.abs(off) > room / 2 - RADIUS * scale;
    frame.scrollBy(isOut(right, frame.clientWidth) ? right : 0, isOut(down, frame.clientHeight) ? down : 0);
  }

  private startDragging(): () => boolean {
    const { frame } = this;
    let [start, isDragged]: [Point | undefined, boolean] = [undefined, false];
    frame.onpointerdown = (event) => {
      [start, isDragged] = [
        event.pointerType === "mouse" && event.target !== frame ? pointOf(event) : undefined,
        false,
      ];
    };
    frame.onpointermove = (event) => {
      if (!start || !event.buttons || (!isDragged && gapBetween(start, pointOf(event)) < SLIP_PX)) return;
      isDragged = true;
      frame.setPointerCapture(event.pointerId);
      frame.scrollBy(start[0] - event.clientX, start[1] - event.clientY);
      start = pointOf(event);
    };
    return () => isDragged;
  }

  /** A large map is slow to lay out, so it is only stretched until the fingers lift. */
  private startPinching(): void {
    const { frame, plane } = this;
    let pinch: { from: Point; gap: number; to: Point; factor: number } | undefined;
    const follow = (event: TouchEvent): void => {
      if (event.touches.length !== 2) return;
      if (event.cancelable) event.preventDefault();
      const [first, second] = [pointOf(event.touches[0]!), pointOf(event.touches[1]!)];
      const [to, gap] = [between(first, second), gapBetween(first, second)];
      if (!pinch) {
        const { left, top } = plane.getBoundingClientRect();
        plane.style.transformOrigin = `${to[0] - left}px ${to[1] - top}px`;
      }
      const { from, gap: before } = pinch ?? { from: to, gap };
      pinch = { from, gap: before, to, factor: this.allowed(gap / before) };
      plane.style.transform = `translate(${to[0] - from[0]}px, ${to[1] - from[1]}px) scale(${pinch.factor})`;
    };
    const finish = (): void => {
      plane.style.transform = "";
      if (pinch) this.zoom(pinch.factor, pinch.from, pinch.to);
      pinch = undefined;
    };
    for (const name of ["touchstart", "touchmove"] as const) frame.addEventListener(name, follow, { passive: false });
    for (const name of ["touchend", "touchcancel"]) frame.addEventListener(name, finish);
  }
}
