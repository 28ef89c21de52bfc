import { columnOf, type Hex, hexAt, joined, readHex, readHexes, rowOf } from "../../core/procedures/map/hex.ts";
import { hexesOf, type PlayedMap, terrainAt } from "../../core/procedures/map/map.ts";
import type { Roll } from "../../core/roll/recorder.ts";
import { element, find, findAll } from "../page/document.ts";
import { type LiveForm, page } from "../page/page.ts";
import { valuesIn } from "../play/form.ts";
import { complaint } from "../roller/complaint.ts";
import { library, unpack } from "../roller/parcel.ts";
import { ARROWS } from "./arrows.ts";
import { eventsOf, isQuiet, journeyPage, type RolledJourney } from "./journey-page.ts";
import { drawMarks } from "./marks.ts";
import { hexTold, routeTold, routeWords } from "./told.ts";
import { MapWindow } from "./window.ts";

const ZOOM_STEP = 1.5;
const KEYS: Record<string, string> = { "+": "in", "=": "in", "-": "out", Backspace: "back" };
/** The fields that only a route has. */
const OF_A_ROUTE = ["route", "pace", "rests"];

/** A map on the site. Its form holds the hex or the route, so that typing one is the same as tapping it. */
export class LiveMap {
  private readonly live: LiveForm;
  private readonly block: HTMLElement;
  private readonly map: PlayedMap;
  private readonly marks: SVGSVGElement;
  private readonly window: MapWindow;
  /** What the box under the map says until a hex is chosen. */
  private readonly hint: HTMLElement[];
  private isRouting: boolean;
  private cursor?: Hex;
  private journey?: RolledJourney;
  private sheet?: HTMLElement;
  private unpacked?: Promise<void>;

  constructor(live: LiveForm, block: HTMLElement) {
    [this.live, this.block, this.map] = [live, block, live.parcel.definitions[0] as PlayedMap];
    this.marks = block.querySelector(".map-marks")!;
    this.hint = findAll(".map-told .remark", block);
    const frame = find(".map-window", block);
    this.window = new MapWindow(frame, this.marks, (hex) => this.tap(hex));
    this.isRouting = Boolean(this.typed("route"));
    for (const button of findAll("[data-does]", block)) button.onclick = () => this.act(button.dataset.does!);
    frame.role = "application";
    frame.onkeydown = (event) => this.onKey(event);
    live.form.addEventListener("chosen", () => this.follow());
    live.form.addEventListener("rolled", (event) => this.onRolled((event as CustomEvent<Roll>).detail));
    addEventListener("beforeprint", () => this.makeSheet());
    this.follow();
    this.window.reveal(
      this.party ?? hexAt(Math.ceil(this.map.grid[0]!.length / 2), Math.ceil(this.map.grid.length / 2)),
    );
  }

  private typed(name: string): string {
    return find<HTMLInputElement>(`[name=${name}]`, this.live.form).value.trim();
  }

  private onMap(hex: Hex | undefined): Hex | undefined {
    return hex && terrainAt(this.map, hex) && hex;
  }

  private get party(): Hex | undefined {
    return this.onMap(readHex(page.choices.get(`${this.map.id}.party`) ?? ""));
  }

  private get stops(): Hex[] {
    return this.isRouting ? (readHexes(this.typed("route")) ?? []) : [];
  }

  private lay(stops: readonly Hex[]): void {
    // On a phone, the last result would cover the route's own figures. It is in the log.
    this.live.status.replaceChildren();
    this.live.set({ hex: "", route: stops.join(", ") });
  }

  private tap(hex: Hex): void {
    if (!this.onMap(hex)) return;
    this.cursor = hex;
    const { stops, journey } = this;
    if (this.isRouting) {
      // A journey that is done is followed by one from where it ended.
      const before = journey ? stops.slice(-1) : stops;
      return this.lay(before.at(-1) === hex ? before.slice(0, -1) : [...before, hex]);
    }
    this.live.set({ hex, route: "" });
    void this.live.roll();
  }

  private startRoute(): void {
    const { map, live, party } = this;
    const check = typeof map.check === "object" ? library.definitions.get(map.check.link) : undefined;
    const paces = check && "paces" in check ? check.paces : [];
    if (paces.length && page.choices.get(`${map.id}.pace`) === undefined)
      live.set({ pace: paces[(paces.length - 1) >> 1]!.name });
    this.lay(party ? [party] : []);
  }

  private act(what: string): void {
    const acts: Record<string, () => unknown> = {
      in: () => this.window.zoom(ZOOM_STEP),
      out: () => this.window.zoom(1 / ZOOM_STEP),
      hex: () => ((this.isRouting = false), this.live.set({ hex: this.party ?? "", route: "" }), this.follow()),
      route: () => this.isRouting || ((this.isRouting = true), this.startRoute(), this.follow()),
      back: () => this.isRouting && this.lay(this.stops.slice(0, -1)),
      clear: () => this.lay([]),
      travel: () => this.live.roll(),
      print: () => (this.makeSheet(), print()),
    };
    acts[what]!();
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    const from = this.cursor ?? this.party ?? hexesOf(this.map)[0]!;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key === "Enter" || key === " ") this.tap(from);
    else if (KEYS[key]) this.act(KEYS[key]);
    else if (ARROWS[key]) {
      const [right, down] = ARROWS[key];
      // The cursor leaps a gap in the map.
      const ahead = Array.from(
        { length: 98 },
        (_, step) => [columnOf(from) + right * (step + 1), rowOf(from) + down * (step + 1)] as const,
      );
      const next = ahead.find(([column, row]) => (this.map.grid[row - 1]?.[column - 1] ?? -1) >= 0);
      const hex = (this.cursor = next && (this.cursor ?? this.party) ? hexAt(...next) : from);
      this.window.reveal(hex);
      this.draw();
      void this.tell(() => hexTold(this.map, hex));
    } else return;
    event.preventDefault();
  }

  private onRolled(roll: Roll): void {
    const { map, stops, live } = this;
    this.forgetJourney();
    if (roll.hexes) this.journey = { stops, roll, summary: routeWords(map, stops, valuesIn(live.form, map)) };
    const hex = stops.at(-1) ?? readHex(this.typed("hex"))!;
    // On a phone the result covers the box under the map.
    if (!roll.hexes)
      live.status.firstElementChild!.after(element("div", { className: "map-brief" }, ...hexTold(map, hex)));
    page.choices.set(`${map.id}.party`, hex);
    this.draw();
    // By the next frame, the page knows how much of it the result covers.
    if (!roll.hexes) requestAnimationFrame(() => requestAnimationFrame(() => this.uncover()));
  }

  /** Keeps the rolled hex in sight, unless its result needs the whole screen. */
  private uncover(): void {
    if (this.live.status.offsetHeight < innerHeight / 2)
      this.marks.querySelector(".cursor")!.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private forgetJourney(): void {
    this.sheet?.remove();
    this.journey = this.sheet = undefined;
  }

  private makeSheet(): void {
    this.sheet ??= this.journey && journeyPage(this.map, this.block, this.journey);
  }

  /** Shows what the form now says. Another tab may have changed it. */
  private follow(): void {
    const { map, live } = this;
    if (this.typed("route") || this.typed("hex")) this.isRouting = Boolean(this.typed("route"));
    for (const field of findAll<HTMLInputElement>("[name]", live.form)) {
      if (field.name !== "hex" && !OF_A_ROUTE.includes(field.name)) continue;
      field.disabled = (field.name === "hex") === this.isRouting;
      field.closest<HTMLElement>("[data-choice]")!.hidden = field.disabled;
    }
    const { stops } = this;
    if (String(stops) !== String(this.journey?.stops)) this.forgetJourney();
    const hex = this.isRouting ? undefined : this.onMap(readHex(this.typed("hex")));
    this.cursor = hex ?? this.cursor;
    this.draw();
    void this.tell(() =>
      this.isRouting ? routeTold(map, stops, valuesIn(live.form, map)) : hex ? hexTold(map, hex) : this.hint,
    );
  }

  private draw(): void {
    const { block, stops, journey, isRouting } = this;
    const met = journey ? eventsOf(journey.roll).filter((event) => !isQuiet(event)) : [];
    drawMarks(this.marks, {
      stops,
      route: joined(stops, (hex) => this.onMap(hex)),
      met: met.map(({ hex }) => hex),
      party: [this.party ?? []].flat(),
      cursor: [this.cursor ?? []].flat(),
    });
    const button = (does: string): HTMLButtonElement => find(`[data-does=${does}]`, block);
    button("hex").ariaPressed = String(!isRouting);
    button("route").ariaPressed = String(isRouting);
    find(".map-acts", block).hidden = !isRouting;
    button("travel").disabled = stops.length < 2;
    button("print").disabled = !journey;
    button("back").disabled = button("clear").disabled = !stops.length;
  }

  private async tell(words: () => HTMLElement[]): Promise<void> {
    const told = find(".map-told [aria-live]", this.block);
    try {
      await (this.unpacked ??= unpack(this.live.parcel).catch(
        (fault) => ((this.unpacked = undefined), Promise.reject(fault)),
      ));
      told.replaceChildren(...words());
    } catch (fault) {
      told.replaceChildren(complaint(fault));
    }
  }
}
