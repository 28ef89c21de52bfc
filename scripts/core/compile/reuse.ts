import { dequal } from "dequal";
import { isError, type Place, type Problem } from "../problems/problem.ts";
import { hooksOf } from "../procedures/hooks.ts";
import type { Definition } from "../procedures/kinds.ts";
import type { Draft, Reading } from "../read/reading.ts";
import type { Named, Names } from "./names.ts";

/** What one draft compiles to: its definition, then the tables written inside it. */
export interface Own {
  definitions: Definition[];
  problems: Problem[];
  readsFiles: boolean;
}

type Linked = [target: string, place: Place, id?: string];

export type FindLinked = (target: string, place: Place, problems: Problem[]) => string | undefined;

/** A preview gets the very same draft for a file that has not changed. */
const known = new WeakMap<Draft, { key: string; links: Linked[]; icons: string; own: Own }>();

/** Icons are resolved in place. One that this changed, such as a picture's path, must be resolved anew. */
const iconsIn = ({ definitions }: Own): string =>
  definitions
    .flatMap((each) =>
      hooksOf(each)
        .icons(each)
        .map(({ icon }) => icon),
    )
    .join("\n");

/** A file's new reading, with the very drafts of its last one for the tables that an edit left alone. */
export function withDraftsOf(last: Reading | undefined, reading: Reading): Reading {
  const parts = reading.parts.map((part, index) => (dequal(part, last?.parts[index]) ? last!.parts[index]! : part));
  return { ...reading, parts };
}

/** Compiles a draft, unless it was compiled before with the same name and `settings`, and its links mean what they did. */
export function compileOnce(
  { id, title, draft }: Named,
  names: Names,
  settings: string,
  compile: (findId: FindLinked) => Own,
): Own {
  const key = `${id} ${title} ${settings}`;
  const find: FindLinked = (target, place, problems) => names.find(target, place, problems, draft.imported);
  const last = known.get(draft);
  const doubts: Problem[] = [];
  if (
    last?.key === key &&
    last.icons === iconsIn(last.own) &&
    last.links.every(([target, place, id]) => find(target, place, doubts) === id) &&
    !doubts.length
  )
    return last.own;

  const links: Linked[] = [];
  const own = compile((target, place, problems) => {
    const found = find(target, place, problems);
    links.push([target, place, found]);
    return found;
  });
  // An error's message may suggest other ids.
  if (!own.readsFiles && !own.problems.some(isError)) known.set(draft, { key, links, icons: iconsIn(own), own });
  return own;
}
