import type { CoverPicture, Settings } from "../compile/settings.ts";
import { showPlace } from "../problems/show.ts";
import { assetAt, hasShapeOf } from "../project/assets.ts";
import { type Paper, paperOf } from "../project/paper.ts";
import type { DocumentLayout } from "./document-layout.ts";
import { BLEED_IN, bookletGeometry } from "./geometry.ts";

/** A thinner spine has no room for words that the binder's fold can't miss. The covers' bleeds meet across it. */
const THINNEST_TITLED_SPINE_IN = 2 * BLEED_IN;

/** The values for print/front-cover.njk and print/back-cover.njk. */
export function coversView({ cover, front, back }: Settings, paper: Paper, assets: string): object {
  const finished = (picture?: CoverPicture): object | undefined =>
    picture && {
      url: assetAt(picture, assets),
      place: showPlace(picture.place),
      hasPagesShape: hasShapeOf(picture, paper),
    };
  return {
    coverUrl: cover && assetAt(cover, assets),
    coverPlace: cover && showPlace(cover.place),
    front: finished(front),
    back: finished(back),
  };
}

/** A print shop's cover: the back, the spine and the front, on one sheet. */
export const wrapLayout: DocumentLayout = {
  template: "wrap",
  isIn: ({ settings }, { bleed }) => Boolean(bleed) && settings.shows.cover !== false,
  geometry({ settings }, { spineIn = 0 }) {
    const { widthIn, heightIn } = paperOf(settings.paper);
    return bookletGeometry({ widthIn: 2 * widthIn + spineIn, heightIn }, { bleed: true });
  },
  view({ renderer: { book }, medium, options: { spineIn = 0 } }) {
    const paper = paperOf(book.settings.paper);
    return {
      ...coversView(book.settings, paper, medium.assets),
      faceIn: paper.widthIn,
      spineIn,
      hasTitledSpine: spineIn > THINNEST_TITLED_SPINE_IN,
    };
  },
};
