import { ALONE_QUERY, MARKUP_QUERY } from "../../core/site/addresses.ts";
import { element, find, findAll, site } from "./document.ts";

/** This is before the roller starts. */
function onceParsed(work: () => void): void {
  document.addEventListener("readystatechange", work, { once: true });
}

function strip(): void {
  const [article, brand] = [find("main > article"), find<HTMLAnchorElement>(".brand")];
  find(".panel", article).replaceWith(find(".roller", article));
  for (const extra of findAll(".pin, .hardness", article)) extra.remove();
  article.append(element("p", { className: "onward" }, element("a", { href: location.pathname }, brand.text)));
  document.head.append(element("base", { target: "_blank" }));
  document.body.replaceChildren(element("main", {}, article), ...findAll("body > script"));
  document.body.className = "alone";
}

/** In another site's frame, a definition's page keeps only the definition and its roller. In the screen's, it reports. */
export function obeyQuery(): void {
  if (location.search === MARKUP_QUERY && location.protocol === "file:")
    onceParsed(() => parent.postMessage(find("main").innerHTML, "*"));
  if (location.search !== ALONE_QUERY || site.definition === undefined) return;
  site.alone = "";
  // A blog's reader has not asked for a copy of the whole book.
  delete site.offline;
  onceParsed(strip);
}
