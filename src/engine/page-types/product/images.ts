import { image, URL_ATTRIBUTES } from "../../fields/url-kinds.ts";
import { metaText } from "../../page/head.ts";
import type { Element, Node } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { elementsIn } from "../../page/html/walking.ts";
import { twinsOf } from "../../page/visible/alike.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { elementOf } from "../../page/visible/lineage.ts";
import { namesOf } from "../../page/visible/names.ts";
import { isAtMost } from "../../page/visible/sizes.ts";
import type { Finding } from "../../scoring/candidate.ts";
import { atNode, type Model, ofValue } from "../../scoring/model.ts";
import { absoluteUrl } from "../../values/url.ts";
import { lettersOf } from "../../values/words.ts";
import { againstMarkup, cautious } from "../common/signals.ts";
import { type Picture, pictureOf, withoutRepeats } from "./gallery.ts";
import { aroundTitle, boxesOf, isInLink, isNamed } from "./place.ts";
import { placeSignals } from "./place-signals.ts";
import { headingTextOf } from "./title.ts";
import { listedImages } from "./variants/listed.ts";

const GALLERY_NAME = /gallery|zoom|(?:product|main|item|prod|hero|primary)[\w-]{0,8}(?:im(?:age|g)|photo|media|pic)/i;
const LOGO_FILE = /\/(?:[a-z]{1,20}[_-])?logo[\d_x-]{0,12}\.\w{3,4}(?:$|\?)/i;
/** In pixels. */
const WIDTH = { least: 50, large: 200 };
/** In runs. */
const REACH = { before: 40, after: 40 };
const MAX_PICTURES = 80;
/** In characters of the product's name. */
const OPENING = 20;

/** An attribute of the picture that a node is, or gives the address of. */
function pictureSays(node: Node, name: string): string {
  return elementOf(node)?.attribute(name) ?? "";
}

function widthOf(node: Node): number {
  return Number.parseInt(pictureSays(node, "width"), 10);
}

function isPreview(address: string | undefined, page: Page): boolean {
  const [shown, preview] = [address, metaText(page, "og:image")].map((one) => one && absoluteUrl(one, page.baseUrl));
  return !!shown && !!preview && image.same(shown, preview);
}

function isPreviewed(node: Node, page: Page): boolean {
  const element = elementOf(node);
  return (
    isPreview(lineOf(node), page) || (element?.name === "img" && isPreview(pictureOf(element, page)?.address, page))
  );
}

/** The attribute that a selector would read. */
function sourceOf({ element }: Picture): Node {
  return element.attributeNode(URL_ATTRIBUTES.find((name) => element.attribute(name)) ?? "") ?? element;
}

function isLabelledAsTitle(node: Node, page: Page): boolean {
  const [title, label] = [headingTextOf(page), pictureSays(node, "alt")];
  return title !== "" && lettersOf(label).includes(lettersOf(title).slice(0, OPENING));
}

/** The box that is called a gallery, or else the one that holds a row of slides with a picture each. */
function galleryAround(picture: Element, page: Page): Node | undefined {
  const boxes = boxesOf(picture, page, "far");
  const isSlide = (box: Element): boolean =>
    isAtMost(box, "line") && lineOf(box) === "" && elementsIn(box).some(({ name }) => name === "img");
  const named = boxes.findLast((box) => box !== picture && GALLERY_NAME.test(namesOf(box)));
  const slide = named ? undefined : boxes.find((box) => twinsOf(box).some(isSlide) && isSlide(box));
  return named ?? slide?.parent ?? undefined;
}

/** Each gallery by the title, and each picture outside one. Its main picture is the node that signals judge. */
function galleriesOf(page: Page): Finding[] {
  const galleries = new Map<Node, Picture[]>();
  for (const element of aroundTitle(page.elementsByName("img"), page, REACH).slice(0, MAX_PICTURES)) {
    const gallery = galleryAround(element, page);
    // A gallery hides its other slides, and a thumbnail may lead to a large picture.
    const picture = isUnseen(gallery ?? element) ? undefined : pictureOf(element, page);
    if (!picture || (widthOf(element) < WIDTH.least && !(gallery && picture.size))) continue;
    if (!galleries.get(gallery ?? element)?.push(picture)) galleries.set(gallery ?? element, [picture]);
  }
  return [...galleries.values()].map((all) => {
    const main =
      all.find(({ address }) => isPreview(address, page)) ??
      all.find(({ element }) => isLabelledAsTitle(element, page)) ??
      (all[0] as Picture);
    const own = withoutRepeats(all.filter((one) => one === main || !isInLink(one.element, page)));
    return { node: sourceOf(main), items: own.map((one) => ({ node: sourceOf(one), text: one.address })) };
  });
}

export const imagesModel: Model = {
  find: (page: Page): Finding[] => [...galleriesOf(page), ...listedImages(page)],
  priors: { PAGE: -2.5, STATE: 4, OPEN_GRAPH: 3.3 },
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
    named: atNode(2.5, ({ node }, { page }) => isNamed(node, GALLERY_NAME, page, "mid")),
    thumbnail: atNode(-2, ({ node }, { page }) => /thumb/i.test(lineOf(node)) || isNamed(node, /thumb/i, page)),
    large: atNode(1, ({ node }) => widthOf(node) >= WIDTH.large),
    /** A site's usual preview, for pages that have no picture of their own. */
    logo: ofValue(-3, ({ value }) => Array.isArray(value) && value.length === 1 && LOGO_FILE.test(`${value}`)),
    leadsAway: atNode(-4, ({ node }, { page }) => isInLink(node, page)),
  },
};
