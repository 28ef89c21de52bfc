import { isError, type Problem } from "../problems/problem.ts";
import { slug } from "../text/slug.ts";
import type { TableFile } from "./table-files.ts";

/** Gives the error that kept a name from being read, if one may have. `from` is the file that asks for the name. */
export type FindSlip = (name: string, from: string) => Problem | undefined;

/** A link to a table in a file that can't be read is not the link's fault. */
export function slipFinder(files: readonly TableFile[]): FindSlip {
  const slipped = files.flatMap((each) => {
    const problem = each.problems.find(isError);
    return problem ? { ...each, problem, words: undefined as string | undefined } : [];
  });
  return (name, from) =>
    slipped.find((each) => {
      each.words ??= `-${slug(`${each.path} ${new TextDecoder().decode(each.bytes).replace(/\[\[[^\]\n]{0,200}\]\]/g, "")}`)}-`;
      const parts = name
        .replace(/\.(md|ya?ml|csv|json)(?=#|$)/, "")
        .split("#")
        .map(slug);
      return each.file !== from && parts.every((part) => each.words!.includes(`-${part}-`));
    })?.problem;
}
