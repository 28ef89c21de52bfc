/** What a Markdown file holds that is not its text. Each is blanked where it stands, so that lines keep their numbers. */
import { saysSecret } from "../front-matter.ts";

const FRONT_MATTER = /^\s*---[ \t]*\n(?=[\w"'#-][^\n]*:|---)(?:[^\n]*\n){0,200}?(?:---|\.\.\.)[ \t]*(?=\n|$)/;
// A fence is matched so that what is inside it is passed over.
const UNSEEN =
  /^ {0,3}(```+|~~~+)([^`\n]*)\n[^]*?(?:^ {0,3}\1[ \t]*$|$(?![^]))|`[^`\n]{1,500}`|\\.|<!--[^]*?(?:-->|$(?![^]))|<(style|script)\b[^]*?(?:<\/\3>|$(?![^]))|%%[^%]*%%/gim;
const HOMEBREWERY_LINE =
  /^[ \t]*(?:\\(?:page|column)\w*(?: ?\{.*\})?|\{\{[^\s{}]*|\}\}|:+|\{\{(?:pageNumber|footnote)\b.*|\{[\w#:,."%() -]+\})[ \t]*$/gm;

function blanked(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

export function withoutMarkers(source: string): { text: string; title?: string; secret?: true } {
  const [frontMatter = ""] = FRONT_MATTER.exec(source) ?? [];
  const title = /^title: *(["']?)(.+?)\1 *$/m.exec(frontMatter.slice(0, 5000))?.[2];
  let text = (blanked(frontMatter) + source.slice(frontMatter.length))
    // A whole file in one fence was copied from a chat.
    .replace(/^(\n*)```(?:md|markdown)?\n((?:(?!```).*\n){1,20000})```\s*$/, "$1\n$2")
    .replace(UNSEEN, (match, fence?: string, language?: string) =>
      /^[`\\]/.test(match) || fence
        ? fence && /^(?:metadata|css)$/.test(language!)
          ? blanked(match)
          : match
        : blanked(match),
    );
  if (/^[ \t]*(?:\\page|\\column|\{\{[^\s{}]*[ \t]*$)/m.test(text))
    text = text.replace(HOMEBREWERY_LINE, "").replace(/\{\{[^\s{}]{1,200}(?: ([^{}\n]*))?\}\}/g, "$1");
  const secret = saysSecret(frontMatter) || undefined;
  return { text, title, secret };
}
