import { flag } from "../schema/fields.ts";
import { textAt } from "../schema/node.ts";
import { parseYaml } from "./yaml.ts";

/** Does a Markdown file's front matter keep it secret? Anything but a plain no does, even if the rest can't be read. */
export function saysSecret(frontMatter: string): boolean {
  if (!/\bsecret["']?\s*:/i.test(frontMatter)) return false;
  const [keys] = parseYaml("", frontMatter.toLowerCase()).documents;
  return !keys || (flag.safeParse(textAt(keys, "secret") ?? "no").data ?? true);
}
