import { isError, type Problem } from "../../core/problems/problem.ts";
import { showPlace, showTally } from "../../core/problems/show.ts";
import { escapeHtml, type Html } from "../../core/text/html.ts";

export const PREVIEW_SCRIPT = "_preview.js";

const MOST_PROBLEMS = 100;

// It lies over the site and the printed pages alike, so it takes nothing from their stylesheets, nor from the project's.
const STYLE = `<style>
#tallybook-problems { position: fixed; z-index: 9; bottom: .75rem; left: .75rem; box-sizing: border-box; max-width: min(38rem, 100vw - 1.5rem); max-height: 45vh; overflow: auto; border-radius: .5rem; background: #2b1210; color: #fff4ee; box-shadow: 0 .3rem 1.5rem #0007; font: 15px/1.35 system-ui, sans-serif; text-align: left }
#tallybook-problems summary { padding: .6rem 1rem; font-weight: 700; cursor: pointer }
#tallybook-problems p { margin: 0; padding: .6rem 1rem; border-top: 1px solid #fff3; white-space: pre-wrap; overflow-wrap: anywhere }
#tallybook-problems code { padding: 0; background: none; color: #ffc9a8; font: 700 14px ui-monospace, monospace }
@media (width < 56rem) { #tallybook-problems { top: 4rem; bottom: auto } }
@media print { #tallybook-problems { display: none } }
</style>`;

function problemsHtml(problems: readonly Problem[]): Html {
  const errorsFirst = problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a)));
  const items = errorsFirst.slice(0, MOST_PROBLEMS).map((problem) => {
    const { severity, fact, fix } = problem;
    return `<p><code>${escapeHtml(showPlace(problem))}</code> ${severity}\n<b>${escapeHtml(fact)}</b>\n${escapeHtml(fix)}</p>`;
  });
  const open = problems.some(isError) ? " open" : "";
  return `<aside aria-label="Problems">${STYLE}<details id="tallybook-problems"${open}><summary>${showTally(problems)}</summary>${items.join("")}</details></aside>`;
}

/** A page with the project's problems over it, and the script that reloads it when `version` is no longer the latest. */
export function withOverlay(page: Html, problems: readonly Problem[], version: string): Html {
  const script = `<script src="/${PREVIEW_SCRIPT}" data-version="${version}"></script>`;
  const end = page.lastIndexOf("</body>");
  const at = end < 0 ? page.length : end;
  return page.slice(0, at) + (problems.length ? problemsHtml(problems) : "") + script + page.slice(at);
}

/** What stands in for a page that is missing, or can't be made. */
export function noticePage(title: string, detail: string): Html {
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><link rel="icon" href="data:,"><title>${escapeHtml(title)}</title>
<body style="margin: 1rem 2rem; font: 17px/1.4 system-ui, sans-serif"><h1>${escapeHtml(title)}</h1>
<p style="white-space: pre-wrap">${escapeHtml(detail)}</p><p><a href="/">Contents</a></p></body></html>`;
}
