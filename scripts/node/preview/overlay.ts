import { isError, type Problem } from "../../core/problems/problem.ts";
import { showPlace, showTally } from "../../core/problems/show.ts";
import { escapeHtml, type Html } from "../../core/text/html.ts";
import type { ProjectDraft } from "./draft.ts";
import { editionAt, type EditionName } from "./editions.ts";

export const PREVIEW_SCRIPT = "_preview.js";

const MOST_PROBLEMS = 100;
const EDITIONS: Record<EditionName, string> = { public: "Public edition", gm: "GM’s edition" };

// It lies over the site and the printed pages alike, so it takes nothing from their stylesheets, nor from the project's.
const STYLE = `<style>
#tallybook-problems { position: fixed; z-index: 9; bottom: .75rem; left: .75rem; box-sizing: border-box; max-width: min(38rem, 100vw - 1.5rem); max-height: 45vh; overflow: auto; border-radius: .5rem; background: #2b1210; color: #fff4ee; box-shadow: 0 .3rem 1.5rem #0007; font: 15px/1.35 system-ui, sans-serif; text-align: left }
#tallybook-problems summary { padding: .6rem 1rem; font-weight: 700; cursor: pointer }
#tallybook-problems p { margin: 0; padding: .6rem 1rem; border-top: 1px solid #fff3; white-space: pre-wrap; overflow-wrap: anywhere }
#tallybook-problems code { padding: 0; background: none; color: #ffc9a8; font: 700 14px ui-monospace, monospace }
#tallybook-editions { position: fixed; z-index: 8; right: .75rem; bottom: calc(.75rem + var(--dock, 0px)); display: flex; gap: 2px; margin: 0; padding: 3px; border: 1px solid #fff5; border-radius: 2rem; background: #211a15; box-shadow: 0 .2rem .8rem #0007; font: 600 14px/34px system-ui, sans-serif }
#tallybook-editions a { padding: 0 .9rem; border-radius: 2rem; color: #fff4ee; text-decoration: none }
#tallybook-editions [aria-current] { background: #fff4ee; color: #211a15 }
@media (width < 56rem) { #tallybook-problems { top: 4rem; bottom: auto } }
@media print { #tallybook-overlay { display: none } }
</style>`;

function problemsHtml(problems: readonly Problem[]): Html {
  const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  const items = errorsFirst.slice(0, MOST_PROBLEMS).map((problem) => {
    const { severity, fact, fix } = problem;
    return `<p><code>${escapeHtml(showPlace(problem))}</code> ${severity}\n<b>${escapeHtml(fact)}</b>\n${escapeHtml(fix)}</p>`;
  });
  const open = problems.some(isError) ? " open" : "";
  return `<aside aria-label="Problems"><details id="tallybook-problems"${open}><summary>${showTally(problems)}</summary>${items.join("")}</details></aside>`;
}

/** Links to this same page in each edition. */
function editionsHtml(path: string): Html {
  const { edition, within } = editionAt(path);
  const address = within
    .replace(/(^|\/)index\.html$/, "$1")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
  const links = Object.entries(EDITIONS).map(
    ([name, words]) =>
      `<a href="/${name}/${escapeHtml(address)}"${name === edition ? ' aria-current="true"' : ""}>${words}</a>`,
  );
  return `<nav id="tallybook-editions" aria-label="Edition">${links.join("")}</nav>`;
}

/** What lies over the page at a path: the project's problems, and the way to the other edition. */
export function overlayHtml({ problems, hasSecrets }: ProjectDraft, path: string): Html {
  return (
    (problems.length ? problemsHtml(problems) : "") + (hasSecrets || editionAt(path).isChosen ? editionsHtml(path) : "")
  );
}

/** A page with its overlay, and the script that keeps it up to date from `version` on. A document's page has a `frame`. */
export function withOverlay(page: Html, overlay: Html, version: string, frame: string = ""): Html {
  const script = `<script src="/${PREVIEW_SCRIPT}" data-version="${version}" data-frame="${frame}"></script>`;
  const end = page.lastIndexOf("</body>");
  const at = end < 0 ? page.length : end;
  return `${page.slice(0, at)}${STYLE}<div id="tallybook-overlay">${overlay}</div>${script}${page.slice(at)}`;
}

/** What stands in for a page that is missing, or can't be made. */
export function noticePage(title: string, detail: string): Html {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>${escapeHtml(title)}</title>
<body style="margin: 1rem 2rem; font: 17px/1.4 system-ui, sans-serif"><h1>${escapeHtml(title)}</h1>
<p style="white-space: pre-wrap">${escapeHtml(detail)}</p><p><a href="/">Contents</a></p></body></html>`;
}
