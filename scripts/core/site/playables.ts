import { placedIn } from "../book/book.ts";
import type { Values } from "../procedures/inputs.ts";
import type { Definition } from "../procedures/kinds.ts";
import type { Medium, Renderer } from "../render/renderer.ts";
import type { Html } from "../text/html.ts";
import { cardsPath, DEEP_ROOT, definitionPath } from "./addresses.ts";
import { dataScript, type FileMakers } from "./files.ts";
import { firstValues, formOf, type RollerForm } from "./forms.ts";
import { scriptJson } from "./parcels.ts";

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

const CARDS_IN_A_FILE = 12;

export function mediumAt(root: string): Medium {
  return { href: (id) => root + definitionPath(id), assets: `${root}assets/`, paged: false };
}

/** Renders each definition once, for all the places that show it alone. */
export class Playables {
  readonly cardFiles: number;
  private readonly renderer: Renderer;
  private readonly made = new Map<Definition, Playable>();

  constructor(renderer: Renderer) {
    this.renderer = renderer;
    this.cardFiles = Math.ceil(placedIn(renderer.book).length / CARDS_IN_A_FILE) || 1;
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

  /** Every card, for the screen to load those that are pinned. */
  files(): FileMakers {
    const dealt = new Map<string, Definition[]>();
    for (let file = 0; file < this.cardFiles; file++) dealt.set(`data/cards.${file}.js`, []);
    for (const each of placedIn(this.renderer.book)) dealt.get(cardsPath(each.id, this.cardFiles))!.push(each);
    const cardsOf = (all: Definition[]): object => Object.fromEntries(all.map((each) => [each.id, this.card(each)]));
    return new Map([...dealt].map(([path, all]) => [path, () => dataScript(scriptJson(cardsOf(all)))]));
  }
}
