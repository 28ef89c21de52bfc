// The map's painter.
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { type Hex, MOST_IN_A_LINE } from "../../../core/procedures/map/hex.ts";
import { type HexMap, placeIn } from "../../../core/procedures/map/map.ts";
import { NO_HEX } from "../../../core/procedures/map/written-hexes.ts";
import { capitalised } from "../../../core/text/slug.ts";
import { engine } from "../engine/client.ts";
import type { KindEditorProps, YamlValue } from "../kind-editor.ts";
import { childValue, textIn, type YamlMap } from "../yaml/values.ts";
import { boardText, freeSymbol, resized } from "./board.ts";
import { Canvas } from "./canvas.tsx";
import { Inspector, type PartKind } from "./inspector.tsx";
import { Palette, PartList } from "./palette.tsx";
import { type InHand, stroked, TOOLS } from "./tools.ts";
import { asGrid, boardOf, itemsIn, keyOf, longForm, paintsOf, pairsIn, placeKey, stopsOf } from "./written.ts";

/** The keys that the painter edits. The schema's form has the rest. */
export const OWN_KEYS = ["key", "hexes", "regions", "places", "paths"];

const LISTS = { path: "paths", region: "regions" } as const;

function useSilhouettes({ compiled, icons }: KindEditorProps<HexMap>): (icon: string) => string {
  const [found, setFound] = useState<Record<string, string>>({});
  const names = compiled ? [...compiled.terrains, ...compiled.places].flatMap(({ icon }) => icon ?? []) : [];
  useEffect(() => void (names.length && icons(names).then(setFound)), [names.join()]);
  return useCallback((icon) => (Object.hasOwn(found, icon) ? found[icon]! : ""), [found]);
}

export function MapEditor(editor: KindEditorProps<HexMap>): JSX.Element {
  const { written, compiled, change } = editor;
  const { board, form } = useMemo(() => boardOf(written, compiled), [written, compiled]);
  const key = keyOf(written, board);
  const paints = paintsOf(key, compiled);
  const iconSvg = useSilhouettes(editor);
  const [held, setHeld] = useState<InHand>({ tool: "paint", symbol: "", index: Infinity });
  const [stroke, setStroke] = useState<readonly Hex[]>([]);
  const take = (more: Partial<InHand> | void): void => setHeld((old) => ({ ...old, ...more }));
  const symbol = held.symbol === NO_HEX || held.symbol in key ? held.symbol : (paints[0]?.symbol ?? NO_HEX);
  const tools = (Object.keys(TOOLS) as InHand["tool"][]).slice(form === "grid" ? 0 : 2);
  const hand = { ...held, symbol, tool: tools.includes(held.tool) ? held.tool : tools[0]! };
  const { tool, hex, index } = hand;
  const list = tool === "path" || tool === "region" ? LISTS[tool] : undefined;

  function onStroke(hexes: readonly Hex[], isDone: boolean): void {
    setStroke(isDone ? [] : hexes);
    if (isDone && hexes.length) take(stroked(written, board, hand, hexes).write(change));
  }

  /** The last of a list takes the list with it. */
  function remove(from: string, step: string | number): void {
    change(Object.keys(written[from] ?? {}).length > 1 ? [from, step] : [from], undefined);
    take({ index: Infinity });
  }

  // A map with no key gains a whole one at its first change.
  const putTerrain = (at: string, value: YamlValue, gesture?: string): void =>
    pairsIn(written.key).length
      ? change(["key", at], value, gesture)
      : change(["key"], { ...key, [at]: value }, gesture);

  function addTerrain(name: string): void {
    const added = freeSymbol(name, Object.keys(key));
    putTerrain(added, /^(Sea|Lake)$/.test(name) ? { name, check: "none" } : name);
    take({ symbol: added });
  }

  async function stock(id: string): Promise<void> {
    const [at, lair] = await engine.newLair(id);
    change(["places", at], { ...lair });
    take({ hex: at });
  }

  function inspector(): JSX.Element | undefined {
    const inspect = (
      kind: PartKind,
      title: string,
      part: YamlMap,
      put: (part: YamlMap, gesture: string) => void,
      buttons: JSX.Element | false,
      colour?: string,
    ): JSX.Element => (
      <Inspector
        {...{ kind, title, part, colour, editor }}
        key={title}
        check={textIn(written.check)}
        onChange={(next, field) => put(next, `${title} ${field}`)}
      >
        {buttons}
      </Inspector>
    );
    const button = (words: string, onClick: () => void): JSX.Element => (
      <button type="button" onClick={onClick}>
        {words}
      </button>
    );
    if (list) {
      const [part, kind] = [itemsIn(written[list])[index], tool as PartKind];
      const stops = part ? stopsOf(part) : [];
      const buttons = (
        <>
          {stops.length > 2 && button("Take back a stop", () => change([list, index, "through"], stops.slice(0, -1)))}
          {button(`Remove the ${kind}`, () => remove(list, index))}
        </>
      );
      return (
        part &&
        inspect(
          kind,
          `${capitalised(kind)} ${index + 1}`,
          part,
          (next, gesture) => change([list, index], next, gesture),
          buttons,
        )
      );
    }
    if (tool === "place") {
      if (!hex) return undefined;
      const at = placeKey(written, hex);
      const labelled = at === undefined && form !== "grid" && compiled ? placeIn(compiled, hex)?.name : undefined;
      const put = (next: YamlMap, gesture: string): void =>
        Object.keys(next).length ? change(["places", at ?? hex], next, gesture) : remove("places", at!);
      const part = longForm(labelled ?? childValue(written.places, at ?? hex));
      return inspect(
        "place",
        `Hex ${hex}`,
        part,
        put,
        at !== undefined && button("Remove the place", () => remove("places", at)),
      );
    }
    const paint = paints.find((each) => each.symbol === symbol);
    const isUnused =
      !board.some((row) => row.includes(symbol)) && button("Remove the terrain", () => remove("key", symbol));
    const put = (next: YamlMap, gesture: string): void =>
      putTerrain(symbol, Object.keys(next).join() === "name" ? next.name! : next, gesture);
    return paint && inspect("terrain", `Terrain ${symbol}`, longForm(key[symbol]), put, isUnused, paint.colour);
  }

  const size = (label: string, count: number, to: (count: number) => [columns: number, rows: number]): JSX.Element => (
    <label>
      {label}
      <input
        type="number"
        min={1}
        max={MOST_IN_A_LINE}
        value={count}
        onChange={({ currentTarget: { valueAsNumber } }) => {
          const wanted = Math.max(1, Math.min(MOST_IN_A_LINE, Math.round(valueAsNumber) || count));
          change(["hexes"], boardText(resized(board, ...to(wanted), symbol)));
        }}
      />
    </label>
  );
  const convert = (): void =>
    Object.entries(asGrid(written, compiled!)).forEach(([name, value]) => change([name], value, "to a grid"));
  const names = list ? itemsIn(written[list]).map(({ name, type }) => textIn(name) || capitalised(textIn(type))) : [];
  return (
    <div class="painter">
      <div class="painter-row" role="group" aria-label="Tools">
        {tools.map((each) => (
          <button
            type="button"
            key={each}
            aria-pressed={each === tool}
            onClick={() => take({ tool: each, index: Infinity, start: undefined })}
          >
            {TOOLS[each].title}
          </button>
        ))}
      </div>
      {form === "file" && (
        <p class="painter-hint">The terrain is in {textIn(written.hexes)}. Open that file to change it.</p>
      )}
      {form === "lines" && (
        <p class="painter-hint">
          The terrain is written as numbered lines.{" "}
          <button
            type="button"
            disabled={!compiled || editor.problems.some(({ severity }) => severity === "error")}
            onClick={convert}
          >
            Make it a grid to paint
          </button>
        </p>
      )}
      {list && (
        <PartList what={tool} names={names} index={index} onPick={(at) => take({ index: at, start: undefined })} />
      )}
      {(tool === "paint" || tool === "fill") && (
        <Palette {...{ paints, symbol, iconSvg }} onPick={(picked) => take({ symbol: picked })} onAdd={addTerrain} />
      )}
      {tool === "place" && compiled && (
        <div class="painter-row">
          <button type="button" onClick={() => stock(compiled.id)}>
            Roll a secret lair
          </button>
        </div>
      )}
      <p class="painter-hint">{TOOLS[tool].hint}</p>
      <Canvas {...stroked(written, board, hand, stroke)} {...{ paints, compiled, iconSvg, onStroke }} />
      {inspector()}
      {form === "grid" && (
        <div class="painter-row painter-size">
          {size("Columns", board[0]!.length, (columns) => [columns, board.length])}
          {size("Rows", board.length, (rows) => [board[0]!.length, rows])}
        </div>
      )}
    </div>
  );
}
