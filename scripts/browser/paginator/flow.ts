import type { PagesUpdate } from "../../core/render/messages.ts";

/** A definition, a passage or a ready page: what is measured, and measured again, as one. */
export interface Unit {
  /** Units with one key have the same markup. */
  key: string;
  /** Its first element, which is only to be looked at. */
  lead: HTMLElement;
  /** Where it was written. That may change while its markup does not. */
  place?: string;
  make(): Node;
}

/** A chapter or a panel, or what stands alone between them. */
export interface Section {
  /** Its element, with nothing in it. */
  shell: HTMLElement;
  units: Unit[];
}

interface ReadChapter {
  keys: string[];
  sections: Section[];
}

const SECTION = ".chapter, .panel";
const PLACEHOLDER = "template[data-key]";

function sectionsIn(parent: ParentNode, unitOf: (element: HTMLElement) => Unit): Section[] {
  return ([...parent.children] as HTMLElement[]).flatMap((child): Section[] => {
    if (child.matches(".gauge")) return [];
    if (child.matches(SECTION))
      return [{ shell: document.importNode(child), units: ([...child.children] as HTMLElement[]).map(unitOf) }];
    if (!child.matches(".page") && child.querySelector(`${SECTION}, .page`)) return sectionsIn(child, unitOf);
    return [{ shell: document.createElement("div"), units: [unitOf(child)] }];
  });
}

/** The sections of a flow that is set only once, and so gives up its own elements. */
export function sectionsOnce(flow: HTMLElement): Section[] {
  let count = 0;
  const sections = sectionsIn(flow, (lead) => ({
    key: String(count++),
    lead,
    place: lead.dataset.place,
    make: () => lead,
  }));
  flow.replaceChildren();
  return sections;
}

function parsed(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** The markup of a document that follows its project, one update after another. */
export class LiveFlow {
  private readonly blocks = new Map<string, DocumentFragment>();
  private readonly pictures = new Map<string, string>();
  private flow = "";
  /** By their markup, since an edit leaves most chapters as they were. */
  private chapters = new Map<string, ReadChapter>();

  /** Takes the flow that a page was served with, in which each block stands inside its placeholder. */
  adopt(flow: HTMLElement): void {
    for (const { dataset, content } of flow.querySelectorAll<HTMLTemplateElement>(PLACEHOLDER)) {
      const taken = content.ownerDocument.createDocumentFragment();
      taken.append(content);
      if (taken.firstChild) this.blocks.set(dataset.key!, taken);
    }
    this.flow = flow.innerHTML;
    flow.replaceChildren();
  }

  update({ flow, blocks }: PagesUpdate, pictures: Record<string, object | string> = {}): void {
    this.flow = flow;
    for (const [key, html] of Object.entries(blocks)) this.blocks.set(key, parsed(html));
    for (const [path, picture] of Object.entries(pictures))
      this.pictures.set(path, typeof picture === "string" ? picture : URL.createObjectURL(picture as Blob));
  }

  sections(): Section[] {
    const parts = this.flow.split(/(?=<section class="chapter)/);
    const chapters = parts.map((html) => this.chapters.get(html) ?? this.read(html));
    this.chapters = new Map(parts.map((html, index) => [html, chapters[index]!]));
    const used = new Set(chapters.flatMap(({ keys }) => keys));
    for (const key of this.blocks.keys()) if (!used.has(key)) this.blocks.delete(key);
    const sections = chapters.flatMap((chapter) => chapter.sections);
    return sections.map(({ shell, units }) => ({ shell: shell.cloneNode() as HTMLElement, units }));
  }

  private read(html: string): ReadChapter {
    const flow = parsed(html);
    const keys = [...flow.querySelectorAll<HTMLElement>(PLACEHOLDER)].map(({ dataset }) => dataset.key!);
    const blocks = new Map(keys.map((key) => [key, this.blocks.get(key)!]));
    const sections = sectionsIn(flow, (element) => {
      const { place, key } = element.dataset;
      delete element.dataset.place;
      const lead = ((key && blocks.get(key)?.firstElementChild) || element) as HTMLElement;
      return {
        key: key ?? element.outerHTML,
        lead,
        place: place ?? lead.dataset.place,
        make: () => this.filled(element, blocks),
      };
    });
    return { keys, sections };
  }

  private filled(element: HTMLElement, blocks: ReadonlyMap<string, DocumentFragment>): Node {
    // Nothing is fetched for an element until it leaves the document that it was parsed in.
    const copy = element.ownerDocument.createDocumentFragment();
    copy.append(element.cloneNode(true));
    for (const each of copy.querySelectorAll<HTMLElement>(PLACEHOLDER))
      each.replaceWith(blocks.get(each.dataset.key!)!.cloneNode(true));
    for (const image of this.pictures.size ? copy.querySelectorAll("img, image") : []) {
      const name = image.localName === "img" ? "src" : "href";
      const address = this.pictures.get(image.getAttribute(name)?.replace(/^.*?assets\//, "") ?? "");
      if (address) image.setAttribute(name, address);
    }
    return copy;
  }
}
