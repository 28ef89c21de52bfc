import type { Place } from "../problems/problem.ts";
import type { Asset } from "../project/assets.ts";
import { familyOf, type Paper, PAPERS, type Theme, turned } from "../project/paper.ts";
import type { WrittenSettings } from "../project/settings.ts";
import { childOf, placeAt } from "../schema/node.ts";
import type { Words } from "../words/say.ts";
import { type OnPanel, type PanelContext, resolveOnPanel } from "./panels.ts";
import { compileProse, type Passage } from "./prose.ts";

export interface WrittenPanel {
  title?: string;
  placed: OnPanel[];
  /** It ends with a line of stats for each creature of its tables. */
  stats?: boolean;
  place: Place;
}

export interface Screen {
  paper?: Paper;
  orientation: "landscape" | "portrait";
  /** Without them, everything is spread over as many as it takes. */
  panels?: WrittenPanel[];
}

export type CoverPicture = Asset & { place: Place };

export interface Settings {
  title: string;
  /** The title is the author's own, and not a file's or a folder's name. */
  isTitled: boolean;
  subtitle?: string;
  author?: string;
  credits: Passage[];
  licence: Passage[];
  lang: string;
  /** A name or a size; `paperOf` measures it. */
  paper: string;
  theme: Theme;
  capitals: boolean;
  /** A picture above the title, on the cover that we draw. */
  cover?: CoverPicture;
  /** Finished covers. */
  front?: CoverPicture;
  back?: CoverPicture;
  /** What the author asks for or refuses. The size of the book decides the rest. */
  shows: Partial<Record<"cover" | "contents" | "index" | "tabs" | "odds", boolean>>;
  /** The booklet's pages are a multiple of this. */
  pad?: number;
  sources: [abbreviation: string, title: string][];
  screen?: Screen;
  words: Words;
}

export function screenPaper({ screen, paper }: Settings): Paper {
  return turned(screen?.paper ?? PAPERS[familyOf(paper).sheet], screen?.orientation ?? "landscape");
}

export function compileSettings(
  source: WrittenSettings,
  defaults: { title: string; words: Words },
  context: PanelContext,
): Settings {
  const { written, node } = source;
  const {
    title = defaults.title,
    subtitle,
    author,
    lang = "en",
    paper = "letter",
    theme = "parchment",
    capitals = false,
  } = written;
  const passages = (key: "credits" | "licence"): Passage[] =>
    compileProse([written[key] ?? []].flat().join("\n\n"), placeAt(node, key), { ...context, places: false }).filter(
      (block) => "tokens" in block,
    );
  const picture = (key: "cover" | "front" | "back"): CoverPicture | undefined => {
    const place = placeAt(node, key);
    const asset = typeof written[key] === "string" ? context.readImage(written[key], place) : undefined;
    return asset && { ...asset, place };
  };
  const { cover = written.front, contents, index, tabs, odds, pad } = written;
  return {
    ...{ title, subtitle, author, lang, paper, theme, capitals, words: defaults.words },
    isTitled: written.title !== undefined,
    credits: passages("credits"),
    licence: passages("licence"),
    cover: picture("cover"),
    front: picture("front"),
    back: picture("back"),
    shows: { cover: cover === undefined ? undefined : cover !== false, contents, index, tabs, odds },
    pad,
    sources: Object.entries(written.sources ?? {}),
    screen: childOf(node, "screen") && written.screen !== false ? compileScreen(source, context) : undefined,
  };
}

function compileScreen({ written, node }: WrittenSettings, context: PanelContext): Screen {
  const { paper, orientation = "landscape", panels } = typeof written.screen === "object" ? written.screen : {};
  return {
    paper,
    orientation,
    panels: panels?.map(({ title, place, stats }, index) => ({
      title,
      stats,
      place: placeAt(node, "screen", "panels", index),
      placed: [place]
        .flat()
        .flatMap((name, position) =>
          resolveOnPanel(name, placeAt(node, "screen", "panels", index, "place", position), context),
        ),
    })),
  };
}
