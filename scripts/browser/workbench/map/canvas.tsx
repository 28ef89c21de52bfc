import type { JSX, TargetedPointerEvent } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { mapSvg } from "../../../core/procedures/map/draw/drawing.ts";
import type { IconSvg } from "../../../core/procedures/map/draw/pictures.ts";
import {
  centreOf,
  type Extent,
  hexagonAt,
  hexUnder,
  shown,
  sizeOf,
  spotOf,
} from "../../../core/procedures/map/draw/plane.ts";
import { columnOf, type Hex, hexAt, joined, rowOf } from "../../../core/procedures/map/hex.ts";
import { type HexMap, terrainAt } from "../../../core/procedures/map/map.ts";
import { NO_HEX } from "../../../core/procedures/map/written-hexes.ts";
import { ARROWS } from "../../map/arrows.ts";
import { TryRoll } from "../grid/play.tsx";
import { type Board, symbolAt } from "./board.ts";
import { hexesOn, type Paint } from "./written.ts";

interface CanvasProps {
  board: Board;
  paints: readonly Paint[];
  compiled: HexMap | undefined;
  iconSvg: IconSvg;
  /** The place or region in hand, and the path. */
  lit: Iterable<Hex>;
  line: readonly Hex[];
  /** The hexes that a pointer has been dragged over so far. */
  onStroke(hexes: readonly Hex[], isDone: boolean): void;
}

const LETTERED_FOR_PT = 19;
const outlines = (hexes: Iterable<Hex>): string => [...hexes].map((hex) => hexagonAt(centreOf(spotOf(hex)))).join("");

/** The map as it was last compiled, under flat hexes for whatever has been painted since. */
export function Canvas({ board, paints, compiled, iconSvg, lit, line, onStroke }: CanvasProps): JSX.Element {
  const [columns, rows] = [board[0]!.length, board.length];
  const extent: Extent = { columns: [1, columns], rows: [1, rows] };
  const [width, height] = sizeOf(extent);
  const [cursor, setCursor] = useState<Hex>("0101");
  const stroke = useRef<Hex[] | undefined>(undefined);
  const drawn = useMemo(
    () =>
      compiled?.grid.length
        ? mapSvg(compiled, { extent, radiusPt: LETTERED_FOR_PT, id: "painter", title: compiled.title, iconSvg })
        : "",
    [compiled, columns, rows, iconSvg],
  );
  const fresh = new Map<string, Hex[]>();
  for (const [hex, symbol] of hexesOn(board)) {
    if (compiled && terrainAt(compiled, hex)?.symbol === symbol) continue;
    (fresh.get(symbol) ?? fresh.set(symbol, []).get(symbol)!).push(hex);
  }

  function follow(event: TargetedPointerEvent<SVGSVGElement>): void {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      event.currentTarget.getScreenCTM()!.inverse(),
    );
    const [hex, before] = [hexUnder([x, y]), stroke.current];
    if (!before || !hex || !symbolAt(board, hex) || hex === before.at(-1)) return;
    // A quick hand skips hexes between two events.
    stroke.current = before.length
      ? [...before, ...joined([before.at(-1)!, hex], (each) => symbolAt(board, each)).slice(1)]
      : [hex];
    setCursor(hex);
    onStroke(stroke.current, false);
  }

  function finish(isKept: boolean): void {
    const hexes = stroke.current;
    stroke.current = undefined;
    if (hexes?.length) onStroke(isKept ? hexes : [], true);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [right, down] = ARROWS[event.key] ?? [0, 0];
    const next = hexAt(
      Math.max(1, Math.min(columns, columnOf(cursor) + right)),
      Math.max(1, Math.min(rows, rowOf(cursor) + down)),
    );
    const isPress = event.key === "Enter" || event.key === " ";
    if (!isPress && !right && !down) return;
    event.preventDefault();
    setCursor(next);
    if (isPress || event.shiftKey) onStroke([next], true);
    const surface = event.currentTarget as Element;
    requestAnimationFrame(() =>
      surface.querySelector(".cursor")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    );
  }

  const under = paints.find(({ symbol }) => symbol === symbolAt(board, cursor));
  return (
    <>
      <div class="painter-window">
        <div class="painter-plane" style={{ "--across": width, "--down": height }}>
          <div dangerouslySetInnerHTML={{ __html: drawn }} aria-hidden="true" />
          <svg
            viewBox={`0 0 ${width} ${height}`}
            role="application"
            aria-label="The map. Move with the arrow keys, and press Enter to use the tool."
            tabindex={0}
            onKeyDown={onKeyDown}
            onPointerDown={(event) => {
              if (event.button || !event.isPrimary) return finish(false);
              event.currentTarget.setPointerCapture(event.pointerId);
              stroke.current = [];
              follow(event);
            }}
            onPointerMove={follow}
            onPointerUp={() => finish(true)}
            onPointerCancel={() => finish(false)}
          >
            {[...fresh].map(([symbol, hexes]) => (
              <path
                key={symbol}
                class={symbol === NO_HEX ? "blank" : "fresh"}
                fill={paints.find((each) => each.symbol === symbol)?.colour}
                d={outlines(hexes)}
              />
            ))}
            <path class="lit" d={outlines(lit)} />
            <path
              class="laid"
              d={line.length ? `M${[line[0]!, ...line].map((hex) => shown(centreOf(spotOf(hex)))).join(" ")}` : ""}
            />
            <path class="cursor" d={outlines([cursor])} />
          </svg>
        </div>
      </div>
      <div class="painter-at">
        <p aria-live="polite">
          <b>{cursor}</b> {under?.name ?? "No hex"}
        </p>
        {compiled && under && <TryRoll key={cursor} id={compiled.id} given={{ hex: cursor }} />}
      </div>
    </>
  );
}
