import type { Raw } from "../../fields/field.ts";
import { readRaw } from "../../fields/reading.ts";
import { addressIn, image } from "../../fields/url-kinds.ts";
import { contains, type Element, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { isUnseen, lineageOf, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { stated } from "../common/head.ts";
import { bodyOf } from "./body.ts";
import { flowOf, linesBetween } from "./flow.ts";
import { articleHeadlineOf } from "./headline.ts";
import { measureOf } from "./measures.ts";
import { isElsewhere } from "./placing.ts";
import { TAG_ADDRESS, TAGS_NAME, WITHHELD } from "./words.ts";

const DECORATION = /avatar|icon|logo|emoji|badge|spinner|pixel|spacer|author|byline|share|advert|\.svg(?:$|\?)/i;
/** In pixels. */
const LEAST_SIDE = 100;
const MAX_IMAGES = 100;
/** More links than this are the site's cloud of tags. */
const MAX_TAGS = 30;
/** In lines from the body. */
const REACH = 12;
/** In letters. A longer text is whole, whatever the page offers below it. */
const MAX_TEASER = 2500;

function isPicture(img: Element, page: Page): boolean {
  const sides = ["width", "height"].map((side) => Number(img.attribute(side)));
  if (sides.some((side) => side > 0 && side < LEAST_SIDE) || isUnseen(img)) return false;
  const names = nearestBoxes(img, 3).map(namesOf).join(" ");
  return !DECORATION.test(`${names} ${addressIn(img)}`) && !isElsewhere(img, page);
}

/** The pictures from the headline to the end of the body. The one chosen for previews is the main one. */
export function shownImages(page: Page): Raw[] {
  const body = bodyOf(page);
  if (!body) return [];
  const start = Math.min(body.order, articleHeadlineOf(page)?.order ?? body.order);
  const inside = page.elementsByName("img").filter(({ order }) => order > start && order <= body.end);
  const shown = inside.slice(0, MAX_IMAGES).filter((img) => isPicture(img, page));
  const [preview] = stated(page, /^og:image$/);
  const main = preview && readRaw(image, preview, page).value;
  const pictures = shown.map((node) => ({ node }));
  if (!preview || typeof main !== "string" || pictures.length === 0) return pictures;
  const isMain = (raw: Raw): boolean => {
    const { value } = readRaw(image, raw, page);
    return typeof value === "string" && image.same(value, main);
  };
  return [pictures.find(isMain) ?? preview, ...pictures.filter((raw) => !isMain(raw))];
}

function isTagLink(link: Element): boolean {
  if (/(?:^|\s)tag(?:\s|$)/.test(link.attribute("rel") ?? "") && !/categor/.test(link.attribute("rel") ?? ""))
    return true;
  const boxes = lineageOf(link).slice(1, 4);
  // A tag's name in a sentence is an ordinary link.
  if (boxes.slice(0, 1).some((box) => measureOf(box).prose > 0)) return false;
  return TAG_ADDRESS.test(link.attribute("href") ?? "") || boxes.some((box) => TAGS_NAME.test(namesOf(box)));
}

export function shownTags(page: Page): Raw[] {
  if (stated(page, /^article:tag$/).length > 0) return [];
  const body = bodyOf(page);
  const start = articleHeadlineOf(page)?.order ?? 0;
  const links = page
    .elementsByName("a")
    .filter((link) => body && link.order > start && linesBetween(link, body, page) <= REACH)
    .slice(-MAX_TAGS * 10)
    .filter((link) => isTagLink(link) && !isUnseen(link) && !isElsewhere(link, page));
  if (links.length > 0 && links.length <= MAX_TAGS) return links.map((node) => ({ node }));
  const [keywords] = stated(page, /^(?:news_)?keywords$/);
  return keywords?.text?.split(/[,;，、]/).map((text) => ({ ...keywords, text })) ?? [];
}

/** True where a short body ends in a notice that the rest is for subscribers. No notice proves nothing. */
export function shownPaywall(page: Page): Raw[] {
  const [tier] = stated(page, /^article:content_tier$/);
  if (tier?.text === "locked" || tier?.text === "free") return [{ ...tier, text: `${tier.text === "locked"}` }];
  const body = bodyOf(page);
  if (!body || measureOf(body).prose > MAX_TEASER) return [];
  const isNotice = (element: Element): boolean => {
    const { own, length } = measureOf(element);
    if (own === 0 || length > 250 || sizeOf(element) > 30) return false;
    return (contains(body, element) || linesBetween(element, body, page) <= REACH) && WITHHELD.test(lineOf(element));
  };
  return flowOf(page).elements.some(isNotice) ? [{ text: "true", selector: "paywall notice" }] : [];
}
