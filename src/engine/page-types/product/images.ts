import type { Raw } from "../../fields/field.ts";
import { image, URL_ATTRIBUTES } from "../../fields/url-kinds.ts";
import { type Attr, contains, type Element } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isUnseen, namesOf } from "../../page/visible/surroundings.ts";
import { absoluteUrl } from "../../values/url.ts";
import { lettersOf } from "../../values/words.ts";
import { metaText } from "../common/head.ts";
import { rankInPlace } from "./choice.ts";
import { aroundTitle, boxesOf, isInLink, isNamed } from "./place.ts";
import { IMAGE } from "./priors.ts";
import { titleOf } from "./title.ts";

interface Picture {
  node: Element;
  source: Attr;
}

const GALLERY_NAME = /gallery|zoom|(?:product|main|item|prod|hero|primary)[\w-]{0,8}(?:im(?:age|g)|photo|media|pic)/i;
const FURNITURE = /logo|icon|sprite|badge|spinner|loading|placeholder|spacer|pixel|\.(?:svg|gif)(?:$|\?)/i;
/** In pixels. */
const WIDTH = { least: 50, large: 200 };
const REACH = { before: 40, after: 40 };
const MAX_PICTURES = 30;
/** In characters of the product's name. */
const OPENING = 20;

function widthOf(picture: Element): number {
  return Number.parseInt(picture.attribute("width") ?? "", 10);
}

function pictureOf(node: Element): Picture[] {
  const name = URL_ATTRIBUTES.find((one) => node.attribute(one));
  const address = (name && node.attribute(name)) ?? "data:";
  if (address.startsWith("data:") || FURNITURE.test(address) || widthOf(node) < WIDTH.least) return [];
  const source = name && node.attributeNode(name);
  return source && !isUnseen(node) ? [{ node, source }] : [];
}

/** The main picture, then the others of its gallery. */
export function shownImages(page: Page): Raw[] {
  const title = titleOf(page);
  if (!title) return [];
  const name = lettersOf(lineOf(title)).slice(0, OPENING);
  const stated = metaText(page, "og:image");
  const preview = stated && absoluteUrl(stated, page.baseUrl);
  const pictures = aroundTitle(page.elementsByName("img"), page, REACH)
    .slice(0, MAX_PICTURES * 2)
    .flatMap(pictureOf)
    .slice(0, MAX_PICTURES);
  const isPreviewed = ({ value }: Attr): boolean => {
    const address = preview && absoluteUrl(value, page.baseUrl);
    return !!address && !!preview && image.same(address, preview);
  };
  const main = rankInPlace(pictures, IMAGE, page, ({ node, source }) => ({
    previewed: isPreviewed(source),
    altIsTitle: lettersOf(node.attribute("alt") ?? "").includes(name),
    named: isNamed(node, GALLERY_NAME, page, 4),
    thumbnail: /thumb/i.test(source.value) || isNamed(node, /thumb/i, page),
    large: widthOf(node) >= WIDTH.large,
    link: isInLink(node, page),
  }))[0]?.candidate;
  if (!main) return [];
  const gallery = boxesOf(main.node, page, 6).findLast((box) => GALLERY_NAME.test(namesOf(box))) ?? main.node;
  const shown = pictures.filter(({ node }) => contains(gallery, node) && (node === main.node || !isInLink(node, page)));
  // Against one picture that may be a small copy, the preview's is the surer.
  if (preview && shown.length === 1 && !isPreviewed(main.source)) return [];
  return shown.map(({ source }) => ({ node: source }));
}
