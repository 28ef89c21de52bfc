import type { JSX } from "preact";
import { type IconSvg, swatchSvg } from "../../../core/procedures/map/draw/pictures.ts";
import { TERRAIN_NAMES } from "../../../core/procedures/map/looks.ts";
import { NO_HEX } from "../../../core/procedures/map/written-hexes.ts";
import { capitalised } from "../../../core/text/slug.ts";
import type { Paint } from "./written.ts";

interface PaletteProps {
  paints: readonly Paint[];
  symbol: string;
  iconSvg: IconSvg;
  onPick(symbol: string): void;
  onAdd(name: string): void;
}

/** The map's key, to paint with. */
export function Palette({ paints, symbol, iconSvg, onPick, onAdd }: PaletteProps): JSX.Element {
  return (
    <div class="painter-row" role="group" aria-label="Terrains">
      {paints.map((paint) => (
        <button
          type="button"
          key={paint.symbol}
          aria-pressed={paint.symbol === symbol}
          onClick={() => onPick(paint.symbol)}
        >
          <span dangerouslySetInnerHTML={{ __html: swatchSvg(paint, iconSvg) }} />
          {paint.name}
        </button>
      ))}
      <button type="button" aria-pressed={symbol === NO_HEX} onClick={() => onPick(NO_HEX)}>
        No hex
      </button>
      <select aria-label="Add a terrain" value="" onChange={({ currentTarget }) => onAdd(currentTarget.value)}>
        <option value="">Add a terrain…</option>
        {[...TERRAIN_NAMES.map(capitalised).sort(), "Something else"].map((name) => (
          <option>{name}</option>
        ))}
      </select>
    </div>
  );
}

/** The paths or the regions, and one more that is new. */
export function PartList(props: {
  what: string;
  names: string[];
  index: number;
  onPick(index: number): void;
}): JSX.Element {
  const { what, names, index, onPick } = props;
  return (
    <div class="painter-row" role="group" aria-label={`${capitalised(what)}s`}>
      {[...names, `New ${what}`].map((name, at) => (
        <button type="button" key={at} aria-pressed={at === Math.min(index, names.length)} onClick={() => onPick(at)}>
          {at === names.length && "+ "}
          {name}
        </button>
      ))}
    </div>
  );
}
