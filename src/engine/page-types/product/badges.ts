import { type Element, type Node, sizeOf } from "../../page/html/nodes.ts";
import type { Page } from "../../page/html/page.ts";
import { lineOf } from "../../page/html/text.ts";
import { elementsIn, namesOf, nearestBoxes } from "../../page/visible/surroundings.ts";
import { absoluteUrl, hostOf } from "../../values/url.ts";
import { lettersOf } from "../../values/words.ts";
import { boxesOf } from "./place.ts";
import { titleOf } from "./title.ts";
import { BRAND_NAME } from "./words.ts";

// A review site's badge may have no words of its own: only that site's logo or a link to it, beside stars and a count.

/** In nodes. */
const MAX_SIZE = 30;
const DEPTH = 4;
/** "Shopcheck", "Shopcheck logo" or "shopcheck.example". */
const SITE_NAME = /^(?:\p{Lu}\p{L}{3,20}(?: \p{Lu}\p{L}{2,20})?|\p{L}{3,20}(?:\.\p{L}{2,8})+)(?: logo)?$/u;
/** An icon has a name too, such as "Wishlist". */
const LOGO = /logo|trust/i;
const BADGE_NAME = /trust(?:ed)?[_-]?(?:badge|box|mark|seal|widget)|review[_-]?seal/i;

function targetHostOf(link: Element, page: Page): string | undefined {
  const href = link.name === "a" ? link.attribute("href") : undefined;
  return href ? hostOf(absoluteUrl(href, page.baseUrl) ?? "") : undefined;
}

/** Whether a link leads to another site's page about this one. */
function citesSite(link: Element, page: Page): boolean {
  const own = hostOf(page.url) ?? "";
  const host = targetHostOf(link, page);
  if (!host || `.${host}`.endsWith(`.${own}`) || own.endsWith(`.${host}`)) return false;
  // A link that shares the page carries its whole address in the query.
  return (link.attribute("href") ?? "").split("?", 1)[0]?.includes(own) === true;
}

/** A logo that is called by a name, and is not the product's brand. */
function isLogo(image: Element, page: Page): boolean {
  const name = image.name === "img" ? (image.attribute("alt")?.trim() ?? "") : "";
  if (!SITE_NAME.test(name)) return false;
  if (!name.includes(".") && !LOGO.test(`${name} ${image.attribute("src")} ${namesOf(image)}`)) return false;
  const title = titleOf(page);
  if (title && lettersOf(lineOf(title)).includes(lettersOf(name.replace(/ logo$/, "")))) return false;
  const isOwnLink = (box: Element): boolean =>
    targetHostOf(box, page) !== undefined && page.url.includes(`${targetHostOf(box, page)}/`);
  return !nearestBoxes(image, 3).some((box) => BRAND_NAME.test(namesOf(box)) || isOwnLink(box));
}

/** The smallest box around a score or a count that bears a review site's mark, and holds no offer. */
export function badgeAround(node: Node, page: Page): Element | undefined {
  const isMark = (one: Element): boolean => BADGE_NAME.test(namesOf(one)) || citesSite(one, page) || isLogo(one, page);
  const badge = boxesOf(node, page, DEPTH).find((box) => sizeOf(box) <= MAX_SIZE && elementsIn(box).some(isMark));
  if (!badge || /\p{Sc}/u.test(lineOf(badge))) return undefined;
  // A service that hosts the product's own reviews shows its logo too, beside a link down the page.
  return elementsIn(badge).some((one) => /^#./.test(one.attribute("href") ?? "")) ? undefined : badge;
}
