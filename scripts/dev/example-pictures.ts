// The pictures of the manual's examples. A chapter's control is printed from the very text that the manual shows.
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page, ScreenshotClip } from "puppeteer-core";
import type { DocumentName } from "../core/render/document-list.ts";
import type { PrintOptions } from "../core/render/documents.ts";
import { stockPath } from "../node/stock.ts";

export interface Example {
  picture: string;
  files: Record<string, string>;
  document?: DocumentName;
  options?: PrintOptions;
  /** What is photographed, and how much of the paper around it. */
  selector: string;
  marginPx: number;
  scale?: number;
}

const MUDFLATS = `Encounter,Number,Tallies
Giant crabs,2d6,7
Cockle pickers,1d4+1,5
Wreckers,2d4,4
Drowned sailors,1d6,3
Sea hag,1,1`;
const RULES = `# Rules
## Cover
Reeds give **half cover**. A wreck gives **three-quarters cover**, until the tide is in.
## Prices
| Hire | A day |
| --- | --: |
| Punt | 2 sp |
| Guide | 5 sp |`;
const TABLE = { "tables/mudflats.csv": MUDFLATS };
const settings = (lines: string): Record<string, string> => ({
  "content/booklet.yaml": `title: The Drowned Coast\n${lines}`,
});
const WHOLE_PAGES = { selector: ".pages > *", marginPx: 8 };

const OF_SETTINGS: Example[] = [
  { picture: "book-handout", files: TABLE, selector: ".page :is(.masthead, .block)", marginPx: 30, scale: 0.8 },
  {
    picture: "book-cover",
    files: { ...TABLE, ...settings("paper: a5\ncover: tall-tower.svg") },
    selector: ".page.cover",
    marginPx: 0,
    scale: 0.45,
  },
  {
    picture: "print-shop-cover",
    files: { ...TABLE, ...settings("paper: 3.5x5in\nfront: tall-tower.svg") },
    document: "cover",
    options: { bleed: true, spineIn: 0.3 },
    ...WHOLE_PAGES,
    scale: 0.7,
  },
  {
    picture: "screen-rules",
    files: {
      ...TABLE,
      "content/rules.md": RULES,
      ...settings(
        'screen: { paper: 4x6in, panels: [{ title: The Flats, place: ["rules#Cover", "rules#Prices", mudflats, tower.svg] }] }',
      ),
    },
    document: "screen",
    ...WHOLE_PAGES,
    scale: 1,
  },
];

/** Those that take more than a page, and the paper that shows them best. */
const PAGED: Record<string, string> = { "chapter-breaks": "7x3.5in", "chapter-page-picture": "3.5x5in" };

function ofChapters(): Example[] {
  const manual = readFileSync(stockPath("docs", "chapters.md"), "utf8");
  const shown = manual.matchAll(/^```markdown\n([^`]*)```\n\n!\[.*\]\(pictures\/(.*)\.webp\)/gm);
  return Array.from(shown, ([, markdown, picture]) => ({
    picture: picture!,
    files: {
      ...settings(`cover: false\npaper: ${PAGED[picture!] ?? (markdown!.includes("{wide}") ? "7x5in" : "4.4x6in")}`),
      "content/01-flats.md": `# The Flats\n\n${markdown}\n\\page`,
      ...(markdown!.includes("mudflats") && TABLE),
      ...(markdown!.includes("02-coast") && { "content/02-coast.md": "# The Coast\nMud.\n\\page\n## Tides\nHigh." }),
    },
    ...(PAGED[picture!]
      ? { selector: ".pages > :nth-child(-n + 2)", marginPx: 8, scale: 0.6 }
      : { selector: '.page :is([data-place^="content/01"], .block, .footnotes)', marginPx: 10 }),
  }));
}

export const examples = (): Example[] => [...ofChapters(), ...OF_SETTINGS];

export function writeExample({ files }: Example, folder: string): void {
  cpSync(stockPath("scripts", "dev", "examples"), join(folder, "content"), { recursive: true });
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
}

/** The part of its pages that an example is. Whatever else is on them is hidden, and a footnote is brought up close. */
export async function frameExample(tab: Page, { selector, marginPx, scale = 1.25 }: Example): Promise<ScreenshotClip> {
  const alone = selector.startsWith(".page ") ? ".prose.opening:not(.masthead), .running-head, " : "";
  await tab.addStyleTag({
    content: `${alone}.colophon, .credits, .controls { visibility: hidden } .column > .footnotes { position: static; width: auto }`,
  });
  const boxes = await tab.$$eval(selector, (all) =>
    all.map((each) => each.getBoundingClientRect().toJSON() as DOMRect),
  );
  const [x, y] = (["left", "top"] as const).map((side) => Math.min(...boxes.map((box) => box[side])) - marginPx);
  const [right, foot] = (["right", "bottom"] as const).map(
    (side) => Math.max(...boxes.map((box) => box[side])) + marginPx,
  );
  return { x: x!, y: y!, width: right! - x!, height: foot! - y!, scale };
}
