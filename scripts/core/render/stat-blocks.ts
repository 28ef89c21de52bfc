// A book has hundreds of stat blocks, which a template would write several times as slowly.
import type { Figures } from "../bestiary/figures.ts";
import type { StatBlock } from "../bestiary/stat-block.ts";
import * as wording from "../bestiary/wording.ts";
import { MORE, type Stat } from "../bestiary/wording.ts";
import { escapeHtml, type Html, textHtml } from "../text/html.ts";
import { capitalised } from "../text/slug.ts";
import type { Say } from "../words/say.ts";
import { creatureAnchor, type References } from "./references.ts";

export interface StatBlockOptions {
  /** The anchors of the tables that it is on. With them, it is the creature's place in the bestiary. */
  haunts?: readonly { id: string; anchor: string }[];
  headingLevel?: number;
}

const statHtml = ([label, value]: Stat): Html => `<b>${escapeHtml(label)}</b>${value && `&nbsp;${escapeHtml(value)}`}`;
const line = (kind: string, html: Html): Html => html && `<p class="${kind}">${html}</p>`;

/** An en space parts the figures, so that a value may hold any punctuation. */
const statsHtml = (stats: readonly Stat[]): Html => stats.map(statHtml).join("&ensp; ");

/** Not to be parted at the end of a line. */
const ONE_FIGURE = /DC \d+ \w+|\p{L}+ \d–6/gu;

const actionsHtml = (figures: Figures, say: Say): Html =>
  statsHtml(wording.actionStats(figures, say)).replace(ONE_FIGURE, "<span>$&</span>");

function moreInSrd({ srd }: StatBlock, html: Html, say: Say): Html {
  if (!srd || !html.includes(MORE)) return "";
  return MORE + escapeHtml(say("More in {book}", { book: srd.edition.replace("srd-", "SRD ") }));
}

function figuresHtml(block: StatBlock, say: Say): Html {
  const main = line("stats", statsHtml(wording.mainStats(block, say)));
  if (!block.srd) return main;
  const { figures } = block.srd;
  const abilities = wording.abilityStats(figures, say).map((stat) => `<span>${statHtml(stat)}</span>`);
  const traits = wording.traitNames(figures, say).join(", ");
  return [
    main,
    line("abilities", abilities.join(" ")),
    line("stats", statsHtml(wording.defenceStats(figures, say)) + (traits && `&ensp; <i>${escapeHtml(traits)}</i>`)),
    line("actions", actionsHtml(figures, say)),
  ].join("");
}

export function statBlockHtml(
  block: StatBlock,
  references: References,
  say: Say,
  { haunts, headingLevel = 2 }: StatBlockOptions,
): Html {
  const figures = figuresHtml(block, say);
  const aside = [
    block.secret && say("Secret"),
    block.srd && wording.natureOf(block.srd.figures),
    wording.ratingWords(block, say),
  ];
  const name = escapeHtml(capitalised(wording.shortName(block)));
  const foot = [haunts && references.list(haunts), moreInSrd(block, figures, say)].filter(Boolean);
  const anchor = haunts
    ? ` ${references.isPaged ? "data-anchor" : "id"}="${escapeHtml(creatureAnchor(block.key))}"`
    : "";
  const { file, line: row, column } = (references.isPaged && block.place) || {};
  const place = file ? ` data-place="${escapeHtml(`${file}:${row}:${column}`)}"` : "";
  return [
    `<div class="block stat-block"${anchor}${place}>`,
    `<div class="name"><h${headingLevel}>${name}</h${headingLevel}>`,
    `${line("rating", escapeHtml(aside.filter(Boolean).join(" · ")))}</div>`,
    figures,
    ...(block.text ?? []).map((paragraph) =>
      line(
        "about",
        textHtml(paragraph, (link) => references.mention(link)),
      ),
    ),
    line("haunts", foot.join("&ensp; ")),
    "</div>",
  ].join("");
}

/** One line for each creature, with what a fight needs. */
export function statLinesHtml(blocks: readonly StatBlock[], say: Say): Html {
  if (!blocks.length) return "";
  const lines = blocks.map((block) => {
    const stats = [statsHtml(wording.mainStats(block, say)), block.srd && actionsHtml(block.srd.figures, say)];
    const name = escapeHtml(capitalised(wording.shortName(block)));
    return `<li><strong>${name}</strong>&ensp;${stats.filter(Boolean).join("&ensp; ")}</li>`;
  });
  const more = new Set(blocks.map((block, at) => moreInSrd(block, lines[at]!, say)).filter(Boolean));
  const title = escapeHtml(say("Creatures"));
  return `<div class="block stat-lines" data-title="${title}"><p class="caption">${title}</p><ul data-rows>${lines.join("")}</ul>${line("haunts", [...more].join(" "))}</div>`;
}
