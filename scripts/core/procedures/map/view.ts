import type { Html } from "../../text/html.ts";
import type { Printing, View } from "../view.ts";
import { type Drawing, hasBounds, LEAST_RADIUS_PT, mapSvg } from "./draw/drawing.ts";
import { emsOf } from "./draw/lettering.ts";
import { boxOf, type Extent, extentOf, RADIUS, sizeOf, spotsIn } from "./draw/plane.ts";
import { forPlayers } from "./editions.ts";
import { hexAt } from "./hex.ts";
import { MapKey } from "./key.ts";
import { distanceWords, legendHeightPt, type LegendItem, scaleBarHtml, signLegend, terrainLegend } from "./legend.ts";
import { type HexMap, terrainAt } from "./map.ts";
import { type MapRoom, planSheets, type SheetPlan, type SizePt } from "./sheets.ts";

/** Where a map is shown: on a screen's panel, which it may share; or loose, perhaps for the players. */
interface Showing {
  only?: "steps" | "pages";
  shares?: boolean;
  players?: boolean;
}

/** As the stylesheet sets them: the title's line, and the frame with the space below it. */
const [HEAD_PT, FRAME_PT] = [30, 8];
const SMALL_CAPS_WIDENING = 1.15;
/** A longer legend would crowd the map, so its terrains are listed after it. */
const MOST_LEGEND_SHARE = 0.22;
/** A loose map that is taller than this has its sheet to itself. */
const LOOSE_PAGE_SHARE = 0.66;
/** The site letters its map for this size; a reader zooms to it. */
const SITE_RADIUS_PT = 19;
/** Of a panel that it shares, if it can be read at that width. */
const PANEL_SHARES = [0.56, 0.68];

class MapShown {
  private readonly map: HexMap;
  private readonly printing: Printing;
  private readonly key?: MapKey;
  private readonly terrains: LegendItem[];
  private readonly signs: LegendItem[];
  private readonly whole: Extent;

  constructor(map: HexMap, printing: Printing, players?: boolean) {
    [this.map, this.printing] = [players ? forPlayers(map) : map, printing];
    this.key = players ? undefined : new MapKey(map, printing);
    this.whole = extentOf(map);
    this.terrains = terrainLegend(this.map, printing.iconSvg);
    const bounds = !players && map.regions.some(hasBounds);
    this.signs = signLegend(this.map, printing.say, { dots: this.key?.dotWords(), bounds });
  }

  private svg(drawing: Pick<Drawing, "extent" | "radiusPt" | "parts" | "isPrinted">, index: number): Html {
    const { map, key, printing } = this;
    // No definition's id has an underscore.
    const id = `${map.id}_map${index}`;
    return mapSvg(map, { ...drawing, id, title: map.title, densityOf: key?.dotsIn, iconSvg: printing.iconSvg });
  }

  private legendOn({ width, height }: SizePt): LegendItem[] {
    const all = [...this.terrains, ...this.signs];
    return legendHeightPt(all, width) > height * MOST_LEGEND_SHARE ? this.signs : all;
  }

  private plan(body: SizePt, { only }: Showing): { plans: SheetPlan[]; room: MapRoom; legend: LegendItem[] } {
    const legend = this.legendOn(body);
    const furniturePt = (width: number): number => HEAD_PT + FRAME_PT + legendHeightPt(legend, width);
    const room = { body, furniturePt, isBound: !only, mayTurn: !only };
    const hasHexes = (part: Extent): boolean => spotsIn(part).some((spot) => terrainAt(this.map, hexAt(...spot)));
    return { plans: planSheets(this.whole, room, hasHexes), room, legend };
  }

  onPaper(page: SizePt, showing: Showing): object {
    const { map, printing } = this;
    const widths = showing.shares ? PANEL_SHARES.map((share) => page.width * share) : [];
    const shared = widths
      .map((width) => this.plan({ ...page, width }, showing))
      .find(({ plans }) => plans.length === 1);
    const { plans, room, legend } = shared ?? this.plan(page, showing);
    const sheets = plans.map((plan, index) => {
      const { extent, radiusPt, isTurned, side, part } = plan;
      const [width, height] = sizeOf(extent).map((units) => (units * radiusPt) / RADIUS) as [number, number];
      const parts = plan.parts?.map((each, number) => ({ name: String(number + 1), extent: each }));
      // An upright sheet may share its page with a chapter's title, and with the start of its key.
      const isAlone = showing.only === "steps" || (showing.only && height > room.body.height * LOOSE_PAGE_SHARE);
      const isFull = !shared && Boolean(isTurned ?? side ?? part ?? isAlone);
      return {
        ...{
          isTurned,
          side,
          isFull,
          isFirst: !index,
          svg: this.svg({ extent, radiusPt, parts, isPrinted: true }, index),
        },
        besidePt: shared && { width: Math.floor(room.body.width), height: Math.floor(room.body.height) },
        size: `width:${width.toFixed(1)}pt;height:${height.toFixed(1)}pt`,
        part: parts
          ? printing.say("Overview")
          : part && printing.say("Part {number} of {count}", { number: part, count: plans.length - 1 }),
        scaleHtml: scaleBarHtml(map, radiusPt, printing.say),
        legend: side
          ? legend.filter((item) => this.signs.includes(item) === (side === "right"))
          : radiusPt < LEAST_RADIUS_PT
            ? legend.filter((item) => !item.isFine)
            : legend,
      };
    });
    const hasKey = showing.only !== "steps";
    const key = hasKey ? this.keyView() : undefined;
    const spilled = legend === this.signs && !key?.terrains ? this.terrains : undefined;
    return {
      sheets,
      spilled,
      key,
      scale: this.scaleWords(),
      titleEms: Math.ceil(emsOf(map.title) * SMALL_CAPS_WIDENING),
    };
  }

  onSite(): object {
    const { whole } = this;
    const [[left, top], [width, height]] = [boxOf(whole), sizeOf(whole)];
    return {
      live: {
        svg: this.svg({ extent: whole, radiusPt: SITE_RADIUS_PT }, 0),
        width,
        height,
        box: `${left} ${top} ${width} ${height}`,
      },
      legend: [...this.terrains, ...this.signs],
      key: this.keyView(),
      scale: this.scaleWords(),
    };
  }

  private scaleWords(): string {
    const { say } = this.printing;
    return say("One hex is {distance}", { distance: distanceWords(this.map, 1, say) });
  }

  private keyView(): Record<string, unknown> | undefined {
    const { key, map, printing } = this;
    if (!key) return undefined;
    const checkHtml = typeof map.check === "object" ? printing.text([map.check]) : undefined;
    return {
      checkHtml,
      terrains: key.terrains(printing.iconSvg),
      regions: key.regions(),
      places: key.places(printing.iconSvg),
    };
  }
}

/** A map is drawn for the room that it has, so its partial says where it is. */
export const mapView: View<HexMap> = (map, printing) => ({
  shown(showing: Showing): object {
    const shown = new MapShown(map, printing, showing.players);
    return printing.bodyPt ? shown.onPaper(printing.bodyPt(), showing) : shown.onSite();
  },
});
