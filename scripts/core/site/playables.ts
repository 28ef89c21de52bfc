import type { Values } from "../procedures/inputs.ts";
import type { Definition } from "../procedures/kinds.ts";
import type { Medium, Renderer } from "../render/renderer.ts";
import type { Html } from "../text/html.ts";
import { DEEP_ROOT, definitionPath } from "./addresses.ts";
import { firstValues, formOf, type RollerForm } from "./forms.ts";
import { chapterPath } from "./navigation.ts";

/** A definition with its form, as its own page, the screen and other sites show it. Its links are from `DEEP_ROOT`. */
export interface Playable {
  id: string;
  title: string;
  level?: string;
  number?: string;
  path: string;
  values?: Values;
  form: RollerForm;
  definitionHtml: Html;
}

export function mediumAt(root: string): Medium {
  return {
    href: (id) => root + definitionPath(id),
    bestiaryHref: `${root}bestiary/index.html`,
    chapterHref: (slug) => root + chapterPath({ slug }),
    assets: `${root}assets/`,
    paged: false,
  };
}

/** Renders each definition once, for all the places that show it alone. */
export class Playables {
  private readonly renderer: Renderer;
  private readonly made = new Map<Definition, Playable>();

  constructor(renderer: Renderer) {
    this.renderer = renderer;
  }

  of(definition: Definition): Playable {
    const { renderer, made } = this;
    if (!made.has(definition)) {
      const { id, title, level } = definition;
      const values = firstValues(definition, renderer.book);
      made.set(definition, {
        ...{ id, title, level, values, number: renderer.book.numbers.get(id), path: definitionPath(id) },
        form: formOf(definition, values, renderer.book),
        definitionHtml: renderer.definition(definition, mediumAt(DEEP_ROOT), 1, { untitled: true }),
      });
    }
    return made.get(definition)!;
  }

  /** A definition on the screen, where its title rolls it. */
  card(definition: Definition): Html {
    return this.renderer.templates.render("site/card.njk", { ...this.of(definition), root: DEEP_ROOT });
  }
}
