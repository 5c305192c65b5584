import type { Raw } from "../../fields/field.ts";
import { readRaw } from "../../fields/reading.ts";
import { image, siteOf } from "../../fields/url-kinds.ts";
import { stated } from "../../page/head.ts";
import type { Element } from "../../page/html/nodes.ts";
import { type Page, parsePage } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import { isUnseen } from "../../page/visible/hiding.ts";
import { boxesUpTo, nearestBoxes } from "../../page/visible/lineage.ts";
import { nameWordsOf } from "../../page/visible/names.ts";
import { type Model, ofValue, soleAnswer } from "../../scoring/model.ts";
import { pictureAt, sidesOf } from "../markdown/pictures.ts";
import { bodyOf } from "./body.ts";
import { articleHeadlineOf } from "./headline.ts";
import { isElsewhere } from "./placing.ts";

const DECORATION = /avatar|icon|logo|emoji|badge|spinner|pixel|spacer|author|byline|share|advert|\.svg(?:$|\?)/i;
/** A site gives one picture to all previews that have none of their own. Its file has one of these names, and no others. */
const SITE_PICTURE = {
  name: /logo|icon|default.*(?:og|share|social|image|thumb)|(?:og|graph|share|social).*default/,
  others: /logo|icon|default|opengraph|share|social|site|image|thumb|black|white|json|\d+/g,
};
/** In pixels. */
const LEAST_SIDE = 100;
const MAX_IMAGES = 100;
/** In characters. */
const MAX_NAME = 100;
/** In characters. A longer `noscript` holds more than a picture. */
const MAX_FALLBACK = 5000;

function isSitePicture(address: string, page: Page): boolean {
  const file = URL.parse(address)?.pathname.split("/").at(-1) ?? "";
  const stem = file
    .slice(0, MAX_NAME)
    .toLowerCase()
    .replace(/\.\w+$/, "");
  const words = stem.replace(SITE_PICTURE.others, " ").match(/[a-z]{3,}/g) ?? [];
  return SITE_PICTURE.name.test(stem) && words.every((word) => siteOf(page.url).includes(word));
}

/** The picture that an `img` shows, or that a `noscript` has for visitors who run no lazy loader. */
function storyPictureAt(node: Element, page: Page): { node: Element; text: string }[] {
  const [img] =
    node.name === "img" ? [node] : parsePage(stringValue(node).slice(0, MAX_FALLBACK), page).elementsByName("img");
  if (!img || isUnseen(img) || isUnseen(node.parent ?? node) || isElsewhere(node, page)) return [];
  const isSmall = sidesOf(img).some((side) => side < LEAST_SIDE);
  const [text, names] = [
    pictureAt(img, page),
    [img, ...nearestBoxes(node), ...boxesUpTo("pair", node)].map(nameWordsOf),
  ];
  return !text ||
    isSmall ||
    `${names}`.includes("sponsor") ||
    DECORATION.test(`${names} ${text.slice(new URL(text).origin.length)}`)
    ? []
    : [{ node, text }];
}

/** The pictures from the headline to the end of the body. The one chosen for previews is the main one. */
export function shownImages(page: Page): Raw[] {
  const body = bodyOf(page);
  if (!body) return [];
  const start = Math.min(body.order, articleHeadlineOf(page)?.order ?? body.order);
  const pictures = [...page.elementsByName("img"), ...page.elementsByName("noscript")]
    .filter(({ order }) => order > start && order <= body.end)
    .sort((a, b) => a.order - b.order)
    .slice(0, MAX_IMAGES)
    .flatMap((node) => storyPictureAt(node, page));
  const distinct = pictures.filter(({ text }, at) => at === 0 || !image.same(text, pictures[at - 1]?.text ?? text));
  const [preview] = stated(page, /^og:image$/);
  const main = preview && readRaw(image, preview, page).value;
  if (!preview || typeof main !== "string" || isSitePicture(main, page) || distinct.length === 0) return distinct;
  const isMain = ({ text }: { text: string }): boolean => image.same(text, main);
  return [distinct.find(isMain) ?? preview, ...distinct.filter((one) => !isMain(one))];
}

export const imagesModel: Model = {
  ...soleAnswer(shownImages),
  signals: {
    ofSite: ofValue(-8, ({ value }, { page }) => [value].flat().every((address) => isSitePicture(`${address}`, page))),
  },
};
