import type { Definition } from "../procedures/kinds.ts";
import type { Html } from "../text/html.ts";
import { staleIds } from "./stale.ts";
import type { Medium, Renderer } from "./renderer.ts";

/** The markup of definitions on paper, kept from one document to the next, and from one draft of a book to the next. */
export class RenderedDefinitions {
  private renderer?: Renderer;
  /** By id, then by the way that it was asked for. */
  private readonly known = new Map<string, Map<string, Html>>();

  html(renderer: Renderer, medium: Medium, definition: Definition, level: number = 2, values: object = {}): Html {
    this.follow(renderer);
    const { id } = definition;
    const ways = this.known.get(id) ?? this.known.set(id, new Map()).get(id)!;
    const bodyPt = medium.bodyPt!;
    const anySize = JSON.stringify([medium.besideBooklet, level, values]);
    const sized = (): string => anySize + JSON.stringify(bodyPt());
    const found = ways.get(anySize) ?? ways.get(sized());
    if (found !== undefined) return found;
    // Only a definition that asks the size of the page is rendered again for another.
    let way = anySize;
    const watched = { ...medium, bodyPt: () => ((way = sized()), bodyPt()) };
    const html = renderer.definition(definition, watched, level, values);
    ways.set(way, html);
    return html;
  }

  private follow(renderer: Renderer): void {
    if (renderer === this.renderer) return;
    const stale = this.renderer && staleIds(this.renderer, renderer);
    if (stale) for (const id of stale) this.known.delete(id);
    else this.known.clear();
    this.renderer = renderer;
  }
}
