import { basename, dirname } from "pathe";
import { listOf, quoted } from "../problems/phrases.ts";
import { error, type Place, type Problem } from "../problems/problem.ts";
import { showPlace } from "../problems/show.ts";
import { didYouMean } from "../problems/suggest.ts";
import type { Draft } from "../read/reading.ts";
import { placeAt, textAt } from "../schema/node.ts";
import { folderName, slug, titleFromName } from "../text/slug.ts";
import { WIKILINK, withLinksAsWords } from "../text/wikilinks.ts";
import type { FindSlip } from "./slips.ts";

/** A draft, and the file that it is in. `path` is within the folder of tables, without its extension. */
export interface Filed {
  draft: Draft;
  path: string;
  isAlone: boolean;
  isInSecretFile?: boolean;
}

export interface Named extends Filed {
  id: string;
  title: string;
}

function asId(name: string): string {
  return folderName(name, "table");
}

/** What a title links to may be a secret, and an id is public, so it has only the author's own words for a link. */
function ownName({ draft, path, isAlone }: Filed): string {
  const words = isAlone ? "" : (textAt(draft.node, "title") ?? "");
  const own = words.replace(WIKILINK, " $2 ");
  return asId(words && (own === words || slug(own)) ? own : basename(path));
}

/** Gives each draft its id: the one written, else its file's name, else its title; with a folder or a number if that is taken. */
export function nameAll(drafts: readonly Filed[], problems: Problem[]): Named[] {
  const taken = new Map<string, Place>();
  const written = drafts.map(({ draft: { node } }) => {
    const text = textAt(node, "id");
    if (text === undefined) return undefined;
    const [id, place] = [asId(text), placeAt(node, "id")];
    const first = taken.get(id);
    if (first)
      problems.push(
        error(place, "duplicate-id", `The id "${id}" is also written at ${showPlace(first)}.`, "Change one of them."),
      );
    else taken.set(id, place);
    return first ? undefined : id;
  });
  const wanted = drafts.map(ownName);
  const folders = new Map<string, Set<string>>();
  drafts.forEach(({ path }, index) => {
    if (!written[index]) folders.set(wanted[index]!, (folders.get(wanted[index]!) ?? new Set()).add(dirname(path)));
  });
  const lastNumber = new Map<string, number>();
  const derive = ({ draft, path }: Filed, name: string): string => {
    const isContested = taken.has(name) || folders.get(name)!.size > 1;
    const base = isContested && path.includes("/") ? asId(`${basename(dirname(path))}-${name}`) : name;
    let [id, number] = [base, lastNumber.get(base) ?? 1];
    while (taken.has(id) || (id !== name && folders.has(id))) id = `${base}-${++number}`;
    lastNumber.set(base, number);
    taken.set(id, draft.node.place);
    return id;
  };
  return drafts.map((filed, index) => {
    const id = written[index] ?? derive(filed, wanted[index]!);
    const title = withLinksAsWords(
      textAt(filed.draft.node, "title") ?? titleFromName(textAt(filed.draft.node, "id") ?? basename(filed.path)),
    );
    const number =
      written[index] || textAt(filed.draft.node, "title")
        ? ""
        : id.slice(wanted[index]!.length).replace(/^(?:-(\d+)|.*)$/, " $1");
    return { ...filed, id, title: `${title.replace(/[\s\p{Cc}]+/gu, " ")}${number}`.trim() || id };
  });
}

/** Answers what a link means. */
export class Names {
  /** Names to ids, from the surest kind of name to the loosest. */
  private readonly tiers = [0, 1, 2, 3].map(() => new Map<string, Named[]>());
  private readonly ids: string[];
  private readonly findSlip?: FindSlip;
  private guesses = 0;

  constructor(all: readonly Named[], findSlip?: FindSlip) {
    this.findSlip = findSlip;
    this.ids = all.map(({ id }) => id);
    for (const named of all) {
      const { draft, path, id, title, isAlone } = named;
      const file = basename(path);
      const within = [title, ...(draft.aliases ?? [])];
      const names = [
        textAt(draft.node, "id") ? [id, textAt(draft.node, "id")!] : [],
        textAt(draft.node, "id") ? [] : [id, ownName(named)],
        [
          ...within.flatMap((name) => [`${file} ${name}`, `${path} ${name}`]),
          ...(draft.aliases ?? []),
          ...(isAlone ? [file, path] : []),
        ],
        [title],
      ];
      names.forEach((each, tier) => {
        for (const name of new Set(each.map(slug))) {
          const known = this.tiers[tier]!.get(name);
          if (known) known.push(named);
          else this.tiers[tier]!.set(name, [named]);
        }
      });
    }
  }

  /** Every definition that a target could mean. `#heading` and `#^block` are within the file that says them. */
  meanings(target: string, file: string = ""): Named[] {
    const name = slug(target.replace(/\.(md|ya?ml|csv|json)(?=#|$)/, ""));
    const found = this.tiers.map((tier) => tier.get(name)).find(Boolean) ?? [];
    const here = found.filter(({ draft }) => draft.node.place.file === file);
    return target.startsWith("#") ? here : found;
  }

  /** The one id that a target means. Otherwise a problem, unless it means nothing and `mayBeANote`. */
  find(target: string, place: Place, problems: Problem[], mayBeANote: boolean = false): string | undefined {
    const found = this.meanings(target, place.file);
    if (found.length === 1) return found[0]!.id;
    if (found.length) {
      const each = found.map(({ draft }) => `${draft.node.place.file}:${draft.node.place.line}`);
      const fix = `Give the one that you mean an "id" of its own, or link to it as ${quoted(found.at(-1)!.id)}.`;
      problems.push(
        error(place, "ambiguous-link", `The link ${quoted(target)} could mean ${listOf(each, "or")}.`, fix),
      );
    } else if (!mayBeANote)
      problems.push(
        this.findSlip?.(target, place.file) ??
          error(place, "broken-link", `The link ${quoted(target)} leads to nothing.`, this.suggest(target)),
      );
    return undefined;
  }

  suggest(target: string): string {
    // Each guess reads every id, so a flood of broken links gets none.
    return didYouMean(
      slug(target),
      this.guesses++ < 200 ? this.ids : [],
      "Write a definition with that id, or correct the name.",
    );
  }
}
