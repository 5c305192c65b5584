import { image, URL_ATTRIBUTES } from "../../fields/url-kinds.ts";
import type { Attr, Element, Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isUnseen, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Model } from "../../scoring/model.ts";
import { absoluteUrl } from "../../values/url.ts";
import { lettersOf } from "../../values/words.ts";
import { metaText } from "../common/head.ts";
import { againstMarkup, cautious } from "../common/signals.ts";
import { aroundTitle, boxesOf, isInLink, isNamed } from "./place.ts";
import { placeSignals } from "./place-signals.ts";
import { titleOf } from "./title.ts";

const GALLERY_NAME = /gallery|zoom|(?:product|main|item|prod|hero|primary)[\w-]{0,8}(?:im(?:age|g)|photo|media|pic)/i;
const DECORATION = /^data:|logo|icon|sprite|badge|spinner|loading|placeholder|spacer|pixel|\.(?:svg|gif)(?:$|\?)/i;
/** In pixels. */
const WIDTH = { least: 50, large: 200 };
/** In runs. */
const REACH = { before: 40, after: 40 };
const MAX_PICTURES = 30;
/** In characters of the product's name. */
const OPENING = 20;

/** An attribute of the picture that a node is, or gives the address of. */
function pictureSays(node: Node, name: string): string {
  return nearestBoxes(node, 1)[0]?.attribute(name) ?? "";
}

function widthOf(node: Node): number {
  return Number.parseInt(pictureSays(node, "width"), 10);
}

function sourceOf(picture: Element): Attr[] {
  const source = picture.attributeNode(URL_ATTRIBUTES.find((name) => picture.attribute(name)) ?? "");
  return !source || DECORATION.test(source.value) || widthOf(picture) < WIDTH.least || isUnseen(picture)
    ? []
    : [source];
}

function isPreviewed(node: Node, page: Page): boolean {
  const [shown, preview] = [lineOf(node), metaText(page, "og:image")].map(
    (one) => one && absoluteUrl(one, page.baseUrl),
  );
  return !!shown && !!preview && image.same(shown, preview);
}

function isLabelledAsTitle(node: Node, page: Page): boolean {
  const [title, label] = [titleOf(page), pictureSays(node, "alt")];
  return !!title && label !== "" && lettersOf(label).includes(lettersOf(lineOf(title)).slice(0, OPENING));
}

/** Each gallery by the title, and each picture outside one. Its main picture is the node that signals judge. */
function galleriesOf(page: Page): Finding[] {
  const pictures = aroundTitle(page.elementsByName("img"), page, REACH).slice(0, MAX_PICTURES * 2);
  const sources = pictures.flatMap(sourceOf).slice(0, MAX_PICTURES);
  const galleries = new Map<Node, Attr[]>();
  for (const source of sources) {
    const gallery = boxesOf(source, page, 6).findLast((box) => GALLERY_NAME.test(namesOf(box))) ?? source;
    galleries.set(gallery, [...(galleries.get(gallery) ?? []), source]);
  }
  return [...galleries.values()].map((all) => {
    const main = all.find((one) => isPreviewed(one, page)) ?? all.find((one) => isLabelledAsTitle(one, page)) ?? all[0];
    return { node: main, items: all.filter((one) => one === main || !isInLink(one, page)).map((node) => ({ node })) };
  });
}

export const imagesModel: Model = {
  find: galleriesOf,
  priors: { PAGE: -2.5, OPEN_GRAPH: 3.3 },
  ...cautious,
  signals: {
    ...placeSignals,
    againstMarkup,
    /** The social preview shows the same picture. */
    previewed: atNode(5, ({ node }, { page }) => isPreviewed(node, page)),
    /** It is alone and may be a small copy, while the preview has another. */
    unpreviewed: atNode(-4, ({ node, found }, { page }) => {
      return found?.length === 1 && metaText(page, "og:image") !== undefined && !isPreviewed(node, page);
    }),
    labelledAsTitle: atNode(3.5, ({ node }, { page }) => isLabelledAsTitle(node, page)),
    /** It is in a gallery, or is called the product's picture. */
    named: atNode(2.5, ({ node }, { page }) => isNamed(node, GALLERY_NAME, page, 4)),
    thumbnail: atNode(-2, ({ node }, { page }) => /thumb/i.test(lineOf(node)) || isNamed(node, /thumb/i, page)),
    large: atNode(1, ({ node }) => widthOf(node) >= WIDTH.large),
    leadsAway: atNode(-4, ({ node }, { page }) => isInLink(node, page)),
  },
};
