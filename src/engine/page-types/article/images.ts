import type { Raw } from "../../fields/field.ts";
import { readRaw } from "../../fields/reading.ts";
import { addressIn, image } from "../../fields/url-kinds.ts";
import type { Element } from "../../page/html/nodes.ts";
import { type Page, parsePage } from "../../page/html/page.ts";
import { stringValue } from "../../page/html/text.ts";
import { isUnseen, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { stated } from "../common/head.ts";
import { bodyOf } from "./body.ts";
import { articleHeadlineOf } from "./headline.ts";
import { isElsewhere } from "./placing.ts";

const DECORATION = /avatar|icon|logo|emoji|badge|spinner|pixel|spacer|author|byline|share|advert|\.svg(?:$|\?)/i;
/** In pixels. */
const LEAST_SIDE = 100;
const MAX_IMAGES = 100;
/** In characters. A longer `noscript` holds more than a picture. */
const MAX_FALLBACK = 5000;
/** Each lazy loader has its own attribute for the real address. */
const LAZY_SOURCE = /^data-.*(?:src|original|url)$/;

/** The picture that an `img` shows, or that a `noscript` has for visitors who run no lazy loader. */
function pictureAt(node: Element, page: Page): Raw[] {
  const [img] =
    node.name === "img" ? [node] : parsePage(stringValue(node).slice(0, MAX_FALLBACK), page).elementsByName("img");
  if (!img || isUnseen(img) || isUnseen(node.parent ?? node) || isElsewhere(node, page)) return [];
  const sides = ["width", "height"].map((side) => Number(img.attribute(side)));
  const lazy = img.attributeNodes().find(({ name, value }) => LAZY_SOURCE.test(name) && value.includes("/"));
  const text = lazy?.value ?? addressIn(img) ?? "";
  const names = [img, ...nearestBoxes(node, 3)].map(namesOf).join(" ");
  return sides.some((side) => side > 0 && side < LEAST_SIDE) || DECORATION.test(`${names} ${text}`)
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
    .flatMap((node) => pictureAt(node, page));
  const read = pictures.flatMap((raw) => {
    const { value } = readRaw(image, raw, page);
    return typeof value === "string" ? { raw, value } : [];
  });
  const distinct = read.filter((one, at) => at === 0 || !image.same(one.value, read[at - 1]?.value ?? one.value));
  const [preview] = stated(page, /^og:image$/);
  const main = preview && readRaw(image, preview, page).value;
  if (!preview || typeof main !== "string" || distinct.length === 0) return distinct.map(({ raw }) => raw);
  const first = distinct.find(({ value }) => image.same(value, main));
  return [first?.raw ?? preview, ...distinct.flatMap(({ raw, value }) => (image.same(value, main) ? [] : raw))];
}
